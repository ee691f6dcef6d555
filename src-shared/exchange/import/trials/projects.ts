import { projectImporter } from '../../../campaign/imports'
import { Transaction } from '../../../campaign/ledger'
import { Refused } from '../../../core/refused'
import { formatWork } from '../../../core/work-time'
import { fieldsOf } from '../../../rules/model/fields'
import { activityById } from '../../../rules/registry'
import { planner } from '../plans'
import type { Steps } from '../steps'
import { byOwnName, type PreviewChoices, type Trial } from '../trial'

const IMPORTED = 'Imported as under way.'

export function* tryProjects(trial: Trial, { offer, closed = [] }: PreviewChoices): Steps {
  const { state, reading, money } = trial
  if (reading.projects.length === 0) return
  const plan = planner(state, offer)
  const ended = projectImporter(new Transaction(state, false), [
    ...Object.values(state.projects),
    ...closed.filter(({ notes }) => notes.endsWith(IMPORTED)),
  ])
  const open = projectImporter(new Transaction(state, false))
  yield* trial.each(reading.projects, byOwnName, (found) => {
    const { project: bare, notes } = plan(found)
    const project = { ...bare, notes: `${bare.notes}\n\n${IMPORTED}`.trim() }
    const { action } = namingField(project.activity, () => ended(project))
    // The command counts open projects off against rows, so it must be sent the rows that stand for them.
    const isOpen = action === 'same' && open(project).action === 'same'
    const worked = found.worked > 0 ? [`${formatWork(found.worked)} worked`] : []
    return {
      action,
      brings: action === 'add' || isOpen ? { list: 'projects', value: project } : undefined,
      detail: [state.characters[project.crafter]!.name, `${money(found.paidCp)} paid`, ...worked, found.progress]
        .filter(Boolean)
        .join(' · '),
      notes:
        action === 'add'
          ? notes
          : [isOpen ? 'It is under way here already.' : 'It was imported before, and has ended.'],
    }
  })
}

/** A refusal meant to stand beside a field of the project form gets that field's name. */
function namingField<T>(activity: string, attempt: () => T): T {
  try {
    return attempt()
  } catch (error) {
    const field = fieldsOf(activityById(activity).order).find(
      ({ key }) => error instanceof Refused && error.field === `order.${key}`,
    )
    throw field ? new Refused(`${field.label}: ${(error as Refused).message}`) : error
  }
}
