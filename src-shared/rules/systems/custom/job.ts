import { uniq } from 'es-toolkit'
import { z } from 'zod'
import { sumOf, type Modifier } from '../../../core/checks'
import { goldIn, GP, STANDARD_COINS, type Cp } from '../../../core/money'
import { WORK_DAY, type Seconds } from '../../../core/work-time'
import { crafterSheet } from '../../kits/d20/sheets'
import { asCost, sane } from '../../kits/formula/amounts'
import { coinValues } from '../../kits/formula/coins'
import { extremesOf, formulaOf } from '../../kits/formula/formula'
import type { Refusal, Situation } from '../../model/activity'
import { sameName } from '../../model/codex'
import { fieldsOf, findRow } from '../../model/fields'
import { linkTo } from '../../model/links'
import { stored } from '../../model/stored'
import { readSheet } from '../../model/system'
import { ABILITIES, abilityBonus, type Ability, type Character } from '../../model/world'
import { thingIn, thingSchema } from './counted-things'
import { dealOf, dealSchema } from './deals'
import { definitionSchema, type Definition, type Reward } from './definition'
import { allFormulas, rangeFault, usesOf } from './faults'
import { learningOf } from './learning'
import { sortOf, type Order, type Sort } from './orders'
import { skillSheet, type Rules } from './rules'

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
  /** The name of the chosen option. */
  option: z.string().optional(),
  learns: z.strictObject({ name: z.string(), effects: stored.effects }).optional(),
  deal: dealSchema.optional(),
  /** The counted things that it gives or needs, as they were called when it began. */
  things: z.array(thingSchema).optional(),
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

/** The counted things that an activity gives or needs. */
export function thingsIn({ things }: Rules, { needs, bands, complications, onSuccess, onFailure }: Definition) {
  const given = [...bands, ...complications, onSuccess, onFailure].flatMap(({ gives }) => gives)
  return uniq([...needs, ...given].map(({ thing }) => thing)).map((key) => thingIn(things, key))
}

/** An activity with another key for each counted thing that it gives or needs. */
export function withThingKeys(definition: Definition, keyFor: (key: string) => string): Definition {
  const rekeyed = <Row extends { thing: string }>(rows: Row[]) =>
    rows.map((row) => ({ ...row, thing: keyFor(row.thing) }))
  const giving = <Given extends Reward>(reward: Given) => ({ ...reward, gives: rekeyed(reward.gives) })
  const { needs, bands, complications, onSuccess, onFailure } = definition
  return {
    ...definition,
    needs: rekeyed(needs),
    bands: bands.map(giving),
    complications: complications.map(giving),
    onSuccess: giving(onSuccess),
    onFailure: giving(onFailure),
  }
}

export function prepare(sort: Sort, view: Situation<Rules>, order: Order): { job: Job } | Refusal {
  const { rules, crafter, world, coins = STANDARD_COINS } = view
  const definition = findRow(rules.activities, order.definition)
  if (!definition) return { refusal: `“${order.called}” is no longer one of your activities.` }
  const { item: name = '', priceCp = 0, kind = 'gear', per = 1 } = order
  if (sortOf(definition) !== sort) {
    const change = definition.makes
      ? 'now makes an item'
      : sort === 'make'
        ? 'no longer makes an item'
        : 'has another aim now'
    return { refusal: `“${definition.name}” ${change}. Queue it again.` }
  }
  const option = order.option === null ? definition.options[0] : findRow(definition.options, order.option)
  if (!option && definition.options.length > 0) return { refusal: 'The activity has no such option. Choose another.' }
  const helpers = definition.team ? order.helpers : []
  if (helpers.some((id) => id === crafter.id || world.characters[id]?.archived !== false))
    return { refusal: 'Those who join in must be other characters who are still here.' }

  const learning = learningOf(view, definition, order)
  if ('refusal' in learning) return learning
  const dealing = dealOf(view, order)
  if ('refusal' in dealing) return dealing
  const things = thingsIn(rules, definition)

  const modifiers = modifiersOf(definition, crafter, order.bonus)
  const goldCp = goldIn(coins)
  const named = coinValues(allFormulas(definition), coins)
  if (named.refusal !== undefined) return named
  const values = {
    ...named.values,
    ...abilityValues(crafter),
    ...(definition.stake !== null && { stake: order.stakeCp ? order.stakeCp / goldCp : definition.stake }),
    price: (dealing.deal?.goods.valueCp ?? priceCp) / goldCp,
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
      ...(option && { option: option.name }),
      ...learning,
      ...dealing,
      ...(things.length > 0 && { things }),
      item: definition.makes ? { name, kind, quantity: per, valueCp: priceCp } : null,
      quantity: order.quantity ?? 1,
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
