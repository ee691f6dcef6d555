import { omit } from 'es-toolkit'
import { z } from 'zod'
import type { Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountOf, idSchema } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { refusal } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { hasBegun, inOrder, type ClosedProject, type Project } from '../records/project'
import { closeProject, headingOf } from '../work/attempts'
import { betweenAttempts } from '../work/phases'
import { releaseClock } from './clock'
import { PARTS, type Part } from './comparison'
import { Entry, type Reason } from './entry'
import { fixSchema, withFix } from './fixes'
import { checkUpToDate, historySchema } from './history'
import { settleDifference, type Proposal, type Reworked } from './settle-difference'
import { correctionWords } from './wording'

/** What a correction of a project and one of an action at the table both say. */
export const fixFields = {
  fix: fixSchema,
  /** The parts of the difference that the GM leaves alone. */
  waived: z.array(z.enum(Object.keys(PARTS) as Part[])).default([]),
}

export const correctionSchema = z.strictObject({
  id: idSchema,
  history: historySchema,
  ...fixFields,
  /** The key of the ledger's line that is corrected. */
  corrects: z.string().max(100).optional(),
})
type Correction = z.infer<typeof correctionSchema>

/** Stores a corrected project that was closed. It says so if that reopens it. */
function storeClosed(tx: Transaction, entry: Entry, closed: ClosedProject, result: Reworked): Phrase | null {
  const { project, comparison, cannotTakeBack } = result
  const isUnfinished = closed.finish.result !== 'cancelled' && comparison.was.finish && !comparison.finish
  const inUse = [project.crafter, project.recipient].every((id) => !accountOf(tx.state, id)?.archived)
  if (isUnfinished && inUse && !cannotTakeBack) {
    const priority = (inOrder(tx.state.projects)[0]?.priority ?? 1) - 1
    tx.rearchive('closedProjects', closed, null)
    tx.put('projects', { ...project, priority, paused: null })
    return 'The recorded dice do not finish it, so it goes back to the head of the queue'
  }
  if (isUnfinished) entry.flags.push('The recorded dice do not finish the work, but the project stays closed')
  const finish = comparison.finish ?? closed.finish
  tx.rearchive('closedProjects', closed, { ...betweenAttempts(project), closedOn: closed.closedOn, finish })
  return null
}

/** Stores a corrected project that was open. It says so if that closes it. */
function storeOpen(tx: Transaction, entry: Entry, { project, comparison }: Reworked): Phrase | null {
  const { finish, staysHeld } = comparison
  if (finish) {
    entry.include(
      () => closeProject(tx, project, finish),
      () => null,
    )
    return `That ends the project: ${finish.text}`
  }
  const obstacle = !staysHeld && activityById(project.activity).obstacle?.(project.job, project.state)
  if (obstacle) throw refusal(tx.state, obstacle.refusal, 'fix.value')
  tx.put('projects', project)
  return null
}

function projectToCorrect(tx: Transaction, { id, history }: Correction) {
  checkUpToDate(tx.state, history)
  const closed = !tx.state.projects[id] && history.closed?.id === id ? history.closed : null
  const project: Project = closed ? (omit(closed, ['closedOn', 'finish']) as Project) : tx.need('projects', id)
  if (!hasBegun(project))
    throw new Refused('No work has been done on it, so there is nothing to correct. Edit or overrule it instead.')
  if (history.dice.length !== project.attempts || history.settled.attempts.length < project.attempts)
    throw new Refused('The ledger does not hold the dice of all its attempts.')
  return { project, closed }
}

/** Works a project again with its recorded dice and a fix, and enters the difference as one line of the ledger. */
export function correctProject(tx: Transaction, correction: Correction, reason: Reason): Proposal & { title: string } {
  const { history, fix, waived, corrects } = correction
  const { project: before, closed } = projectToCorrect(tx, correction)
  const { project: corrected, text } = withFix(tx.state, before, history.dice, fix, reason.reason)
  const entry = new Entry(tx)
  const result = settleDifference(tx, entry, { before, corrected, history, waived })
  const { comparison, settled, parts } = result
  const outcome = closed ? storeClosed(tx, entry, closed, result) : storeOpen(tx, entry, result)
  releaseClock(tx)

  const { course, told, isSecret } = correctionWords(
    before,
    corrected,
    comparison,
    text,
    outcome ? [outcome] : [],
    reason,
  )
  // It names all that the project made, since naming only what changed would give the secret away.
  if (isSecret) entry.add({ about: before.stacks })
  entry.record(
    { kind: 'projectCorrected', ...headingOf(before), ...told, settled, ...(corrects && { corrects }) },
    isSecret,
  )
  return { title: before.title, course, ...parts, flags: entry.flags }
}
