// Adapted from the System Reference Documents, under the Creative Commons Attribution 4.0 licence. See NOTICE.
import { z } from 'zod'
import { GP, incomeShare, type Cp } from '../../../core/money'
import { counted } from '../../../core/words'
import type { Refusal } from '../../model/activity'
import { field, rowFields } from '../../model/fields'
import { MOST_DAYS } from '../../model/stints'
import { fractionRule } from '../d20/materials'
import { helpersField } from './crew'

export const searchRuling = (system: string) => ({
  id: `${system}.search`,
  title: 'Looking for materials fills the wait',
  text: 'The first try takes no time. After a miss, the crafters spend the days until the next try looking, and do no other job.',
})

const priced = { ...rowFields, days: field.number('Days', 1, MOST_DAYS), costCp: field.money('Cost') }
const row = (key: string, name: string, days: number, gp: number) => ({ key, name, days, costCp: gp * GP })
const scroll = (level: number, days: number, gp: number) =>
  row(String(level), level ? `Level ${level}` : 'Cantrip', days, gp)

/** The tables for scrolls and magic items. */
export const magicRules = (search: { id: string }) => ({
  scrolls: field.list('Spell scrolls', 'spell level', priced, {
    default: [
      scroll(0, 1, 15),
      scroll(1, 1, 25),
      scroll(2, 3, 100),
      scroll(3, 5, 150),
      scroll(4, 10, 1000),
      scroll(5, 25, 1500),
      scroll(6, 40, 10_000),
      scroll(7, 50, 12_500),
      scroll(8, 60, 15_000),
      scroll(9, 120, 50_000),
    ],
  }),
  rarities: field.list('Magic items', 'rarity', priced, {
    default: [
      row('common', 'Common', 5, 50),
      row('uncommon', 'Uncommon', 10, 200),
      row('rare', 'Rare', 50, 2000),
      row('veryRare', 'Very rare', 125, 20_000),
      row('legendary', 'Legendary', 250, 100_000),
    ],
  }),
  consumable: fractionRule('A consumable’s time and cost', 1, 2),
  valuePercent: field.number('A potion, scroll or magic item is worth this per cent of its cost', 0, 10_000, {
    default: 200,
  }),
  market: field.group(
    'Finding a magic item’s materials',
    {
      city: field.number('Per cent chance in a city', 1, 100, { default: 75 }),
      elsewhere: field.number('Per cent chance elsewhere', 1, 100, { default: 25 }),
      retryDays: field.number('Days until a new try', 1, 365, { default: 7 }),
    },
    { ruling: search },
  ),
})
export type MagicRules = z.infer<z.ZodObject<ReturnType<typeof magicRules>>> & { mostAssistants: number }

export const assistantFields = {
  helpers: helpersField('Assistants'),
  moreAssistants: field.flag('Allow more assistants than usual', {
    when: ({ values, rules }) => Array.isArray(values.helpers) && values.helpers.length > Number(rules.mostAssistants),
    tactic: 'setup',
  }),
}

export function crowded(
  { mostAssistants }: MagicRules,
  order: z.output<z.ZodObject<typeof assistantFields>>,
): Refusal | null {
  if (order.moreAssistants || order.helpers.length <= mostAssistants) return null
  return { refusal: `The rules allow ${counted(mostAssistants, 'assistant')}, unless you allow more for this job.` }
}

export const worthOf = (rules: MagicRules, costCp: Cp) => incomeShare(costCp, rules.valuePercent, 100)
