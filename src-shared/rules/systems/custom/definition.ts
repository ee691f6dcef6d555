import { z } from 'zod'
import { described, field, rowFields, type FieldContext } from '../../model/fields'
import { ABILITIES } from '../../model/world'
import { thingField, thingIn, type CountedThing } from './counted-things'
import { MOST_SIDES } from '../../kits/formula/formula'

type Extra = { help?: string; rare?: boolean; when?(context: FieldContext): boolean }

/** Only its length is checked here. What a formula may refer to depends on the rest of the activity. */
const formula = (label: string, value = '', spec: Extra = {}) =>
  described(z.string().trim().max(200, 'A formula can have 200 characters at most.').default(value), {
    ...spec,
    label,
    control: 'text',
  })

const is = (key: string, ...wanted: unknown[]) => ({ when: ({ values }: FieldContext) => wanted.includes(values[key]) })
const checked = is('check', 'high', 'under', 'percentile')

const rewardFields = {
  pay: formula('Costs, in gp'),
  earn: formula('Earns, in gp'),
  xp: formula('XP'),
  item: field.optional(field.name('Gives an item', { blank: 'None' })),
  worth: formula('Its value, in gp', '', { when: ({ values }) => Boolean(values.item) }),
  note: field.text('Note', { long: true }),
  gives: field.list('Favours and standing', 'favour or standing', {
    thing: thingField,
    amount: formula('How many', '1', { help: 'Below zero for a loss.' }),
    name: field.optional(
      field.name('Its name', {
        blank: 'You name it afterwards',
        when: ({ rules, values }) => thingIn((rules.things ?? []) as CountedThing[], String(values.thing)).named,
      }),
    ),
  }),
}
export type Reward = z.output<z.ZodObject<typeof rewardFields>>

export const CHECKS = { high: 'Roll high', under: 'Roll under', percentile: 'Percentile', none: 'No check' } as const
export const ENDINGS = {
  once: 'After one check',
  progress: 'On a progress total',
  tally: 'On so many successes, before so many failures',
} as const

export const AIMS = {
  other: 'Only its results',
  tool: 'To learn a tool',
  language: 'To learn a language',
  buy: 'To buy an item',
  sell: 'To sell an item',
} as const
const deals = { when: ({ values }: FieldContext) => !values.makes && ['buy', 'sell'].includes(String(values.aim)) }

/** The fields of one of the GM's activities, under the headings of the form that builds it. */
export const SECTIONS = {
  'What it is': {
    ...rowFields,
    about: field.text('Description', { long: true }),
    makes: field.flag('Makes an item from the catalog', { help: 'Formulas can then use its price.' }),
    aim: field.oneOf('Its aim', AIMS, {
      default: 'other',
      help: 'Each order names what is learned, bought or sold. That happens when it ends well.',
      when: ({ values }) => !values.makes,
    }),
    team: field.flag('Others can join in', { help: 'Formulas can then use the number of crafters.' }),
    onlyWhenAsked: field.flag('Only when asked for', {
      help: 'A standing order for the best-paid work passes it over.',
    }),
    options: field.list(
      'Options to choose from',
      'option',
      { ...rowFields, value: field.number('Number', -1_000_000, 1_000_000_000) },
      { help: 'One is chosen for each project. Formulas know its number as “option”.' },
    ),
  },
  'Time and cost': {
    days: formula('Days for each check', '7'),
    upFront: formula('Cost up front, in gp'),
    daily: formula('Cost a day, in gp', '', { help: 'Paid as each check is made.' }),
    stake: field.optional(
      field.number('Usual stake, in gp', 1, 1_000_000_000, {
        blank: 'No stake',
        help: 'An order can name another. Formulas know it as “stake”.',
      }),
    ),
    dealPrice: formula('Price agreed, in gp', 'price', { ...deals, help: 'Here “price” is what the item is worth.' }),
    needs: field.list(
      'Favours and standing that it needs',
      'need',
      { thing: thingField, least: formula('Must have at least'), spends: formula('Spends') },
      { help: 'The work waits until the character has these.' },
    ),
  },
  'The check': {
    check: field.oneOf('Check', CHECKS, { default: 'high' }),
    target: formula('DC, target or chance', '15', checked),
    diceCount: field.number('Dice', 1, 5, { default: 1, ...is('check', 'high', 'under') }),
    sides: field.number('Sides', 2, MOST_SIDES, { default: 20, ...is('check', 'high', 'under') }),
    skill: field.optional(
      field.name('Skill', { blank: 'None', help: 'Its bonus is read from the character’s sheet.', ...checked }),
    ),
    ability: field.optional(
      field.oneOf('Without the skill, add the modifier of', ABILITIES, { blank: 'Nothing', ...checked }),
    ),
  },
  'How it ends': {
    ends: field.oneOf('It ends', ENDINGS, { default: 'once' }),
    total: formula('Progress needed', '100', is('ends', 'progress')),
    gain: formula('Progress on a success', '10', is('ends', 'progress')),
    failureGain: formula('Progress on a failure', '', is('ends', 'progress')),
    successes: formula('Successes needed', '3', is('ends', 'tally')),
    failures: formula('Failures that end it', '3', { ...is('ends', 'tally'), help: 'Leave it empty for no limit.' }),
    onSuccess: field.group('On success', rewardFields, is('ends', 'progress', 'tally')),
    onFailure: field.group('On failure', rewardFields, is('ends', 'tally')),
  },
  'Results of each check': {
    bands: field.list(
      'Result bands',
      'band',
      {
        name: field.name('Name'),
        from: field.optional(field.number('Margin, at least', -1000, 1000, { blank: 'Anything lower' })),
        risk: field.number('Complication, in %', 0, 100, { default: 0 }),
        ...rewardFields,
      },
      {
        help: 'The margin is how far the check beat its target. 0 or more is a success. The highest band reached applies.',
      },
    ),
    complications: field.list('Complications', 'complication', {
      name: field.name('Name'),
      weight: field.number('Relative chance', 1, 100, { default: 1 }),
      ...rewardFields,
    }),
  },
  Tables: {
    tables: field.list(
      'Your tables',
      'table',
      {
        ...rowFields,
        rows: field.list('Rows', 'row', {
          from: field.number('From', -1_000_000, 1_000_000_000),
          value: formula('Value', '0'),
        }),
      },
      {
        help: 'A table named “weeks” is read in a formula as weeks(price). It gives the value of the last row reached.',
      },
    ),
  },
}

export const definitionFields = {
  ...SECTIONS['What it is'],
  ...SECTIONS['Time and cost'],
  ...SECTIONS['The check'],
  ...SECTIONS['How it ends'],
  ...SECTIONS['Results of each check'],
  ...SECTIONS.Tables,
}
export const definitionSchema = z.strictObject(definitionFields)
export type Definition = z.infer<typeof definitionSchema>
export const aimOf = ({ makes, aim }: Definition) => (makes ? 'make' : aim)
export const isDeal = (definition: Definition) => ['buy', 'sell'].includes(aimOf(definition))
export type Band = Definition['bands'][number]
