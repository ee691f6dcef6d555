import { money, named, say, type Phrase } from '../../core/phrase'
import { formatWork } from '../../core/work-time'
import { hasBegun, type Project } from '../records/project'
import { itemLabel } from '../work/stacks'
import { leftovers } from './leftovers'
import { progressOf } from './progress'

export type Upheaval = 'pause' | 'reassign' | 'cancel'

/** What a project would keep and lose, for the GM to read before deciding. */
export function whatIsKept(project: Project, change: Upheaval): { kept: Phrase[]; lost: Phrase[] } {
  if (!hasBegun(project)) return { kept: ['Work has not begun, so nothing is lost.'], lost: [] }
  const worked = project.attempt?.worked ?? project.headStart?.worked ?? 0
  const progress = say`The work so far (${progressOf(project).text})`
  const when = (holds: unknown, phrase: Phrase) => (holds ? [phrase] : [])

  if (change !== 'cancel') {
    return {
      kept: [
        progress,
        ...when(project.spentCp, say`All that was paid: ${money(project.spentCp)}`),
        ...when(project.attempt, `The current attempt, with its ${formatWork(worked)} of work and its sealed dice`),
      ],
      lost: when(change === 'reassign', 'The former crafter’s bonus: the figures are worked out again'),
    }
  }
  const { cp, ingredients, pieces } = leftovers(project)
  return {
    kept: [
      ...when(cp, say`${money(cp)} of unused materials go to the payers’ stock`),
      ...pieces.map((piece) => say`${itemLabel(piece)} goes back to ${named(piece.owner)}`),
      ...ingredients.map(({ name, quantity }) => say`${quantity} ${name} go back to stock`),
      ...when(project.stacks.length, 'The items that are already made'),
    ],
    lost: [
      progress,
      ...when(
        project.spentCp - project.costedCp > cp,
        say`${money(project.spentCp - project.costedCp - cp)} already spent`,
      ),
    ],
  }
}
