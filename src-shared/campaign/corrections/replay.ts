import type { Roll } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import type { Seconds } from '../../core/work-time'
import type { Finish, Telling } from '../../rules/model/activity'
import type { Effect } from '../../rules/model/effects'
import { activityById } from '../../rules/registry'
import type { Fields } from '../../rules/model/world'
import type { BegunProject, Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { NOTHING_ON_HAND, withBought } from '../work/attempts'
import { diceFor } from '../work/dice'

export interface Replayed {
  attempts: { rolls: Roll[]; tell(): Telling }[]
  effects: Effect[]
  seconds: Seconds
  state: Fields
  finish: Finish | null
  onHand: Project['onHand']
  /** Dice that the rules now ask for and the ledger lacks. They come from the attempt's own stream. */
  unrecorded: Phrase[]
}

/** An attempt's dice as they stand: as corrected, or else as the ledger has them. */
export const diceOf = (project: Project, recorded: readonly Roll[][], attempt: number): Roll[] =>
  project.secret?.recast?.[attempt] ?? recorded[attempt] ?? []

const jobAt = ({ job, secret }: BegunProject, attempt: number) =>
  secret?.pastJobs?.find(({ until }) => attempt < until)?.job ?? job

/** Works a project's attempts again under its figures, to the end of its dice or of the job, with the start of any attempt in hand. */
export function replay(campaign: CampaignState, project: BegunProject, recorded: readonly Roll[][]): Replayed {
  const activity = activityById(project.activity)
  const state = project.secret?.firstState ?? activity.initial(jobAt(project, 0))
  const run: Replayed = {
    attempts: [],
    effects: [],
    seconds: 0,
    state,
    finish: null,
    onHand: NOTHING_ON_HAND,
    unrecorded: [],
  }
  const begin = (job: Fields) => {
    const { effects } = activity.start(job, run.state)
    run.effects.push(...effects)
    run.onHand = withBought(run.onHand, effects)
  }

  for (let attempt = 0; attempt < project.attempts && !run.finish; attempt++) {
    const job = jobAt(project, attempt)
    begin(job)
    const dice = diceFor(campaign, project.stream, attempt, diceOf(project, recorded, attempt))
    const resolution = activity.resolve(job, run.state, dice)
    for (const { label, die, typed, tookTen } of dice.rolls)
      if (!typed && !tookTen) run.unrecorded.push(`${label} ${die}, in attempt ${attempt + 1}`)
    run.attempts.push({ rolls: dice.rolls, tell: resolution.tell })
    run.effects.push(...resolution.effects)
    run.seconds += resolution.seconds
    if (!resolution.keepsMaterials) run.onHand = NOTHING_ON_HAND
    if ('finish' in resolution) run.finish = resolution.finish
    else run.state = resolution.next
  }
  if (project.attempt && !run.finish) {
    begin(project.job)
    run.seconds += project.attempt.worked
  }
  return run
}
