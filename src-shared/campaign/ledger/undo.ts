import { say } from '../../core/phrase'
import type { Asset, Id } from '../../rules/model/world'
import type { Change, Commit } from '../records/commit'
import type { Move } from '../records/facts'
import type { CampaignState } from '../records/state'
import { assetOf } from './facts'
import { StateWriter } from './state-writer'

/** What a commit moved between each pair of accounts, moved again in the given direction. */
function netMoves(state: CampaignState, target: Commit, backward: boolean): Move[] {
  const totals = new Map<string, { from: Id; to: Id; asset: Asset; amount: number }>()
  for (const move of target.facts.flatMap(({ moves }) => moves ?? [])) {
    const route = { from: move.from, to: move.to, asset: assetOf(move) }
    const key = JSON.stringify(route)
    totals.set(key, { ...route, amount: (totals.get(key)?.amount ?? 0) + move.amount })
  }
  const writer = new StateWriter(state)
  return [...totals.values()].map(({ from, to, amount, asset }) =>
    backward ? writer.move(to, from, amount, asset) : writer.move(from, to, amount, asset),
  )
}

function undoOrRedo(state: CampaignState, target: Commit, time: number, backward: boolean): Commit {
  const label = say`${backward ? 'Undo' : 'Redo'}: ${target.label}`
  const changes = target.changes.filter(({ collection }) => collection !== 'serials')
  const inverse = (change: Change) => ({ ...change, before: change.after, after: change.before })
  return {
    seq: state.head.seq + 1,
    time,
    label,
    [backward ? 'undoes' : 'redoes']: target.seq,
    nextUndo: target.nextUndo,
    facts: [{ kind: 'undo', at: state.clock.now, text: label, moves: netMoves(state, target, backward), gmOnly: true }],
    changes: backward ? changes.map(inverse).reverse() : changes,
  }
}

/** `target` is the commit that `state.head.undo` names. */
export const undoCommit = (state: CampaignState, target: Commit, time: number) => undoOrRedo(state, target, time, true)

/** `target` is the last commit that `state.head.redo` names. */
export const redoCommit = (state: CampaignState, target: Commit, time: number) => undoOrRedo(state, target, time, false)
