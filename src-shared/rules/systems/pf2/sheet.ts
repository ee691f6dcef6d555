import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import { signed } from '../../../core/words'
import { PROFICIENCIES } from '../../kits/pf2-terms'
import { field } from '../../model/fields'
import { readSheet, type Sheet } from '../../model/system'

export const CRAFTING = 'Crafting'

const schema = z.strictObject({
  rank: field.oneOf('Crafting rank', PROFICIENCIES, { default: 'trained' }),
  bonus: field.number('Crafting bonus', -20, 200, { default: 0, help: 'The whole bonus, with level and items.' }),
  alchemicalCrafting: field.flag('Has Alchemical Crafting'),
  magicalCrafting: field.flag('Has Magical Crafting'),
  skills: field.list('Other skills that earn income', 'skill', {
    name: field.name('Skill', { default: 'Lore', suggestions: ['Lore', 'Performance'] }),
    rank: field.oneOf('Rank', PROFICIENCIES, { default: 'trained' }),
    bonus: field.number('Bonus', -20, 200),
  }),
  formulas: field.list(
    'Formulas',
    'formula',
    { name: field.name('Item') },
    {
      rare: true,
      help: 'A recipe in a codex that they hold counts too.',
    },
  ),
})

export const crafterSheet: Sheet<z.infer<typeof schema>> = {
  key: 'pf2',
  on: 'characters',
  title: 'Crafting and income',
  playersSee: fieldNames('rank bonus alchemicalCrafting magicalCrafting skills formulas'),
  schema,
  summary: (sheet) =>
    [{ ...sheet, name: CRAFTING }, ...sheet.skills].map(
      ({ name, bonus, rank }) => `${name} ${signed(bonus)} (${rank})`,
    ),
  typical: { rank: 'expert', bonus: 13 },
  // Its defaults describe a trained crafter, so it counts only once it has been filled in.
  craftSkills: (character) =>
    character.data[crafterSheet.key] ? [{ name: CRAFTING, bonus: readSheet(crafterSheet, character).bonus }] : [],
  roster: {
    bonuses: 'crafts',
    proficiencies: PROFICIENCIES,
    fill: ({ proficiency, bonuses: [first] }) => ({
      ...(proficiency && { rank: proficiency }),
      ...(first && { bonus: first.bonus }),
    }),
  },
}
