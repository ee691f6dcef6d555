import { sumBy } from 'es-toolkit'
import { chanceAtMost, quickOdds } from '../../odds'
import type { Effect } from '../../rules/model/effects'
import { remainders } from '../forecast/queue'
import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import type { Work } from '../../rules/model/attempt'

export interface PieceOdds {
  /** The chance of at least as many as are wanted. */
  enough: number
  /** The chance that the project ends as a success and yet falls short, as a batch with a lost piece does. */
  endsShort: number
}

const piecesMadeBy = (effects: readonly Effect[]) =>
  sumBy(effects, (effect) => (effect.kind === 'item' ? (effect.item.quantity ?? 1) : 0))

/** The same work, free and instant, earning a copper for each piece. Its income is then the count of its pieces. */
function countingPieces({ activity, ...work }: Work): Work {
  const counting: Work['activity'] = {
    ...activity,
    start: () => ({ effects: [], seconds: 0 }),
    resolve(job, state, dice) {
      const resolution = activity.resolve(job, state, dice)
      const effects: Effect[] = [{ kind: 'earn', amount: piecesMadeBy(resolution.effects), reason: '' }]
      return { ...resolution, seconds: 0, outcomes: [], effects }
    },
  }
  return { ...work, activity: counting }
}

/** How what is left of a project stands against the pieces `wanted`. Null where that is not known within a frame. */
export function pieceOddsOf(state: CampaignState, project: Project, wanted: number): PieceOdds | null {
  const work = remainders(state, [project], true)[0]?.work
  const odds = work && quickOdds(countingPieces(work))
  if (!odds) return null
  const enough = Math.max(0, 1 - chanceAtMost(odds.income, wanted - 1))
  return { enough, endsShort: Math.max(0, (odds.success?.chance ?? 0) - enough) }
}
