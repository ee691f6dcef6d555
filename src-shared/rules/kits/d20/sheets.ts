import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import { signed } from '../../../core/words'
import { field } from '../../model/fields'
import { readSheet, type Sheet } from '../../model/system'
import { SKILL_NAMES } from './crafts'

/** From worst to best. */
export const TOOLS = { improvised: 'Improvised', artisan: 'Artisan’s', masterwork: 'Masterwork' } as const
export type Tools = keyof typeof TOOLS

const crafterSchema = z.strictObject({
  skills: field.list('Craft skills', 'skill', {
    name: field.name('Skill', { default: 'Craft', suggestions: SKILL_NAMES }),
    bonus: field.number('Bonus', -20, 200, { help: 'The whole bonus, before tools.' }),
    tools: field.oneOf('Tools', TOOLS, { default: 'artisan' }),
  }),
  reflex: field.number('Reflex save', -20, 200, { default: 0, rare: true, help: 'For when a laboratory explodes.' }),
})

export const crafterSheet: Sheet<z.infer<typeof crafterSchema>> = {
  key: 'd20',
  on: 'characters',
  title: 'Craft',
  playersSee: fieldNames('skills reflex'),
  schema: crafterSchema,
  blank: { skills: [{ name: 'Craft', bonus: 0, tools: 'artisan' }] },
  summary: ({ skills }) =>
    skills.map(({ name, bonus, tools }) => `${name} ${signed(bonus)}${tools === 'artisan' ? '' : ` (${tools} tools)`}`),
  typical: { skills: [{ name: 'Craft', bonus: 10, tools: 'artisan' }] },
  craftSkills: (character) => readSheet(crafterSheet, character).skills,
  roster: {
    bonuses: 'crafts',
    tools: true,
    fill: ({ bonuses, toolGrade: tools }) =>
      bonuses.length > 0 ? { skills: bonuses.map((skill) => ({ ...skill, ...(tools && { tools }) })) } : {},
  },
}

const workshopSchema = z.strictObject({
  tools: field.oneOf('Tools', TOOLS, { default: 'artisan', help: 'A crafter uses the better of these and their own.' }),
  laboratory: field.flag('Has an alchemist’s laboratory'),
  laboratoryCp: field.optional(
    field.money('Price of the laboratory', {
      blank: 'As in the rules',
      when: ({ values }) => values.laboratory === true,
    }),
  ),
})

export const workshopSheet: Sheet<z.infer<typeof workshopSchema>> = {
  key: 'd20',
  on: 'workshops',
  title: 'Equipment',
  playersSee: fieldNames('tools laboratory laboratoryCp'),
  schema: workshopSchema,
  summary: ({ tools, laboratory }) => [`${TOOLS[tools]} tools`, ...(laboratory ? ['Laboratory'] : [])],
}
