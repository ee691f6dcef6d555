import { isEqual } from 'es-toolkit'
import type { Phrase } from '../../core/phrase'
import { withBought } from '../../rules/model/attempt'
import { Transaction } from '../ledger/transaction'
import type { BegunProject } from '../records/project'
import type { CampaignState } from '../records/state'
import type { Did, Settled } from '../records/work-done'
import { teamOf } from '../work/jobs'
import { betweenAttempts } from '../work/phases'
import { changeFigures, paidToStart } from './change-figures'
import { attemptsAsSettled, compareWithLedger, PARTS, secondsIn, type Comparison, type Part } from './comparison'
import type { EarlierValues } from './edit-difference'
import { Entry } from './entry'
import { isAction } from './fixes'
import { materialsBefore, type Payments } from './flows'
import type { ProjectHistory } from './history'
import { withItemCosts } from './item-costs'
import type { MoneyDifference } from './money-difference'
import { settleRewards } from './reward-difference'
import { Rewards } from './rewards'
import { settleTime } from './time-difference'

/** What a correction comes to, part by part. */
export type Proposal = Record<Part | 'course' | 'flags', Phrase[]>

interface Rework {
  before: BegunProject
  /** The project with its mistake put right. */
  corrected: BegunProject
  history: ProjectHistory
  waived: readonly Part[]
  earlierValues?: EarlierValues
}

export interface Reworked {
  project: BegunProject
  comparison: Comparison
  settled: Settled
  /** The lines that each part added to the entry. */
  parts: Record<Part, Phrase[]>
  cannotTakeBack: boolean
}

/** The corrected project where its ended attempts now leave it. `changeFigures` sees to the current attempt. */
function atCorrectedState({ before, corrected, waived }: Rework, comparison: Comparison): BegunProject {
  const { was, now, finish, staysHeld } = comparison
  const project = finish || (corrected.held && !staysHeld) ? betweenAttempts(corrected) : corrected
  // If only the cost of the materials changes and that is waived, what is on hand is what was paid for.
  const isAsPaid = waived.includes('money') && was.onHand.cp > 0 && now.onHand.cp > 0
  const isSame = !finish && (isAsPaid || isEqual(was.onHand, now.onHand))
  const onHand = isSame ? before.onHand : withBought(now.onHand, project.attempt?.startEffects ?? [])
  return { ...project, lastWait: null, state: now.state, fellShort: now.fellShort, onHand }
}

/** An attempt's effects, parted between those who paid for its start and those who paid the rest. */
function paymentsOfAttempt({ effects, startPaidBy: start }: Did, party: Payments['party']): Payments[] {
  if (!start) return [{ effects, party }]
  const end = effects.flatMap(({ kind }, place) => (kind === 'pay' ? place + 1 : []))[start.payments - 1] ?? 0
  return [
    { effects: effects.slice(0, end), party: { ...party, payers: start.payers } },
    { effects: effects.slice(end), party },
  ]
}

function moneyDifference(state: CampaignState, { before, history }: Rework, comparison: Comparison): MoneyDifference {
  const paymentsOf = (attempts: Did[]) => attempts.flatMap((did) => paymentsOfAttempt(did, did.party ?? before))
  const [was, now] = [paymentsOf(comparison.actual), paymentsOf(comparison.target)]
  const inHand = comparison.finish ? null : paidToStart(before)
  const usesStock = before.useStock || history.drawn.some(({ cp }) => cp > 0)
  const materials = usesStock ? materialsBefore(state, inHand ? [...was, inHand] : was, history.drawn) : null
  return { was, now, materials, missingStock: history.settled.missingStock }
}

/** Settles the money, the days and the items by which corrected work differs from what it really did. */
export function settleDifference(tx: Transaction, entry: Entry, rework: Rework): Reworked {
  const { before, corrected, history, waived, earlierValues } = rework
  const comparison = compareWithLedger(tx.state, before, corrected, history)
  const { actual, target } = comparison
  let project = atCorrectedState(rework, comparison)
  let { settled } = history
  let rewards: Rewards | undefined

  function part(name: Part, settle: (isWaived: boolean) => void): Phrase[] {
    const from = entry.lines.length
    if (waived.includes(name)) entry.remark(`${PARTS[name]}: left as they were`)
    settle(waived.includes(name))
    return entry.lines.slice(from).map(({ text }) => text)
  }
  const parts = {
    money: part('money', (isWaived) => {
      const ended = isWaived ? 'waived' : moneyDifference(tx.state, rework, comparison)
      const changed = changeFigures(tx, entry, before, project, ended)
      project = changed.project
      settled = { ...settled, missingStock: changed.missingStock ?? settled.missingStock }
    }),
    time: part('time', (isWaived) => {
      // An action at the table takes none of the crafter's days, however long the rules say that it lasts.
      const gained = isWaived || isAction(before) ? 0 : secondsIn(actual) - secondsIn(target)
      settled = { ...settled, ...settleTime(tx, entry, teamOf(before, before.job), gained, settled) }
    }),
    items: part('items', (isWaived) => {
      if (isWaived) return
      const changedIn = (attempts: Did[]) =>
        attempts.flatMap(({ effects }, attempt) => (actual[attempt] === target[attempt] ? [] : effects))
      rewards = new Rewards(tx, entry, project)
      settleRewards(rewards, changedIn(actual), changedIn(target), history.formerItems, earlierValues)
      project = rewards.project
    }),
  }

  const attempts = attemptsAsSettled(comparison, before.attempts, waived, rewards)
  return {
    project: { ...withItemCosts(tx, before, project, actual, attempts), workedSeconds: secondsIn(attempts) },
    comparison,
    settled: { ...settled, attempts },
    parts,
    cannotTakeBack: rewards?.cannotTakeBack ?? true,
  }
}
