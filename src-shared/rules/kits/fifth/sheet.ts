import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import { described, field } from '../../model/fields'
import { readSheet, type Sheet } from '../../model/system'
import { abilityBonus } from '../../model/world'

export const TOOLS = {
  alchemist: 'Alchemist’s supplies',
  brewer: 'Brewer’s supplies',
  calligrapher: 'Calligrapher’s supplies',
  carpenter: 'Carpenter’s tools',
  cartographer: 'Cartographer’s tools',
  cobbler: 'Cobbler’s tools',
  cook: 'Cook’s utensils',
  disguise: 'Disguise kit',
  forgery: 'Forgery kit',
  glassblower: 'Glassblower’s tools',
  herbalism: 'Herbalism kit',
  jeweller: 'Jeweller’s tools',
  leatherworker: 'Leatherworker’s tools',
  mason: 'Mason’s tools',
  navigator: 'Navigator’s tools',
  painter: 'Painter’s supplies',
  poisoner: 'Poisoner’s kit',
  potter: 'Potter’s tools',
  smith: 'Smith’s tools',
  thief: 'Thieves’ tools',
  tinker: 'Tinker’s tools',
  weaver: 'Weaver’s tools',
  woodcarver: 'Woodcarver’s tools',
  gaming: 'Gaming set',
  instrument: 'Musical instrument',
} as const
export type Tool = keyof typeof TOOLS

const schema = z.strictObject({
  // Training appends to it, so a tool that is listed twice must stay readable.
  tools: described(z.array(z.enum(Object.keys(TOOLS) as Tool[])).default([]), {
    label: 'Tool proficiencies',
    control: 'choices',
    options: TOOLS,
  }),
  arcana: field.flag('Proficient in Arcana'),
  performance: field.flag('Proficient in Performance'),
  languages: field.list('Languages', 'language', { name: field.name('Language') }, { rare: true }),
})
export type Proficiencies = z.infer<typeof schema>

export const proficiencySheet: Sheet<Proficiencies> = {
  key: 'fifth',
  on: 'characters',
  title: 'Proficiencies',
  playersSee: fieldNames('tools arcana performance languages'),
  schema,
  summary: ({ tools, arcana, languages }) => [
    ...new Set(tools.map((tool) => TOOLS[tool])),
    ...(arcana ? ['Arcana'] : []),
    ...languages.map(({ name }) => `Speaks ${name}`),
  ],
  typical: { tools: Object.keys(TOOLS), arcana: true },
  craftSkills: (smith) =>
    readSheet(proficiencySheet, smith).tools.includes('smith')
      ? [{ name: TOOLS.smith, bonus: 1 + Math.ceil(smith.level / 4) + abilityBonus(smith, 'int') }]
      : [],
  roster: { tools: true, fill: ({ tools }) => (tools.length > 0 ? { tools } : {}) },
}
