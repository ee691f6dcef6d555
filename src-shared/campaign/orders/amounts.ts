import { clamp } from 'es-toolkit'
import { LIMITS } from '../../core/limits'
import type { Cp } from '../../core/money'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { DAYS_IN_WORK_WEEK } from '../../core/work-time'
import { unlessTooLarge } from '../../odds/budget'
import { mean, quantile } from '../../odds/distribution'
import type { Activity } from '../../rules/model/activity'
import type { Fields } from '../../rules/model/world'
import { LIKELY } from '../forecast/dates'
import { dayAt } from '../forecast/hold-ups'
import { OddsCache } from '../forecast/odds-cache'
import { remainderNow } from '../forecast/queue'
import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import type { Wishes } from './clauses'
import { isPaidWork } from './kinds-of-work'
import type { Meaning } from './read-order'
// Turns “10” and “for 2 weeks” into the field by which an activity repeats.

/** The fields that say how long work goes on, each with the days that one of it stands for. */
const SPAN_FIELDS = [
  ['days', 1],
  ['weeks', DAYS_IN_WORK_WEEK],
] as const
const COUNT_FIELDS = ['quantity', 'trips']
const TAKES_ITS_TIME = 'It takes as long as it takes, whatever time was named.'

const spanFieldOf = ({ order }: Activity) => SPAN_FIELDS.find(([key]) => key in order.shape)
export const countFieldOf = ({ order }: Activity) => COUNT_FIELDS.find((key) => key in order.shape)

/** The days that the rest of a project usually takes, and its average cost. Null if it cannot be worked, or is too large to tell at once. */
export function effortOf(cache: OddsCache, state: CampaignState, project: Project): { days: number; cp: Cp } | null {
  const left = remainderNow(state, project)
  cache.begin()
  const odds = left?.work && unlessTooLarge(() => cache.odds(left.work!, left.inHand))
  return odds ? { days: quantile(odds.time, LIKELY) / dayAt(state, project), cp: mean(odds.cost) } : null
}

/** The time and coin that a crafter has for one more order. With no span in view, the days are not known. */
export interface Room {
  days: number | null
  cp: Cp
  /** What the order would take, as it stands. */
  effort(): ReturnType<typeof effortOf>
}

/** Averages are sums of many small chances, and so can be a hair off a whole number. */
const HAIR = 1e-6
export const wholeDays = (days: number) => Math.ceil(days - HAIR)
const timesWithin = (total: number, each: number) => (each > 0 ? Math.floor(total / each + HAIR) : Infinity)

/** The order for as many, or as long, as was asked. Paid work with no end named takes the days that are left. */
export function withAmount({ offer, order }: Meaning, wishes: Wishes, room: Room): { order: Fields; note?: string } {
  const { activity } = offer
  const [spanField, countField] = [spanFieldOf(activity), countFieldOf(activity)]
  const count = spanField && wishes.count === 1 ? undefined : wishes.count
  const asked = wishes.days ?? (count === undefined && isPaidWork(offer) && room.days !== null ? 'rest' : undefined)
  const days = asked === 'rest' ? room.days : asked
  if (count === 0 || asked === 0) throw new Refused('That comes to nothing. Ask for 1 or more.')
  if (days === null) throw new Refused('Say how many, or for how long.')
  if (days === 0) return { order, note: 'No days are left for it, so it waits for the next downtime.' }
  const filling = asked === 'rest' ? `To fill the ${counted(days!, 'day')} left.` : undefined

  if (spanField) {
    const [key, each] = spanField
    const amount = days === undefined ? count : Math.max(1, timesWithin(days, each))
    const uneven = days !== undefined && days % each !== 0 ? `It goes by whole ${key}.` : undefined
    return amount === undefined ? { order } : { order: { ...order, [key]: amount }, note: filling ?? uneven }
  }
  if (count !== undefined && (count > 1 || days === undefined || activity.product)) {
    if (!countField && count > 1) throw new Refused('That is done once. Leave out the number.')
    if (!countField) return { order }
    const per = Number(order.per ?? 1)
    const note = count > 1 && count % per !== 0 ? `They are made ${per} at a time.` : undefined
    const untimed = typeof asked === 'number' ? TAKES_ITS_TIME : undefined
    return {
      order: activity.product?.ofPieces(order, count) ?? { ...order, [countField]: Math.ceil(count / per) },
      note: note ?? untimed,
    }
  }
  if (days === undefined) return { order }
  const one = countField && room.effort()
  if (one && one.days > days + HAIR && asked === 'rest')
    return { order, note: `With ${counted(days, 'day')} left, it runs on into the next downtime.` }
  if (!one || one.days > days + HAIR) return { order, note: TAKES_ITS_TIME }
  const affordable = asked === 'rest' ? timesWithin(room.cp, one.cp) : Infinity
  const uneven = days % one.days >= 1 ? `Each takes ${counted(wholeDays(one.days), 'day')}, so no more fit.` : undefined
  const times = clamp(Math.min(timesWithin(days, one.days), affordable), 1, LIMITS.batch)
  return {
    order: { ...order, [countField]: times },
    note: times === affordable ? 'As many as the purse allows.' : (filling ?? uneven),
  }
}
