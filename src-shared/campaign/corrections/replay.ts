import { TableDice, type Roll } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import type { Finish, Telling } from '../../rules/model/activity'
import { withBought, workAttempts, type OnHand } from '../../rules/model/attempt'
import type { Effect } from '../../rules/model/effects'
import type { Fields } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { BegunProject, Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { diceFor } from '../work/dice'
import { firstStateOf, jobAt } from '../work/rulings'

export interface Replayed {
  attempts: { rolls: Roll[]; tell(): Telling }[]
  effects: Effect[]
  seconds: Seconds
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

/** Works a project's attempts again under its figures, to the end of its dice or of the job, with the start of any attempt in hand. */
export function replay(campaign: CampaignState, project: BegunProject, recorded: readonly Roll[][]): Replayed {
  const activity = activityById(project.activity)
  const effects: Effect[] = []
  const attempts: Replayed['attempts'] = []
  let dice: TableDice
  const { workedSeconds, ...course } = workAttempts(
    { activity, job: project.job, state: firstStateOf(project) },
    {
      jobFor: (attempt) => jobAt(project, attempt),
      diceFor: (attempt) => (dice = diceFor(campaign, project.stream, attempt, diceOf(project, recorded, attempt))),
      ended(resolution, start) {
        attempts.push({ rolls: dice.rolls, tell: resolution.tell })
        for (const effect of [...start.effects, ...resolution.effects]) effects.push(effect)
      },
    },
    project.attempts,
  )
  const unrecorded = attempts.flatMap(({ rolls }, attempt) =>
    rolls.flatMap(({ label, die, typed, tookTen }) =>
      typed || tookTen ? [] : `${label} ${die}, in attempt ${attempt + 1}`,
    ),
  )
  const inHand = course.finish ? undefined : project.attempt
  const begun = inHand ? activity.start(project.job, course.state).effects : []
  return {
    ...course,
    attempts,
    unrecorded,
    effects: [...effects, ...begun],
    seconds: workedSeconds + (inHand?.worked ?? 0),
    onHand: withBought(course.onHand, begun),
  }
}
