import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import { signed } from '../../../core/words'
import { field } from '../../model/fields'
import type { Sheet } from '../../model/system'

const casterSchema = z.strictObject({
  bonus: field.number('Spellcraft bonus', -20, 200, {
    default: 0,
    help: 'Or that of the skill they use in its place.',
  }),
})
export const casterSheet: Sheet<z.infer<typeof casterSchema>> = {
  key: 'enchanting',
  on: 'characters',
  title: 'Magic items',
  playersSee: fieldNames('bonus'),
  schema: casterSchema,
  summary: ({ bonus }) => (bonus ? [`Spellcraft ${signed(bonus)}`] : []),
  typical: { bonus: 12 },
}

const magicSchema = z.strictObject({
  basePriceCp: field.money('Base price of its magic', { default: 0 }),
  casterLevel: field.number('Caster level', 0, 100, { default: 0, when: ({ values }) => Boolean(values.basePriceCp) }),
  /** Its place in its batch. It stops pieces from stacking, since a cursed one left out of the stack would be seen. */
  piece: z.int().default(0),
})
export const magicSheet: Sheet<z.infer<typeof magicSchema>> = {
  key: 'enchanting',
  on: 'items',
  title: 'Magic',
  playersSee: fieldNames('basePriceCp casterLevel piece'),
  schema: magicSchema,
  summary: ({ casterLevel }) => (casterLevel ? [`Caster level ${casterLevel}`] : []),
}
