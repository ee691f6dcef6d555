import { z } from 'zod'
import { sumOf, type Modifier } from '../../../core/checks'
import { LIMITS } from '../../../core/limits'
import { goldIn, GP, STANDARD_COINS, type Cp } from '../../../core/money'
import { WORK_DAY, type Seconds } from '../../../core/work-time'
import type { Refusal, Situation } from '../../model/activity'
import { itemFields, type ItemOrder } from '../../model/catalog'
import { sameName } from '../../model/codex'
import { asCost, sane } from '../../kits/formula/amounts'
import { crafterSheet } from '../../kits/d20/sheets'
import { field, fieldsOf, findRow, linkableRows, otherCharacters, rowKey, type FieldContext } from '../../model/fields'
import { linking, linkTo } from '../../model/links'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import { ABILITIES, abilityBonus, nameSchema, type Ability, type Character } from '../../model/world'
import { coinValues } from '../../kits/formula/coins'
import { definitionSchema, type Definition } from './definition'
import { allFormulas, rangeFault, usesOf } from './faults'
import { extremesOf, formulaOf } from '../../kits/formula/formula'
import { skillSheet, type Rules } from './rules'

const chosen = ({ rules, values }: FieldContext) => findRow((rules as Rules).activities, String(values.definition))

/** Which of the GM's activities it is. No form shows it. */
const definitionLink = (makes: boolean) => {
  const rows = linkableRows(({ rules }) => (rules as Rules).activities.filter((each) => each.makes === makes))
  return linking({ ...rows, nameField: 'called' }, nameSchema)
}

const common = {
  called: nameSchema,
  option: field.optional(
    field.pick(
      'Option',
      (context) => (chosen(context)?.options ?? []).map((row) => ({ value: rowKey(row), label: row.name })),
      {
        blank: 'The first',
        when: (context) => Boolean(chosen(context)?.options.length),
      },
    ),
  ),
  bonus: field.optional(
    field.number('Bonus on the check', -100, 200, {
      blank: 'From their sheet',
      when: (context) => chosen(context)?.check !== 'none',
    }),
  ),
  helpers: field.pickMany('Helpers', otherCharacters, 100, {
    tactic: 'setup',
    when: (context) => chosen(context)?.team === true,
  }),
}

export const makeOrder = z.strictObject({ ...itemFields, definition: definitionLink(true), ...common })
export const pursueOrder = z.strictObject({
  subject: field.optional(field.name('Subject', { blank: 'None', help: 'A few words for its title.' })),
  quantity: field.number('How many times', 1, LIMITS.batch, { default: 1 }),
  definition: definitionLink(false),
  ...common,
})
export type Order = z.output<z.ZodObject<typeof common>> & Partial<ItemOrder> & { definition: string; quantity: number }

/** A figure that is null has dice, and is rolled each time. */
export const jobSchema = z.strictObject({
  definition: definitionSchema,
  values: z.record(z.string(), z.number()),
  /** The worth of the gold piece that its formulas count in, where that is not the books'. */
  goldCp: stored.cp.optional(),
  item: stored.item.nullable(),
  quantity: stored.count,
  helpers: z.array(linkTo('characters')),
  modifiers: stored.modifiers,
  target: z.number(),
  /** The progress or the successes needed. */
  goal: z.number(),
  mostFailures: z.number().nullable(),
  seconds: stored.seconds.nullable(),
  upFrontCp: stored.cp.nullable(),
  dailyCp: stored.cp.nullable(),
})
export type Job = z.infer<typeof jobSchema>

export const asWork = (days: number): Seconds => Math.max(1, Math.ceil(sane(days * WORK_DAY, 1e10)))

export const scopeOf = ({ values, definition }: Pick<Job, 'values' | 'definition'>) => ({
  values,
  tables: definition.tables,
})

function modifiersOf({ check, skill, ability }: Definition, crafter: Character, typed: number | null): Modifier[] {
  if (check === 'none') return []
  const skills = [...readSheet(skillSheet, crafter).skills, ...readSheet(crafterSheet, crafter).skills]
  const known = skills.find(({ name }) => skill && sameName(name, skill))
  const amount = typed ?? known?.bonus
  if (amount !== undefined) return [{ label: skill ?? 'bonus', amount }]
  return ability ? [{ label: ABILITIES[ability], amount: abilityBonus(crafter, ability) }] : []
}

const abilityValues = (crafter: Character) =>
  Object.fromEntries(
    (Object.keys(ABILITIES) as Ability[]).flatMap((key) => [
      [key, abilityBonus(crafter, key)],
      [ABILITIES[key].toLowerCase(), crafter.abilities[key]],
    ]),
  )

export function prepare(
  { rules, crafter, world, coins = STANDARD_COINS }: Situation<Rules>,
  order: Order,
): { job: Job } | Refusal {
  const definition = findRow(rules.activities, order.definition)
  if (!definition) return { refusal: `“${order.called}” is no longer one of your activities.` }
  const { item: name, priceCp = 0, kind = 'gear', per = 1 } = order
  if (definition.makes !== (name !== undefined))
    return {
      refusal: `“${definition.name}” ${definition.makes ? 'now makes' : 'no longer makes'} an item. Queue it again.`,
    }
  const option = order.option === null ? definition.options[0] : findRow(definition.options, order.option)
  if (!option && definition.options.length > 0) return { refusal: 'The activity has no such option. Choose another.' }
  const helpers = definition.team ? order.helpers : []
  if (helpers.some((id) => id === crafter.id || world.characters[id]?.archived !== false))
    return { refusal: 'Those who join in must be other characters who are still here.' }

  const modifiers = modifiersOf(definition, crafter, order.bonus)
  const goldCp = goldIn(coins)
  const named = coinValues(allFormulas(definition), coins)
  if (named.refusal !== undefined) return named
  const values = {
    ...named.values,
    ...abilityValues(crafter),
    price: priceCp / goldCp,
    level: crafter.level,
    crafters: helpers.length + 1,
    option: option?.value ?? 0,
    bonus: sumOf(modifiers),
  }
  const scope = scopeOf({ values, definition })
  for (const use of usesOf(definition).filter(({ when }) => when !== 'outcome')) {
    const fault = rangeFault(use, scope)
    const label = fault && fieldsOf(definitionSchema).find(({ key }) => key === use.path[0])!.label
    if (fault) return { refusal: `“${label}” is ${use.text || '0'}, which fails for this job. ${fault}` }
  }
  const valueOf = (text: string) => extremesOf(text, scope)[0]!
  const unlessRolled = (text: string, convert: (value: number, goldCp: Cp) => number) =>
    formulaOf(text).rolls ? null : convert(valueOf(text), goldCp)
  const { check, ends } = definition
  return {
    job: {
      definition,
      values,
      ...(goldCp !== GP && { goldCp }),
      helpers,
      modifiers,
      item: name === undefined ? null : { name, kind, quantity: per, valueCp: priceCp },
      quantity: order.quantity,
      // A fraction never counts in the crafter's favour.
      target: check === 'none' ? 0 : Math[check === 'high' ? 'ceil' : 'floor'](valueOf(definition.target)) + 0,
      goal: ends === 'once' ? 1 : Math.ceil(valueOf(ends === 'tally' ? definition.successes : definition.total)),
      mostFailures: ends === 'tally' && definition.failures ? Math.ceil(valueOf(definition.failures)) : null,
      seconds: unlessRolled(definition.days, asWork),
      upFrontCp: unlessRolled(definition.upFront, asCost),
      dailyCp: unlessRolled(definition.daily, asCost),
    },
  }
}
