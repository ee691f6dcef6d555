import { sumBy } from 'es-toolkit'
import { groupsOf } from '../../core/groups'
import { joined, named, say } from '../../core/phrase'
import { signed } from '../../core/words'
import type { Effect } from '../../rules/model/effects'
import { Rewards, type EffectDifference } from './rewards'

// What work does to a character is counted, so only the net difference is settled.

/** Favours, renown and other counted things. */
export function settleStanding(rewards: Rewards, { lost, gained }: EffectDifference): void {
  const changesIn = (effects: readonly Effect[], sign: number) =>
    effects.flatMap((effect) => (effect.kind === 'standing' ? { ...effect, count: sign * effect.count } : []))
  const changes = [...changesIn(gained, 1), ...changesIn(lost, -1)]
  const alike = groupsOf(changes, ({ thing, name }) => JSON.stringify([thing, name]))
  rewards.apply(alike.map((same) => ({ ...same[0]!, needs: 0, count: sumBy(same, ({ count }) => count) })))
}

/** The campaign keeps no hit points, so a difference in damage is only flagged. */
export function settleXpAndDamage(rewards: Rewards, { lost, gained }: EffectDifference): void {
  function net(kind: 'xp' | 'damage') {
    const total = (effects: Effect[]) => sumBy(effects, (effect) => (effect.kind === kind ? effect.amount : 0))
    return total(gained) - total(lost)
  }
  const [xp, damage, crafter] = [net('xp'), net('damage'), named(rewards.project.crafter)]
  if (xp !== 0)
    rewards.apply([{ kind: 'xp', amount: xp, reason: 'a correction' }], () =>
      joined([crafter, `${signed(xp)} XP`], ': '),
    )
  if (damage !== 0)
    rewards.entry.flags.push(
      say`${crafter} should have taken ${Math.abs(damage)} ${damage > 0 ? 'more' : 'less'} damage`,
    )
}
