import { TOOLS, type Tool } from '../../rules/kits/fifth/sheet'
import { PROFICIENCIES, type Proficiency } from '../../rules/kits/pf2-terms'
import { folded } from './reading'

export const modifierOf = (score = 10) => Math.floor((score - 10) / 2)

const tools = Object.keys(TOOLS) as Tool[]
const OTHER_NAMES: [Tool, RegExp][] = [
  ['thief', /^thie/],
  ['jeweller', /^jewel/],
  ['disguise', /^disg/],
  ['forgery', /^forg(?:ery|$)/],
  ['herbalism', /^herb/],
  ['navigator', /^navg/],
  ['poisoner', /^pois/],
  ['smith', /^blacksmith/],
  ['gaming', /^(?:game|dice|card|chess|playingcard|dragonchess)/],
  ['instrument', /^(?:music|bagpipes|drum|dulcimer|flute|horn|lute|lyre|panflute|shawm|viol)/],
]

/** A fifth-edition tool, by its name or by Foundry's key for it. */
export function toolNamed(name: string): Tool | undefined {
  const key = folded(name)
  return tools.find((tool) => key.startsWith(tool)) ?? OTHER_NAMES.find(([, pattern]) => pattern.test(key))?.[0]
}

const ranks = Object.keys(PROFICIENCIES) as Proficiency[]

export interface Pf2Crafter {
  level: number
  abilities: { int?: number; cha?: number }
  /** Ranks count from 0, untrained, to 4, legendary. */
  crafting: number
  performance: number
  lores: { name: string; rank: number }[]
  /** What items add to Crafting. */
  more: number
  feats: string[]
  formulas: string[]
}

/** The sheets of a Pathfinder 2e character, and what the GM should check on them. */
export function pf2Sheets({ level, abilities, crafting, performance, lores, more, feats, formulas }: Pf2Crafter) {
  const skill = (rank: number, score?: number) => ({
    rank: ranks[Math.min(4, Math.max(0, Math.floor(rank)))],
    bonus: modifierOf(score) + (rank > 0 ? level + 2 * rank : 0),
  })
  const has = (...names: string[]) => feats.some((feat) => names.includes(folded(feat)))
  const { rank, bonus: base } = skill(crafting, abilities.int)
  const bonus = base + more
  const pf2 = {
    rank,
    bonus,
    alchemicalCrafting: has('alchemicalcrafting', 'alchemy', 'alchemistdedication'),
    magicalCrafting: has('magicalcrafting'),
    skills: [
      ...lores.map(({ name, rank }) => ({
        name: /lore/i.test(name) ? name : `${name} Lore`,
        ...skill(rank, abilities.int),
      })),
      ...(performance > 0 ? [{ name: 'Performance', ...skill(performance, abilities.cha) }] : []),
    ],
    formulas: [...new Set(formulas)].map((name) => ({ name })),
  }
  return {
    data: { pf2, d20: { skills: [{ name: 'Craft', bonus }] } },
    notes: [
      crafting > 0
        ? `The bonus is level, rank and Intelligence${more ? ', with the file’s other bonuses' : '. Add any from items or feats'}.`
        : 'Untrained in Crafting, so they cannot craft under the PF2 rules.',
    ],
  }
}
