import { z } from 'zod'
import { sumOf } from '../../../core/checks'
import { LIMITS } from '../../../core/limits'
import { incomeShare, SP } from '../../../core/money'
import { line, money, say } from '../../../core/phrase'
import { counted, formatNumber } from '../../../core/words'
import { formatWork, WORK_DAY } from '../../../core/work-time'
import type { Activity } from '../../model/activity'
import { afterOne, batchProgress, batchShape, countedSchema, tooManyMade, type Counted } from '../../model/batch'
import { field, type FieldContext } from '../../model/fields'
import { percentileLine, rollPercentile } from '../../model/percentile'
import { noStateSchema, stored, type NoState } from '../../model/stored'
import { ABILITIES, ingredientAsset, MATERIALS } from '../../model/world'
import { craftField, craftOf, highestSuccess, lacksCraft, rollUnder, scoreOf, sumText, underLine } from './crafter'
import { optionalName } from './limits'
import type { Rules } from './rules'
import { rulings } from './rulings'

const byValue = ({ values }: FieldContext) => !values.ingredient

const forageOrder = z.strictObject({
  ingredient: optionalName('Ingredient sought', { help: 'Leave it empty for raw materials.' }),
  valueCp: field.money('Value of a find', { default: 50 * SP, positive: true, when: byValue }),
  count: field.number('How many in a find', 1, 100_000, { default: 1, when: (context) => !byValue(context) }),
  difficulty: field.number('Difficulty', -20, 40, { default: 0, help: 'Taken off the score.' }),
  trips: field.number('Trips', 1, LIMITS.batch, { default: 1 }),
  seconds: field.work('Time for a trip', { default: WORK_DAY, largest: 'day' }),
  craft: craftField,
  ability: field.optional(field.oneOf('Checked against', ABILITIES, { blank: 'Their craft score', tactic: 'setup' })),
})

const forageSchema = z.strictObject({
  quantity: stored.count,
  seconds: stored.seconds,
  target: z.number(),
  parts: stored.modifiers,
  naturals: z.boolean(),
  ingredient: z.string(),
  amount: z.number(),
})
type Forage = z.infer<typeof forageSchema>
const FRESH: Counted = { made: 0 }

const findText = ({ ingredient, amount }: Forage) =>
  ingredient ? say`${amount} ${ingredient}` : say`${money(amount)} of materials`

const tripsMade = z.strictObject({ made: field.number('Trips already made', 0, LIMITS.batch, { default: 0 }) })

export const forage: Activity<z.infer<typeof forageOrder>, Forage, Counted, Rules> = {
  id: 'guild.forage',
  name: 'Forage',
  place: 'queue',
  purpose: 'other',
  order: forageOrder,
  job: forageSchema,
  state: countedSchema,
  title: ({ ingredient, trips }) =>
    `Forage for ${ingredient || 'materials'}${trips > 1 ? ` (${counted(trips, 'trip')})` : ''}`,
  prepare({ crafter, rules }, order) {
    const { ability, difficulty, ingredient } = order
    const craft = craftOf(crafter, order.craft)
    const skill = ability
      ? { label: ABILITIES[ability], amount: crafter.abilities[ability] }
      : craft && { label: craft.name, amount: scoreOf(crafter, craft) }
    if (!skill)
      return {
        refusal: say`${lacksCraft(crafter, order.craft).refusal} Or check against an ability.`,
        remedy: 'editCrafter',
      }
    const parts = [skill, ...(difficulty ? [{ label: 'for the difficulty', amount: -difficulty }] : [])]
    const amount = ingredient ? order.count : order.valueCp
    const { trips: quantity, seconds } = order
    return { job: { quantity, seconds, target: sumOf(parts), parts, naturals: rules.naturals, ingredient, amount } }
  },
  initial: () => FRESH,
  figures: (job) => [
    {
      label: 'Target',
      value: `${formatNumber(job.target)} or under on a d20 (${5 * highestSuccess(job.target, job.naturals)}%)`,
      workings: [line(sumText(job.parts), job.target < 1 || job.target > 19 ? rulings.naturals : undefined)],
      source: { key: 'target', unit: 'number' },
    },
    {
      label: 'Time',
      value: formatWork(job.quantity * job.seconds, 'day'),
      workings: [],
      source: { key: 'seconds', unit: 'work', label: 'Time for one search' },
    },
    { label: 'A find', value: findText(job), workings: [] },
  ],
  start: ({ seconds }) => ({ effects: [], seconds }),
  resolve(job, state, dice) {
    const check = rollUnder(dice, 'Foraging', job.target, job.naturals)
    const asset = job.ingredient ? ingredientAsset(job.ingredient) : MATERIALS
    const step = afterOne(job, state, FRESH, { result: 'foraged', text: 'Back from foraging' })
    return {
      seconds: job.seconds,
      effects: check.success ? [{ kind: 'earn', asset, amount: job.amount, reason: 'Foraged' }] : [],
      failed: !check.success && 'next' in step,
      outcomes: [check.success ? 'A find' : 'Nothing found'],
      ...step,
      // A trip that finds nothing is still a trip made.
      endsPiece: check.success,
      tell: () => ({
        text: check.success ? say`Found ${findText(job)}` : 'Found nothing',
        workings: [underLine(check, check.success ? 'a find' : 'nothing')],
      }),
    }
  },
  progress: (job, state) => batchProgress(job, state, 'trips made'),
  shape: (job, state) => batchShape(job, state, FRESH),
  underWay: {
    fields: tripsMade,
    state(job, entered) {
      const state = tripsMade.parse(entered)
      return tooManyMade(job, state.made) ? { refusal: 'That is every trip. Enter fewer.' } : { state, usedCp: 0 }
    },
  },
}

const treasureOrder = z.strictObject({ valueCp: field.money('Value of the treasure', { positive: true }) })
const hoardSchema = z.strictObject({ valueCp: stored.cp, chance: z.number(), percent: z.number() })
type Hoard = z.infer<typeof hoardSchema>
const componentsIn = ({ valueCp, percent }: Hoard) => incomeShare(valueCp, percent, 100)

export const treasure: Activity<z.infer<typeof treasureOrder>, Hoard, NoState, Rules> = {
  id: 'guild.treasure',
  name: 'Search treasure for components',
  place: 'table',
  purpose: 'other',
  order: treasureOrder,
  job: hoardSchema,
  state: noStateSchema,
  title: () => 'Search treasure for components',
  prepare: ({ rules }, { valueCp }) => ({ job: { valueCp, ...rules.treasure } }),
  initial: () => ({}),
  figures: (job) => [
    { label: 'Chance', value: `${job.chance}%`, workings: [], source: { key: 'chance', unit: 'number' } },
    {
      label: 'Materials, if any',
      value: money(componentsIn(job)),
      workings: [line(say`${job.percent}% of ${money(job.valueCp)}`)],
      source: { key: 'percent', unit: 'number', label: 'Per cent that is components' },
    },
  ],
  start: () => ({ effects: [], seconds: 0 }),
  resolve(job, _, dice) {
    const roll = rollPercentile(dice, 'Components', job.chance)
    const amount = roll.success ? componentsIn(job) : 0
    return {
      seconds: 0,
      effects: [{ kind: 'earn', asset: MATERIALS, amount, reason: 'Components found in treasure' }],
      finish: roll.success ? { result: 'found', text: 'Components' } : { result: 'none', text: 'No components' },
      tell: () => ({
        text: roll.success
          ? say`${money(amount)} of it is components, which leaves ${money(job.valueCp - amount)} of treasure`
          : 'It holds no components',
        workings: [percentileLine(roll)],
      }),
    }
  },
}
