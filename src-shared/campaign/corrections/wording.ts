import { isEqual } from 'es-toolkit'
import { line, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import { activityById } from '../../rules/registry'
import { publicPart } from '../player-view/projects'
import type { BegunProject, Project } from '../records/project'
import type { Comparison } from './comparison'
import { withReason, type Reason } from './entry'
import { isAction } from './fixes'
import type { Replayed } from './replay'

const MOST_TOLD = 12

/** A line for each attempt that goes differently. `side` is what the GM reads, or what the players may. */
function courseLines(project: Project, was: Replayed, now: Replayed, side: 'truth' | 'cover'): Phrase[] {
  const textOf = (attempt: Replayed['attempts'][number]) => {
    const told = attempt.tell()
    return side === 'truth' || told.cover === undefined ? told.text : (told.cover?.text ?? '')
  }
  // Further days of plain work are told once, as the difference in days.
  const isRolled = ({ rolls }: Replayed['attempts'][number]) => rolls.length > 0
  const changed = now.attempts.flatMap((attempt, index) => {
    if (index >= was.attempts.length && !isRolled(attempt)) return []
    const [before, after] = [was.attempts[index] && textOf(was.attempts[index]), textOf(attempt)]
    if (isEqual(before, after) || !after) return []
    const which = isAction(project) ? '' : `Attempt ${index + 1}: `
    return [say`${which}${after}${before ? say` (was: ${before})` : ''}`]
  })
  const spared = was.attempts.slice(now.attempts.length).filter(isRolled).length
  return [
    ...changed.slice(0, MOST_TOLD),
    ...(changed.length > MOST_TOLD ? [`${counted(changed.length - MOST_TOLD, 'more attempt')} went differently`] : []),
    ...(spared > 0 ? [`${counted(spared, 'later attempt')} would not have been needed`] : []),
  ]
}

const figuresSeenIn = ({ activity, order, job }: BegunProject) => [
  publicPart(activity, 'order', order),
  publicPart(activity, 'job', job),
]

/** How a correction is told. `mistake` says what was wrong, and `closing` what becomes of the project. */
export function correctionWords(
  project: BegunProject,
  corrected: BegunProject,
  { was, now }: Comparison,
  mistake: Phrase,
  closing: Phrase[],
  reason: Reason,
) {
  const drawn = now.unrecorded
    .filter((roll) => !was.unrecorded.includes(roll))
    .map((roll) => say`Never rolled, so drawn now: ${roll}`)
  const course = [...courseLines(project, was, now, 'truth'), ...drawn, ...closing]
  const worded = (text: Phrase, lines: Phrase[]) => ({ text, workings: lines.map((each) => line(each)) })
  const isSecret =
    Boolean(activityById(project.activity).secretCheck) ||
    [...was.attempts, ...now.attempts].some(({ tell }) => tell().cover !== undefined)
  const seen = isEqual(figuresSeenIn(project), figuresSeenIn(corrected)) ? [] : [say`The mistake: ${mistake}`]
  const cover = isSecret
    ? worded('Corrected', [...seen, ...courseLines(project, was, now, 'cover'), ...closing])
    : undefined
  return { course, isSecret, told: withReason(reason, worded(say`Corrected: ${mistake}`, course), cover) }
}
