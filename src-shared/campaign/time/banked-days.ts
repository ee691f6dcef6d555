import { lowerFirst, uniq } from 'es-toolkit'
import { z } from 'zod'
import { DAY, startOf } from '../../core/calendar'
import { named, phraseText, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { idSchema, wholeNumber, type Id } from '../../rules/model/world'
import { command, slicedCommand, type Slices } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import type { NewFact } from '../records/facts'
import type { Goal, Spending } from '../records/settings'
import { calendarIn, nameOf, today, vocabularyOf, type CampaignState } from '../records/state'
import { isBankedOn, workingDays } from '../work/hours'
import { Scheduler } from '../work/scheduler'
import { setGoal } from './goal'

const MOST_AT_ONCE = 36_500

export const bankedDaysOf = (state: CampaignState, id: Id) => state.bankedDays[id] ?? 0

export const addToBank = (tx: Transaction, id: Id, days: number) =>
  tx.set('bankedDays', { [id]: bankedDaysOf(tx.state, id) + days })

function recordDays(
  tx: Transaction,
  fact: NewFact<'daysBanked' | 'bankedDaysWorked' | 'bankedDaysGranted'> & { who: Id },
) {
  tx.record({
    ...fact,
    text: say`${fact.text}, with ${String(bankedDaysOf(tx.state, fact.who) || 'none')} now in the bank`,
  })
}

/**
 * Takes a character off work from the next day that begins, so that no day is both worked and banked. The function
 * that it returns puts them back, and banks each day begun since on which they would have worked.
 */
export function beginBanking(tx: Transaction, id: Id): () => void {
  const { away, hoursPerDay } = tx.need('characters', id)
  const firstUnbegun = () => Math.ceil(tx.state.clock.now / DAY)
  const first = firstUnbegun()
  tx.update('characters', id, { away: [...away, { from: first, to: null, banked: true }] })
  return () => {
    const absences = away.filter(({ banked }) => !banked)
    const days = workingDays(
      calendarIn(tx.state),
      { hoursPerDay, away: absences },
      startOf(first),
      startOf(firstUnbegun()),
    )
    const day = today(tx.state)
    const todayIsBanked = (first <= day && day < firstUnbegun()) || isBankedOn({ away }, day)
    tx.update('characters', id, {
      away: todayIsBanked ? [...absences, { from: day, to: day, banked: true }] : absences,
    })
    if (days === 0) return
    addToBank(tx, id, days)
    recordDays(tx, { kind: 'daysBanked', who: id, days, text: `Banked ${counted(days, 'day')}` })
  }
}

/** A banked day begins with the attempt that the character is at in real time, or else at the top of their queue. */
const underWay = ({ projects }: CampaignState, who: Id) =>
  Object.values(projects).find(({ crafter, attempt }) => crafter === who && attempt?.running)?.id ?? null

function whyIdle(state: CampaignState, who: Id, { waits }: Scheduler): string {
  const [first] = waits
  if (!first) return `${nameOf(state, who)} has no project to work on. Queue or resume one first.`
  return `${nameOf(state, first[0])}: ${lowerFirst(phraseText(first[1], vocabularyOf(state)))}.`
}

/** Works one character's queue a banked day at a time. A day that is begun is spent, by everyone who works in it. */
export function* spendBankedDays(tx: Transaction, goal: Goal, spending: Spending, mustWork = false): Slices {
  const { who } = spending
  let { daysLeft, at, paid, inHand } = spending
  const morning = startOf(today(tx.state))
  const spent = new Map<Id, number>()
  const canGive = (id: Id) => paid.includes(id) || bankedDaysOf(tx.state, id) > 0
  let rest: Goal | null = null
  setGoal(tx, goal)

  while (daysLeft > 0 || paid.length > 0) {
    const day = new Scheduler(
      tx,
      { until: morning + DAY, orFinish: false },
      { banked: { who, canGive, inHand, from: morning + at } },
    )
    const stop = day.run()
    for (const id of day.workers) {
      if (paid.includes(id)) continue
      paid = [...paid, id]
      addToBank(tx, id, -1)
      spent.set(id, (spent.get(id) ?? 0) + 1)
      if (id === who) daysLeft--
    }
    if (stop === 'needsRolls') {
      rest = { ...goal, spending: { who, daysLeft, at: day.now - morning, paid, inHand: day.inHand } }
      break
    }
    if (paid.length === 0) {
      if (mustWork && spent.size === 0 && tx.facts.length === 0) throw new Refused(whyIdle(tx.state, who, day))
      break
    }
    ;[at, paid, inHand] = [0, [], underWay(tx.state, who)]
    yield 1 - daysLeft / (spending.daysLeft || 1)
  }

  tx.set('clock', { goal: rest })
  for (const [id, days] of spent)
    recordDays(tx, { kind: 'bankedDaysWorked', who: id, days, text: `Worked ${counted(days, 'banked day')}` })
  return say`Spend the banked days of ${named(who)}`
}

export const bankCommands = {
  /** A negative number takes days away. */
  'bank.grant': command(
    {
      characters: z.array(idSchema).min(1, 'Choose at least one character.'),
      days: wholeNumber(-MOST_AT_ONCE, MOST_AT_ONCE),
    },
    (tx, { characters, days }) => {
      if (days === 0) throw new Refused('Enter a number of days.', 'days')
      const amount = counted(Math.abs(days), 'banked day')
      for (const id of uniq(characters)) {
        const { name } = tx.need('characters', id, 'characters')
        const held = bankedDaysOf(tx.state, id)
        if (held + days < 0) throw new Refused(`${name} has ${counted(held, 'banked day')}.`, 'days')
        addToBank(tx, id, days)
        recordDays(tx, {
          kind: 'bankedDaysGranted',
          who: id,
          days,
          text: `${days > 0 ? 'Was granted' : 'Gave up'} ${amount}`,
        })
      }
      return `${days > 0 ? 'Grant' : 'Take away'} ${amount}`
    },
  ),

  /** Days that no work needs stay in the bank. */
  'bank.spend': slicedCommand(
    { character: idSchema, days: wholeNumber(1, MOST_AT_ONCE) },
    (tx, { character: who, days }) => {
      const { name } = tx.need('characters', who, 'character')
      const { clock } = tx.state
      if (clock.goal) throw new Refused('Time has stopped for dice. Enter those rolls first, or stop advancing.')
      const held = bankedDaysOf(tx.state, who)
      if (days > held) throw new Refused(`${name} has ${counted(held, 'banked day')}.`, 'days')
      const spending = { who, daysLeft: days, at: 0, paid: [], inHand: underWay(tx.state, who) }
      return spendBankedDays(tx, { until: clock.now, orFinish: false }, spending, true)
    },
  ),
}
