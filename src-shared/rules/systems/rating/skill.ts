import { clamp, maxBy } from 'es-toolkit'
import { line, type Line } from '../../../core/phrase'
import { signed } from '../../../core/words'
import { craftOf, standsIn } from '../../kits/d20/crafts'
import type { CraftSkill, SystemView } from '../../model/activity'
import { readSheet } from '../../model/system'
import { abilityBonus, type Character, type ItemKind } from '../../model/world'
import { rulings, type Rules } from './rules'
import { smithSheet } from './sheets'

const suits = (name: string, kind: ItemKind | null) =>
  (kind === 'armour' || kind === 'shield' ? ['armour'] : ['weapons', 'bows']).includes(craftOf(name))

/** The smith's own percentage if the GM has set one, and otherwise what their most fitting skill suggests. */
export function percentileSkill(
  { rules, registry }: SystemView<Rules>,
  smith: Character,
  kind: ItemKind | null,
): { skill: number; line: Line } {
  const { skill } = readSheet(smithSheet, smith)
  if (skill !== null) return { skill, line: line(`Skill ${skill}%`) }
  const { perPoint, bonusBase, most } = rules.suggestion
  const points = (each: CraftSkill) => ('score' in each ? each.score : each.bonus + bonusBase)
  const all = registry.craftSkillsOf(smith).filter(({ name }) => standsIn(craftOf(name)))
  const best = maxBy(
    all.filter(({ name }) => kind !== null && suits(name, kind)),
    points,
  ) ??
    maxBy(all, points) ?? { name: 'Intelligence', bonus: abilityBonus(smith, 'int') }
  const suggested = clamp(perPoint * points(best), 0, most)
  const from = 'score' in best ? `${best.name} ${best.score}` : `(${best.name} ${signed(best.bonus)} + ${bonusBase})`
  const capped = suggested < perPoint * points(best) ? `, ${most} at most` : ''
  return {
    skill: suggested,
    line: line(`Skill ${suggested}%: ${perPoint} × ${from}${capped}`, rulings.percentileSkill),
  }
}
