import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { dated, line, money, named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountSchema, idSchema, OUTSIDE, type Id } from '../../rules/model/world'
import { checkAccount } from '../accounts/checks'
import { command } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { recurringSchema, type Recurring } from '../records/business'
import { calendarIn, today, type CampaignState } from '../records/state'
import { sideOf } from './debts'
import { lifestylesIn, rateOf } from './lifestyle'
import { periodsAfter, periodText } from './periods'
import { duesOf, levy, nextDue } from './recurring'

const termsSchema = recurringSchema.omit({
  id: true,
  stopped: true,
  chargedOn: true,
  since: true,
  covered: true,
  follows: true,
})
export type RecurringTerms = z.infer<typeof termsSchema>

export const chargeTermsOf = (charge: Recurring): RecurringTerms => termsSchema.strip().parse(charge)

/** '5 gp every week', '2 gp a day, paid every month' */
export const ratePhrase = (state: CampaignState, charge: RecurringTerms): Phrase =>
  say`${money(rateOf(state, charge))}${charge.kind === 'lifestyle' ? ' a day, paid' : ''} ${periodText(charge.every)}`

/** About the most days that one payment of a lifestyle is for. */
function longestUnpaid(state: CampaignState, { firstOn, every }: RecurringTerms): number {
  return Math.max(firstOn - today(state), periodsAfter(calendarIn(state), firstOn, every) - firstOn)
}

function checked(tx: Transaction, input: RecurringTerms): RecurringTerms {
  const { state } = tx
  const isLifestyle = input.kind === 'lifestyle'
  const terms = isLifestyle ? { ...input, to: OUTSIDE, workshop: null } : { ...input, lifestyle: null }
  checkAccount(state, terms.from, 'from')
  checkAccount(state, terms.to, 'to')
  if (isLifestyle && !state.characters[terms.from]) throw new Refused('Only a character has a lifestyle.', 'from')
  if (terms.from === terms.to) throw new Refused('Choose two different purses.', 'to')
  if (terms.workshop) tx.need('workshops', terms.workshop, 'workshop')
  if (terms.lifestyle === null && terms.cp === 0) throw new Refused('Enter an amount above zero.', 'cp')
  if (terms.lifestyle !== null && !lifestylesIn(state).some(({ key }) => key === terms.lifestyle))
    throw new Refused('This campaign’s rules have no such lifestyle.', 'lifestyle')
  if (terms.lastOn !== null && terms.lastOn < terms.firstOn)
    throw new Refused('That is before it first falls due.', 'lastOn')
  const cp = rateOf(state, terms)
  if (isLifestyle && cp * longestUnpaid(state, terms) > LIMITS.amountCp)
    throw new Refused(
      'One payment would come to more than can be kept exactly.',
      terms.lifestyle ? 'every.count' : 'cp',
    )
  return { ...terms, cp }
}

export function keepCharge(tx: Transaction, charge: Recurring, verb: string) {
  const { state } = tx
  const { id, name, from, to, kind } = charge
  const lives = (each: Recurring) => each.kind === 'lifestyle' && nextDue(state, each, today(state)) !== null
  const other =
    lives(charge) && Object.values(state.recurring).find((each) => each.id !== id && each.from === from && lives(each))
  if (other)
    throw new Refused(
      `${state.characters[from]!.name} already pays for “${other.name}”. Change or stop that first.`,
      'from',
    )
  tx.put('recurring', charge)
  const due = nextDue(state, charge, today(state))
  const member = charge.follows === 'roster' && [from, to].find((side) => state.characters[side])
  const terms = say`${ratePhrase(state, charge)}, by ${sideOf(charge, from)}${kind === 'lifestyle' ? '' : say` to ${sideOf(charge, to)}`}`
  tx.record({
    kind: 'edit',
    // A guild sets up many charges of one name at once.
    text: member ? say`${verb} ${name} for ${named(member)}` : `${verb} ${name}`,
    about: [id, from, to],
    workings: [line(terms), ...(due === null ? [] : [line(say`Next due on ${dated(due)}`)])],
  })
}

/** The days that a lifestyle has run so far are paid at the old rate, before its terms change. */
function settled(tx: Transaction, id: string): Recurring {
  const charge = tx.need('recurring', id)
  if (charge.kind === 'lifestyle' && !charge.stopped && charge.since < today(tx.state))
    levy(tx, charge, today(tx.state))
  return { ...tx.need('recurring', id), stopped: charge.stopped, since: today(tx.state) }
}

export function setChargeStopped(tx: Transaction, id: Id, stopped: boolean): Recurring {
  const charge = settled(tx, id)
  if (charge.stopped === stopped) throw new Refused(stopped ? 'It is already stopped.' : 'It is not stopped.')
  keepCharge(tx, { ...charge, stopped }, stopped ? 'Stopped' : 'Resumed')
  return charge
}

/** Arrears stay owed. */
export function stopDues(tx: Transaction, member: Id, guild: Id): void {
  for (const { id } of duesOf(tx.state, member, guild)) setChargeStopped(tx, id, true)
}

function refuseIfKeptInStep(tx: Transaction, id: Id) {
  const { follows } = tx.need('recurring', id)
  if (follows === 'facility') throw new Refused('That follows a facility. Edit or archive it, on its workshop’s page.')
  if (follows === 'roster')
    throw new Refused('That follows the roster. Change it under “Dues and wages”, on the guild’s page.')
}

const several = z.array(accountSchema).min(1, 'Choose at least one.').max(200)

export const recurringCommands = {
  /** One charge for each payer and payee. One that is first due today is paid at once; earlier dates are never charged. */
  'recurring.add': command({ ...termsSchema.shape, from: several, to: several }, (tx, input) => {
    const day = today(tx.state)
    if (input.from.length > 1 && input.to.length > 1)
      throw new Refused('Choose several payers or several payees, not both.', 'to')
    for (const from of new Set(input.from)) {
      for (const to of new Set(input.to)) {
        const terms = checked(tx, { ...input, from, to })
        const charge = recurringSchema.parse({ ...terms, id: tx.newId('recurring'), since: day })
        keepCharge(tx, charge, 'Set up')
        if (charge.firstOn === day) levy(tx, charge, day)
      }
    }
    return `Set up ${input.name}`
  }),

  /** Like a new one, a charge that is made first due today is paid at once, unless it has been paid today already. */
  'recurring.edit': command({ id: idSchema, ...termsSchema.shape }, (tx, { id, ...terms }) => {
    refuseIfKeptInStep(tx, id)
    const day = today(tx.state)
    const before = settled(tx, id)
    // A lease whose payee or workshop is changed by hand is an ordinary charge from then on.
    const isSameLease = terms.to === before.to && terms.workshop === before.workshop && terms.kind === before.kind
    const charge = { ...before, ...checked(tx, terms), follows: isSameLease ? before.follows : undefined }
    keepCharge(tx, charge, 'Changed')
    const wasDue = before.chargedOn === day || nextDue(tx.state, before, day - 1) === day
    if (charge.firstOn === day && !charge.stopped && !wasDue) levy(tx, charge, day)
    return `Change ${terms.name}`
  }),

  /** Nothing is charged afterwards for the time that it stood still. */
  'recurring.stop': command({ id: idSchema, stopped: z.boolean() }, (tx, { id, stopped }) => {
    refuseIfKeptInStep(tx, id)
    const { name } = setChargeStopped(tx, id, stopped)
    return `${stopped ? 'Stop' : 'Resume'} ${name}`
  }),
}
