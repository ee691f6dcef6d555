import { DAYS_IN_WORK_WEEK, formatWork, WORK_DAY } from '../../core/work-time'

// Long work with no dice goes a week at a time: the ledger stays short, and orders can change between weeks.

/** The days of the next attempt. */
export const stintOf = (daysLeft: number) => Math.max(0, Math.min(DAYS_IN_WORK_WEEK, daysLeft))

export const daysText = (days: number) => formatWork(days * WORK_DAY, 'day')

/** A hundred years. */
export const MOST_DAYS = 36_500
