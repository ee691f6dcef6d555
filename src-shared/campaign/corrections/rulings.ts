import { say, type Phrase } from '../../core/phrase'
import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { diceFor } from '../work/dice'
import { rolledWith } from '../work/rolled'
import { currentJob, editableFiguresOf, valuePhrase } from './figures'

/** `key` is the figure's, or null for the result. */
export type Ruling = { key: string | null; text: Phrase; reason: string }

/** The GM's rulings that stand on an open project. The player's view has none. */
export function rulingsOn(state: CampaignState, project: Project): Ruling[] {
  const { rulings = {}, result } = project.secret ?? {}
  const current = project.secret && currentJob(state, project)
  if (!current || 'why' in current) return []
  const figures = editableFiguresOf(project, current.job).flatMap(({ key, label, unit, value }) => {
    const ruling = key in project.overruled && rulings[key]
    if (!ruling) return []
    return {
      key,
      text: say`${label}: ${valuePhrase(unit, value)}, where the rules give ${valuePhrase(unit, ruling.computed)}`,
      reason: ruling.reason,
    }
  })
  if (result?.attempt !== project.attempts) return figures
  const dice = diceFor(state, project.stream ?? '', project.attempts, result.dice)
  const { text } = rolledWith({ ...current, activity: project.activity }, dice).resolution.tell()
  return [
    ...figures,
    { key: null, text: say`Attempt ${project.attempts + 1} is to end so: ${text}`, reason: result.reason },
  ]
}
