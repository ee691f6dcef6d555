import { isEqual, sumBy } from 'es-toolkit'
import type { Finish } from '../../rules/model/activity'
import { withBought } from '../../rules/model/attempt'
import { storedEffects, type Effect } from '../../rules/model/effects'
import { activityById } from '../../rules/registry'
import { leftoverEffects } from '../projects/leftovers'
import type { BegunProject } from '../records/project'
import type { CampaignState } from '../records/state'
import type { Did } from '../records/work-done'
import { isCharge } from '../work/payment'
import { countPayments } from '../work/rolled'
import { paidToStart } from './change-figures'
import { withoutHeld, type ProjectHistory } from './history'
import { replay, type Replayed } from './replay'

export const PARTS = { money: 'Money and stock', time: 'Days', items: 'Items and rewards' } as const
export type Part = keyof typeof PARTS

/** What a project really did, beside what it should have done. */
export interface Comparison {
  /** The project worked again, without the fix and with it. */
  was: Replayed
  now: Replayed
  /** Attempt by attempt, from the ledger. An attempt that is dropped or was cut short comes last. */
  actual: Did[]
  /** The same attempts as they should have gone. Those that the fix does not touch are as in the ledger. */
  target: Did[]
  /** How the corrected project ends, if it is over. */
  finish: Finish | null
  /** Whether its last attempt still waits for a charge to be paid. */
  staysHeld: boolean
}

const NOTHING = { seconds: 0, effects: [] }

export const secondsIn = (attempts: readonly Did[]) => sumBy(attempts, ({ seconds }) => seconds)

/** What cancelling would have cost and given back, had the project stood where this replay leaves it. */
function effectsOfCancelling(project: BegunProject, { state, onHand }: Replayed, cutShort: Did) {
  const start = cutShort.effects.some(isCharge) ? activityById(project.activity).start(project.job, state).effects : []
  return storedEffects([...start, ...leftoverEffects({ ...project, state, onHand: withBought(onHand, start) })])
}

/** An attempt with other effects, of which the first `payments` payments are its start's. */
const withEffects = (did: Did, effects: Did['effects'], payments: number): Did => ({
  ...did,
  effects,
  ...(did.startPaidBy && { startPaidBy: { ...did.startPaidBy, payments } }),
})

/** The rules are asked only which attempts the fix changes, and to what. What those attempts did comes from the ledger. */
export function compareWithLedger(
  state: CampaignState,
  before: BegunProject,
  corrected: BegunProject,
  { dice, settled }: Pick<ProjectHistory, 'dice' | 'settled'>,
): Comparison {
  const [was, now] = [replay(state, before, dice), replay(state, corrected, dice)]
  const isChanged = (attempt: number) => {
    const [old, fresh] = [was.attempts[attempt], now.attempts[attempt]]
    return old?.ends !== fresh?.ends || !isEqual(old?.did, fresh?.did)
  }
  const cutShort = settled.attempts[before.attempts]
  const staysHeld = Boolean(before.held) && !isChanged(before.attempts - 1)
  const wasStoppedShort = Boolean(before.held ?? cutShort) && !isChanged(now.attempts.length - 1)
  const finish = wasStoppedShort ? null : now.finish

  const actual = withoutHeld(settled.attempts, staysHeld ? 0 : (before.held?.effects.length ?? 0))
  if (finish && before.attempt) {
    const { effects, party } = paidToStart(before)!
    actual.push({ seconds: before.attempt.worked, effects: storedEffects(effects), party })
  }
  const target = actual.map((did, attempt): Did => {
    if (attempt < before.attempts) {
      const { seconds, effects } = now.attempts[attempt]?.did ?? NOTHING
      return isChanged(attempt)
        ? withEffects({ ...did, seconds }, effects, now.attempts[attempt]?.startPayments ?? 0)
        : did
    }
    if (finish) return { ...did, ...NOTHING }
    const effects = effectsOfCancelling(corrected, now, did)
    return isEqual(effects, effectsOfCancelling(before, was, did))
      ? did
      : withEffects(did, effects, countPayments(effects))
  })
  return { was, now, actual, target, finish, staysHeld }
}

const partOf = ({ kind }: Effect): Part => (['pay', 'refund', 'use', 'earn'].includes(kind) ? 'money' : 'items')

/** The effects that a correction could not bring about, each with what is left of it. */
export interface Unsettled {
  /** Of `actual`: these should have been taken back, and so much of each still stands. */
  kept: ReadonlyMap<Effect, Effect>
  /** Of `target`: these were not applied. */
  skipped: ReadonlySet<Effect>
}

/** Each attempt as it stands after a correction: the target, but for what was waived or could not be put right. */
export function attemptsAsSettled(
  { actual, target, finish }: Comparison,
  ended: number,
  waived: readonly Part[],
  { kept, skipped }: Unsettled = { kept: new Map(), skipped: new Set() },
): Did[] {
  const isWaived = (effect: Effect) => waived.includes(partOf(effect))
  const attempts = target.map((did, attempt): Did => {
    const real = actual[attempt]!
    if (did === real) return did
    const effects = [
      ...real.effects.filter((effect) => isWaived(effect) && partOf(effect) === 'money'),
      ...did.effects.filter((effect) => !isWaived(effect) && !skipped.has(effect)),
      // Items come last, since they carry the cost of what was paid before them.
      ...real.effects.flatMap((effect) =>
        partOf(effect) === 'money' ? [] : isWaived(effect) ? effect : (kept.get(effect) ?? []),
      ),
    ]
    const paidAs = waived.includes('money') ? real : did
    return { ...paidAs, seconds: (waived.includes('time') ? real : did).seconds, effects: storedEffects(effects) }
  })
  const [last, dropped] = [attempts[ended - 1], attempts[ended]]
  if (!finish || !last || !dropped) return attempts
  // If the project is ever reopened, its next attempt takes the dropped one's number.
  const joined = { ...last, seconds: last.seconds + dropped.seconds, effects: [...last.effects, ...dropped.effects] }
  return [...attempts.slice(0, ended - 1), joined]
}
