import { clamp, maxBy } from 'es-toolkit'
import { line, type Line } from '../../../core/phrase'
import { signed } from '../../../core/words'
import { crafterSheet as d20Sheet } from '../../kits/d20/sheets'
import { craftOf, standsIn } from '../../kits/d20/crafts'
import { proficiencySheet } from '../../kits/fifth/sheet'
import { craftsOf, scoreOf } from '../guild/crafter'
import { SKILLS, skillSheet as modernSheet } from '../modern/sheets'
import { crafterSheet as pf2Sheet } from '../pf2/sheet'
import { readSheet } from '../../model/system'
import { abilityBonus, type Character, type ItemKind } from '../../model/world'
import { rulings, type Rules } from './rules'
import { smithSheet } from './sheets'

type Skill = { name: string } & ({ score: number } | { bonus: number })

function modernSkills(smith: Character): Skill[] {
  const sheet = readSheet(modernSheet, smith)
  return (['mechanical', 'structural'] as const).flatMap((key) => {
    const bonus = sheet[key]
    return bonus === null ? [] : [{ name: SKILLS[key], bonus }]
  })
}

/** A character's craft skills under every system that keeps any. */
const skillsOf = (smith: Character): Skill[] => [
  ...craftsOf(smith).map((craft) => ({ name: craft.name, score: scoreOf(smith, craft) })),
  ...readSheet(d20Sheet, smith).skills,
  ...modernSkills(smith),
  ...(smith.data[pf2Sheet.key] ? [{ name: 'Crafting', bonus: readSheet(pf2Sheet, smith).bonus }] : []),
  ...(readSheet(proficiencySheet, smith).tools.includes('smith')
    ? [{ name: 'Smith’s tools', bonus: 1 + Math.ceil(smith.level / 4) + abilityBonus(smith, 'int') }]
    : []),
]

const suits = (name: string, kind: ItemKind | null) =>
  (kind === 'armour' || kind === 'shield' ? ['armour'] : ['weapons', 'bows']).includes(craftOf(name))

/** The smith's own percentage if the GM has set one, and otherwise what their most fitting skill suggests. */
export function percentileSkill(rules: Rules, smith: Character, kind: ItemKind | null): { skill: number; line: Line } {
  const { skill } = readSheet(smithSheet, smith)
  if (skill !== null) return { skill, line: line(`Skill ${skill}%`) }
  const { perPoint, bonusBase, most } = rules.suggestion
  const points = (each: Skill) => ('score' in each ? each.score : each.bonus + bonusBase)
  const all = skillsOf(smith).filter(({ name }) => standsIn(craftOf(name)))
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
