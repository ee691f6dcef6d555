import { uniq } from 'es-toolkit'
import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import { signed } from '../../../core/words'
import { crafterSheet } from '../../kits/d20/sheets'
import { field } from '../../model/fields'
import type { Sheet } from '../../model/system'
import { thingsField } from './counted-things'
import { definitionFields } from './definition'
import { EXAMPLES } from './examples'
import { faultsOf } from './faults'

/** The GM's activities are this system's house rules, so a project under way keeps the one that it began with. */
export const rulesSchema = z
  .strictObject({
    activities: field.list('Activities', 'activity', definitionFields, { default: [...EXAMPLES], ownScreen: true }),
    things: thingsField,
  })
  .check(({ value, issues }) => {
    if (issues.length > 0) return
    for (const [index, definition] of value.activities.entries())
      for (const { path, message } of faultsOf(definition))
        issues.push({ code: 'custom', input: definition, path: ['activities', index, ...path], message })
  })
export type Rules = z.infer<typeof rulesSchema>

const sheetSchema = z.strictObject({
  skills: field.list('Skills', 'skill', {
    name: field.name('Skill', { suggestions: uniq(EXAMPLES.flatMap(({ skill }) => skill ?? [])) }),
    bonus: field.number('Bonus', -100, 200),
  }),
  /** For games whose own sheet has no place for them. */
  learned: field.list('Tools and languages learned', 'tool or language', { name: field.name('Name') }, { rare: true }),
})

export const skillSheet: Sheet<z.infer<typeof sheetSchema>> = {
  key: 'custom',
  on: 'characters',
  title: 'Skills for your own activities',
  playersSee: fieldNames('skills learned'),
  schema: sheetSchema,
  summary: ({ skills, learned }) => [
    ...skills.map(({ name, bonus }) => `${name} ${signed(bonus)}`),
    ...learned.map(({ name }) => `Knows ${name}`),
  ],
  roster: {
    bonuses: 'skills',
    // The GM's activities read the Craft sheet too, so a skill is not written on both.
    fill: ({ bonuses }, inUse) => (bonuses.length > 0 && !inUse.includes(crafterSheet.key) ? { skills: bonuses } : {}),
  },
}
