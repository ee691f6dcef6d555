import { z } from 'zod'
import { signed } from '../../../core/words'
import { field } from '../../model/fields'
import type { Sheet } from '../../model/system'
import { RANKS } from './rules'

export const CRAFTING = 'Crafting'

const schema = z.strictObject({
  rank: field.oneOf('Crafting rank', RANKS, { default: 'trained' }),
  bonus: field.number('Crafting bonus', -20, 200, { default: 0, help: 'The whole bonus, with level and items.' }),
  alchemicalCrafting: field.flag('Has Alchemical Crafting'),
  magicalCrafting: field.flag('Has Magical Crafting'),
  skills: field.list('Other skills that earn income', 'skill', {
    name: field.name('Skill', { default: 'Lore', suggestions: ['Lore', 'Performance'] }),
    rank: field.oneOf('Rank', RANKS, { default: 'trained' }),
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
  schema,
  summary: (sheet) =>
    [{ ...sheet, name: CRAFTING }, ...sheet.skills].map(
      ({ name, bonus, rank }) => `${name} ${signed(bonus)} (${rank})`,
    ),
}
