import { isEqual } from 'es-toolkit'
import { named, say } from '../../core/phrase'
import type { Effect, EffectOf } from '../../rules/model/effects'
import { Entry } from './entry'
import { Rewards, type EffectDifference } from './rewards'

/** For work that has kept what it overwrote. */
export interface EarlierValues {
  /** Takes back an edit or brings back an item, and says whether it could. */
  revert(effect: EffectOf<'edit' | 'consume'>): boolean
  /** Whether later play has changed the value that an edit would set. */
  isOvertaken(edit: EffectOf<'edit'>): boolean
}

const overwrites = (now: Effect, was: Effect) =>
  now.kind === 'edit' && was.kind === 'edit' && now.action === 'set' && now.id === was.id && isEqual(now.path, was.path)

function flagChangedSince(entry: Entry, { id, path }: EffectOf<'edit'>) {
  const text = say`${named(id)} has changed since, and that stands. Change it by hand if you wish.`
  if (path.includes('secret')) entry.tellGm(text)
  else if (!entry.flags.some((flag) => isEqual(flag, text))) entry.flags.push(text)
}

function takeBack(rewards: Rewards, effect: Effect, earlier?: EarlierValues) {
  const { tx, entry, project } = rewards
  if (effect.kind === 'note' && effect.complication) {
    const open = Object.values(tx.state.complications).findLast(
      ({ who, text }) => who === project.crafter && isEqual(text, effect.text),
    )
    if (open) tx.remove('complications', open.id)
  }
  if (effect.kind !== 'edit' && effect.kind !== 'consume') return
  if (effect.kind === 'edit' && effect.action === 'add')
    return rewards.apply([
      { ...effect, value: -Number(effect.value), text: effect.text && say`Taken back: ${effect.text}` },
    ])
  if (earlier?.revert(effect)) return
  rewards.cannotTakeBack = true
  rewards.kept.set(effect, effect)
  const what = effect.kind === 'edit' ? effect.text : effect.reason
  if (!what && effect.kind === 'edit' && earlier) flagChangedSince(entry, effect)
  if (what)
    entry.flags.push(
      say`This should not have happened, but may have been built on since: ${what}. Change it by hand if you wish.`,
    )
}

/** Puts right what work did to records that were there already, such as a repair or a rank, and the notes that it left. */
export function settleEdits(rewards: Rewards, { lost, gained }: EffectDifference, earlier?: EarlierValues): void {
  const { entry, kept, skipped } = rewards
  for (const effect of gained) {
    if (effect.kind !== 'edit' || !earlier?.isOvertaken(effect)) continue
    skipped.add(effect)
    flagChangedSince(entry, effect)
  }
  for (const effect of lost) {
    const replacement = gained.find((other) => overwrites(other, effect))
    if (!replacement) takeBack(rewards, effect, earlier)
    else if (skipped.has(replacement)) kept.set(effect, effect)
  }
  const applied = gained.filter((effect) => ['edit', 'note'].includes(effect.kind) && !skipped.has(effect))
  rewards.apply(applied)
  // An edit with no words of its own would otherwise leave no trace in the entry.
  const unworded = applied.flatMap((each) =>
    each.kind === 'edit' && !each.text && !each.path.includes('secret') ? each.id : [],
  )
  for (const id of new Set(unworded)) entry.tell(say`${named(id)} is changed to match`, id)
}
