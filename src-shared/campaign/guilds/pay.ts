import { isEqual, maxBy, pick } from 'es-toolkit'
import type { Cp } from '../../core/money'
import { money, named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema } from '../../rules/model/links'
import { readSheet } from '../../rules/model/system'
import type { Character, Guild } from '../../rules/model/world'
import {
  CRAFT_RANKS,
  craftsOf,
  guildSheet,
  membersOf,
  payTermsSchema,
  type CraftRank,
  type PayTerms,
} from '../../rules/systems/guild'
import { dueAfter, periodsAfter, periodText } from '../business/periods'
import { recurringRoutine } from '../business/recurring'
import { keepCharge, setChargeStopped } from '../business/recurring-commands'
import { command } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { CHARGE_KINDS, recurringSchema, type Recurring } from '../records/business'
import { calendarIn, today, type CampaignState } from '../records/state'
import type { Routine } from '../work/routine'
import { guildsInPlay, needGuildCraft, writeSheet } from './sheet'

// Dues and wages by rank are ordinary recurring charges, one for each member, that are kept in step with the roster.

export const PAY_KINDS = ['dues', 'wages'] as const
type PayKind = (typeof PAY_KINDS)[number]
const PAY_RANKS = Object.keys(CRAFT_RANKS) as CraftRank[]

const payOf = (guild: Guild) => readSheet(guildSheet, guild).pay ?? null

/** A rank's own rate, or else that of the nearest rank below that has one. */
export const payAtRank = ({ rates }: Pick<PayTerms, 'rates'>, kind: PayKind, rank: CraftRank): Cp =>
  PAY_RANKS.slice(0, PAY_RANKS.indexOf(rank) + 1).reduce(
    (cp, each) => rates.find((row) => row.rank === each)?.[kind] ?? cp,
    0,
  )

/** A member is paid by the highest of their recognised ranks. */
const rankPaid = (member: Character): CraftRank =>
  maxBy(
    craftsOf(member).flatMap(({ rank, recognised }) => (recognised ? rank : [])),
    (rank) => PAY_RANKS.indexOf(rank),
  ) ?? 'general'

const scheduleOf = ({ period, firstOn }: NonNullable<ReturnType<typeof payOf>>) => ({
  every: { count: 1, unit: period },
  firstOn,
  lastOn: null,
})

/** The charges that a guild's terms come to for its present members. */
function chargesByRank(state: CampaignState, guild: Guild, pay = payOf(guild)) {
  if (!pay) return []
  return membersOf(state, guild).flatMap((member) =>
    PAY_KINDS.flatMap((kind) => {
      const cp = payAtRank(pay, kind, rankPaid(member))
      const [from, to] = kind === 'dues' ? [member.id, guild.id] : [guild.id, member.id]
      return cp > 0 ? { name: CHARGE_KINDS[kind], kind, from, to, cp, ...scheduleOf(pay) } : []
    }),
  )
}

const chargeKey = ({ kind, from, to }: Pick<Recurring, 'kind' | 'from' | 'to'>) => `${kind} ${from} ${to}`

/** Begins, changes and stops charges until they agree with the rosters. Arrears stay owed. */
export function keepPayRight(tx: Transaction): void {
  const { state } = tx
  const left = new Map(
    Object.values(state.recurring).flatMap((each) => (each.follows === 'roster' ? [[chargeKey(each), each]] : [])),
  )
  for (const terms of guildsInPlay(state).flatMap((guild) => chargesByRank(state, guild))) {
    const was = left.get(chargeKey(terms))
    left.delete(chargeKey(terms))
    if (was && !was.stopped && isEqual(pick(was, Object.keys(terms) as (keyof Recurring)[]), terms)) continue
    const charge = {
      ...was,
      ...terms,
      id: was?.id ?? tx.newId('recurring'),
      follows: 'roster',
      stopped: false,
      since: today(state),
    }
    keepCharge(tx, recurringSchema.parse(charge), was && !was.stopped ? 'Changed' : 'Set up')
  }
  for (const { id, stopped } of left.values()) if (!stopped) setChargeStopped(tx, id, true)
}

/** The recurring charges, with dues and wages following each promotion. It wakes on every pay day, even with nobody to pay yet. */
export function chargesRoutine(tx: Transaction): Routine {
  const charges = recurringRoutine(tx)
  const schedules = guildsInPlay(tx.state)
    .flatMap((guild) => payOf(guild) ?? [])
    .map(scheduleOf)
  if (schedules.length === 0) return charges
  let seen = -1
  function followRoster() {
    if (seen !== tx.timesWritten('characters')) keepPayRight(tx)
    seen = tx.timesWritten('characters')
    return false
  }
  return {
    ...charges,
    next: (after) =>
      Math.min(
        charges.next(after) ?? Infinity,
        ...schedules.map((each) => dueAfter(calendarIn(tx.state), each, after)!),
      ),
    fire(day) {
      followRoster()
      charges.fire(day)
      // A charge can stop itself, if it grows too large.
      seen = -1
    },
    react: followRoster,
  }
}

export const payCommands = {
  /** It takes the place of the dues and wages that were set up by hand for the same members. With no amounts, it ends. */
  'guild.setPay': command({ guild: idSchema, ...payTermsSchema.shape }, (tx, { guild: id, ...terms }) => {
    const { state } = tx
    const guild = tx.needInUse('guilds', id, 'guild')
    needGuildCraft(state)
    const before = payOf(guild)
    const hasAmounts = terms.rates.some(({ dues, wages }) => dues || wages)
    if (!hasAmounts && !before) throw new Refused('Enter dues or wages for at least one rank.')
    const firstOn =
      before?.period === terms.period
        ? before.firstOn
        : periodsAfter(calendarIn(state), today(state), { count: 1, unit: terms.period })
    const pay = hasAmounts ? { ...terms, firstOn } : null
    writeSheet(tx, guildSheet, id, { pay })
    tx.record({ kind: 'edit', text: say`${pay ? 'Set' : 'Ended'} the dues and wages of ${named(id)}`, about: [id] })
    const replaced = new Set(chargesByRank(state, guild, pay).map(chargeKey))
    for (const each of Object.values(state.recurring))
      if (!each.follows && !each.stopped && replaced.has(chargeKey(each))) setChargeStopped(tx, each.id, true)
    return say`Set the dues and wages of ${named(id)}`
  }),
}

/** What some terms come to for the present members. */
export function payText(state: CampaignState, guild: Guild, terms: PayTerms | null = payOf(guild)): Phrase {
  if (!terms) return 'No dues or wages by rank.'
  const charges = chargesByRank(state, guild, { ...terms, firstOn: 0 })
  const total = (kind: PayKind) => money(charges.reduce((sum, each) => sum + (each.kind === kind ? each.cp : 0), 0))
  return say`Dues bring in ${total('dues')} and wages cost ${total('wages')}, ${periodText({ count: 1, unit: terms.period })}.`
}

/** A guild's terms as its form has them, with a row for every rank. */
export function payInputOf(guild: Guild): PayTerms {
  const { period = 'months', rates = [] } = payOf(guild) ?? {}
  return {
    period,
    rates: PAY_RANKS.map((rank) => rates.find((row) => row.rank === rank) ?? { rank, dues: null, wages: null }),
  }
}
