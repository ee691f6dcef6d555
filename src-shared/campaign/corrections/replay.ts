import { TableDice, type Roll } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import type { Finish, Telling } from '../../rules/model/activity'
import { workAttempts, type OnHand } from '../../rules/model/attempt'
import type { Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { BegunProject, Project } from '../records/project'
import type { CampaignState } from '../records/state'
import type { Did } from '../records/work-done'
import { diceFor } from '../work/dice'
import { countPayments, didOf } from '../work/rolled'
import { firstStateOf, jobAt } from '../work/rulings'

export interface Replayed {
  attempts: { rolls: Roll[]; did: Did; startPayments: number; ends: boolean; tell(): Telling }[]
  state: Fields
  finish: Finish | null
  onHand: OnHand
  fellShort: boolean
  /** Dice that the rules now ask for and the ledger lacks. They come from the attempt's own stream. */
  unrecorded: Phrase[]
}

/** An attempt's dice as they stand: as corrected, or else as the ledger has them. */
export const diceOf = (project: Project, recorded: readonly Roll[][], attempt: number): Roll[] =>
  project.secret?.correctedDice?.[attempt] ?? recorded[attempt] ?? []

/** Works a project's ended attempts again under its figures, to the end of its dice or of the job. */
export function replay(campaign: CampaignState, project: BegunProject, recorded: readonly Roll[][]): Replayed {
  const attempts: Replayed['attempts'] = []
  let dice: TableDice
  const { state, finish, onHand, fellShort } = workAttempts(
    { activity: activityById(project.activity), job: project.job, state: firstStateOf(project) },
    {
      jobFor: (attempt) => jobAt(project, attempt),
      diceFor: (attempt) => (dice = diceFor(campaign, project.stream, attempt, diceOf(project, recorded, attempt))),
      ended(resolution, start) {
        const did = didOf(start.effects, resolution, project)
        const startPayments = countPayments(start.effects)
        attempts.push({ rolls: dice.rolls, did, startPayments, ends: 'finish' in resolution, tell: resolution.tell })
      },
    },
    project.attempts,
  )
  const unrecorded = attempts.flatMap(({ rolls }, attempt) =>
    rolls.flatMap(({ label, die, typed, tookTen }) =>
      typed || tookTen ? [] : `${label} ${die}, in attempt ${attempt + 1}`,
    ),
  )
  return { attempts, state, finish, onHand, fellShort, unrecorded }
}
