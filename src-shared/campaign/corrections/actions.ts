import { z } from 'zod'
import { Refused } from '../../core/refused'
import { NOTHING_ON_HAND } from '../../rules/model/attempt'
import { ofKind } from '../ledger/facts'
import { Transaction } from '../ledger/transaction'
import { projectSchema, type BegunProject } from '../records/project'
import type { ActionTerms } from '../records/work-done'
import { earlierValuesOf, withEarlierValues } from './earlier-values'
import { Entry, type Reason } from './entry'
import { withFix } from './fixes'
import { checkUpToDate, correctedLineSchema, historyIn, type CorrectedLine } from './history'
import { replay } from './replay'
import { fixFields } from './rework'
import { settleDifference, type Proposal } from './settle-difference'
import { correctionWords } from './wording'

// An action at the table is corrected as a project of one attempt would be.

/** An action's terms as they stand. Null for any other line, and for an action that was recorded without them. */
export const termsOf = ({ fact, corrections }: Pick<CorrectedLine, 'fact' | 'corrections'>): ActionTerms | null =>
  fact.kind === 'action' ? (corrections.findLast(ofKind('projectCorrected'))?.terms ?? fact.terms ?? null) : null

/** The action as a project that has had its one attempt. It is never stored. */
export function actionAsProject(terms: ActionTerms, title: string): BegunProject {
  const { job, state, stream, dice, coinSteps, activity, order, crafter, payers, recipient, useStock } = terms
  return projectSchema.parse({
    ...{ activity, order, crafter, payers, recipient, useStock, job, state, stream, title },
    ...{ id: 'p0', phase: 'betweenAttempts', priority: 0, queuedOn: 0, attempts: 1, stale: false },
    ...{ houseRules: {}, onHand: NOTHING_ON_HAND, base: {} },
    secret: { firstState: state, correctedDice: { 0: dice }, coinSteps },
  }) as BegunProject
}

export const actionCorrectionSchema = z.strictObject({ line: correctedLineSchema, ...fixFields })

/** Resolves an action again with a fix, and enters the difference as one line of the ledger. */
export function correctAction(
  tx: Transaction,
  { line: recorded, fix, waived }: z.infer<typeof actionCorrectionSchema>,
  reason: Reason,
): Proposal & { title: string } {
  checkUpToDate(tx.state, recorded)
  const { fact, corrections, key } = recorded
  const earlier = termsOf(recorded)
  if (!earlier) throw new Refused('The ledger does not keep the figures of that action, so it cannot be recalculated.')
  tx.need('characters', earlier.crafter)
  const title = fact.subject ?? ''
  const before = actionAsProject(earlier, title)
  const history = { ...historyIn([fact, ...corrections]), seq: recorded.seq, closed: null, formerItems: [] }
  const { project: corrected, text } = withFix(tx.state, before, history.dice, fix, reason.reason)
  const [attempt] = replay(tx.state, corrected, history.dice).attempts
  const terms = withEarlierValues(tx.state, earlier, attempt!.did.effects)

  const entry = new Entry(tx)
  const { project, comparison, settled, parts } = settleDifference(tx, entry, {
    ...{ before, corrected, history },
    waived,
    earlierValues: earlierValuesOf(tx, entry, terms, history.settled),
  })
  const { course, told, isSecret } = correctionWords(before, corrected, comparison, text, [], reason)
  entry.record(
    {
      kind: 'projectCorrected',
      ...{ who: before.crafter, subject: title, about: fact.about, corrects: key, ...told, settled },
      terms: {
        ...terms,
        order: project.order,
        job: project.job,
        dice: attempt!.rolls,
        ...(project.secret?.coinSteps && { coinSteps: project.secret.coinSteps }),
      },
      ...(fact.gmOnly && { gmOnly: true }),
    },
    isSecret,
  )
  return { title, course, ...parts, flags: entry.flags }
}
