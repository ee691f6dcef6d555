import { isEqual, omit } from 'es-toolkit'
import { NOTHING_ON_HAND, withBought } from '../../rules/model/attempt'
import { costOf, storedEffects } from '../../rules/model/effects'
import type { Id } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import type { BegunProject, MaterialsHeld } from '../records/project'
import type { Settled } from '../records/work-done'
import { teamOf } from '../work/jobs'
import { suspended, timingOf, withAttempt } from '../work/phases'
import { asWaived } from '../work/waits'
import { Entry } from './entry'
import { materialsAfter, materialsOf, type Payments } from './flows'
import { settleMoney, type MoneyDifference } from './money-difference'

const startEffectsOf = ({ activity, job, state }: BegunProject) =>
  storedEffects(activityById(activity).start(job, state).effects)

/** What the current attempt has really paid. Work that was moved in may have paid for its next attempt already. */
export function paidToStart(project: BegunProject): Payments | null {
  const { attempt, headStart, recipient } = project
  const party = { payers: attempt?.paidFrom?.payers ?? project.payers, recipient }
  if (attempt) return { effects: attempt.startEffects, party }
  return headStart?.paidInFull ? { effects: asWaived(project, startEffectsOf(project)), party } : null
}

/** The project once its start has cost `now` in place of `was`. */
function withStartCost(project: BegunProject, was: Payments, now: Payments, materials: MaterialsHeld): BegunProject {
  const moreCp = withBought(NOTHING_ON_HAND, now.effects).cp - withBought(NOTHING_ON_HAND, was.effects).cp
  const changed = { ...project, onHand: { ...project.onHand, cp: Math.max(0, project.onHand.cp + moreCp) } }
  if (!changed.headStart)
    return withAttempt(changed, {
      startEffects: storedEffects(now.effects),
      paidFrom: { payers: now.party.payers, materials },
    })
  const paidCp = Math.max(0, changed.headStart.paidCp + costOf(now.effects) - costOf(was.effects))
  return withHeadStartPaid({ ...changed, headStart: { ...changed.headStart, paidCp } }, now)
}

/** The current attempt under the project's figures. It keeps its dice and the time worked, even if that is more than it now needs. */
function retimed(before: BegunProject, after: BegunProject): BegunProject {
  if (!after.attempt) return after
  const sameTeam = isEqual(teamOf(before, before.job), teamOf(after, after.job))
  const timing = timingOf(activityById(after.activity).start(after.job, after.state))
  return withAttempt(sameTeam ? after : suspended(after), timing)
}

/** The waivers of the current start, with any difference between what it has paid and what its figures ask. */
function waiversOf(project: BegunProject, { effects }: Payments) {
  const { waivers = [] } = project.attempt ?? project.headStart ?? {}
  const [due, paid] = [startEffectsOf(project), storedEffects(effects)]
  const others = waivers.filter((waiver) => !isEqual(waiver.due, due))
  return isEqual(due, paid) ? others : [...others, { due, paid }]
}

/** Notes what moved-in work has paid for its start, so that it is not charged a difference when it goes on. */
function withHeadStartPaid(project: BegunProject, paid: Payments | null): BegunProject {
  if (!project.headStart || !paid) return project
  const waivers = waiversOf(project, paid)
  const headStart = omit(project.headStart, ['waivers'])
  return { ...project, headStart: waivers.length > 0 ? { ...headStart, waivers } : headStart }
}

/**
 * The one way in which a begun project takes other figures: new house rules, a refresh, a ruling, its withdrawal or a
 * correction. `after` has the new job and state. What its start now costs is settled against what was really paid.
 *
 * A correction also gives the difference in the attempts that have `ended`, so that the two are settled as one sum,
 * or 'waived' if the GM leaves the money alone.
 */
export function changeFigures(
  tx: Transaction,
  entry: Entry,
  before: BegunProject,
  after: BegunProject,
  ended?: MoneyDifference | 'waived',
): { project: BegunProject; missingStock?: Settled['missingStock'] } {
  const timed = retimed(before, after)
  if (ended === 'waived') return { project: withHeadStartPaid(timed, paidToStart(before)) }

  const paid = (after.attempt ?? after.headStart) ? paidToStart(before) : null
  // A start that these figures do not change stays as it was paid, even if the GM once waived a difference in it.
  const isChanged = paid && !isEqual(startEffectsOf(before), startEffectsOf(after))
  // Only a correction takes a waiver back, since it asks the GM again whether to settle the money.
  const waivers = isChanged && !ended ? waiversOf(before, paid) : null
  const waiver = waivers?.find(({ due }) => isEqual(due, startEffectsOf(after)))
  const due = isChanged ? { ...paid, effects: waiver?.paid ?? startEffectsOf(after) } : paid
  const past = ended ?? { was: [], now: [], materials: before.attempt?.paidFrom?.materials ?? [], missingStock: [] }
  const { project, missingStock, boughtInstead } = settleMoney(tx, entry, timed, {
    ...past,
    was: paid ? [...past.was, paid] : past.was,
    now: due ? [...past.now, due] : past.now,
  })
  if (!paid || !due) return { project, missingStock }

  const materials = past.materials ? materialsAfter(past.now, past.materials) : []
  // Where the stock has since been used up, the start has had only what it really drew.
  const drawn = (account: Id) =>
    materialsOf(materials, account) - materialsOf(materialsAfter([due], materials), account)
  const atHand = materials.map(({ account, cp }) => {
    const shortCp = materialsOf(boughtInstead, account)
    return { account, cp: shortCp > 0 ? Math.max(0, drawn(account) - shortCp) : cp }
  })
  const changed = withStartCost(project, paid, due, atHand)
  return { project: waivers && changed.attempt ? withAttempt(changed, { waivers }) : changed, missingStock }
}
