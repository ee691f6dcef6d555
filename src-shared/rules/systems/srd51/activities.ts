import { z } from 'zod'
import { line, money, named, say } from '../../../core/phrase'
import type { Activity } from '../../model/activity'
import { itemFields, itemProduct, itemTitle } from '../../model/catalog'
import { costAt, fractionText } from '../../kits/d20/materials'
import { field, findRow } from '../../model/fields'
import { byPrice, helpersField, toolField, toolNeed, TRAINING, unmet } from '../../kits/fifth/crew'
import { labour, labourOf, type Labour, type State } from '../../kits/fifth/labour'
import { proficiencySheet, TOOLS } from '../../kits/fifth/sheet'
import { daysText, MOST_DAYS } from '../../model/stints'
import { readSheet } from '../../model/system'
import { rulings, type Rules } from './rules'

type Downtime<Schema extends z.ZodType> = Activity<z.infer<Schema>, Labour, State, Rules>

function covered(rules: Rules, work: keyof Rules['covers']) {
  const { name, dailyCp } = findRow(rules.lifestyles, rules.covers[work])!
  const text = say`The work covers ${money(dailyCp)} a day of lifestyle (${name.toLowerCase()})`
  return { upkeepCp: dailyCp, line: line(text, rulings.upkeep) }
}

const craftOrder = z.strictObject({ ...itemFields, tool: toolField, helpers: helpersField('Other crafters') })

export const craft: Downtime<typeof craftOrder> = {
  ...labour,
  id: 'srd51.craft',
  name: 'Craft an item',
  purpose: 'make',
  product: itemProduct(),
  order: craftOrder,
  title: (order) => itemTitle(order),
  prepare(view, order) {
    const { rules } = view
    const { priceCp, timeLine, work } = byPrice(order, rules.dayCp, rulings.batch)
    const living = covered(rules, 'crafting')
    return (
      unmet(view, order.helpers, toolNeed(order.tool)) ??
      labourOf({
        ...work,
        helpers: order.helpers,
        materialsCp: costAt(priceCp, rules.materials),
        upkeepCp: living.upkeepCp,
        workings: {
          time: [timeLine, living.line],
          materials: [line(say`${fractionText(rules.materials)} of ${money(priceCp)}`)],
        },
      })
    )
  },
}

const trainOrder = z.strictObject({
  tool: field.optional(field.oneOf('Tool', TOOLS, { blank: 'A language instead' })),
  language: field.name('Language', { default: 'Elvish', when: ({ values }) => !values.tool }),
  teacher: field.flag('Has a teacher', { default: true }),
})
const subjectOf = ({ tool, language }: z.infer<typeof trainOrder>) => (tool ? TOOLS[tool].toLowerCase() : language)

export const train: Downtime<typeof trainOrder> = {
  ...labour,
  id: TRAINING,
  teaches: true,
  name: 'Learn a tool or language',
  purpose: 'other',
  order: trainOrder,
  title: (order) => `Learn ${subjectOf(order)}`,
  prepare({ rules, crafter }, order) {
    const { tools, languages } = readSheet(proficiencySheet, crafter)
    const known = order.tool
      ? tools.includes(order.tool)
      : languages.some(({ name }) => name.toLowerCase() === order.language.toLowerCase())
    if (known) return { refusal: say`${named(crafter.id)} already knows ${subjectOf(order)}.` }
    if (!order.teacher) return { refusal: 'Training needs a teacher.' }
    return labourOf({
      days: rules.trainingDays,
      dailyCp: rules.trainingCp,
      finish: { result: 'trained', text: 'Learned' },
      reward: [
        {
          kind: 'edit',
          collection: 'characters',
          id: crafter.id,
          path: ['data', proficiencySheet.key, order.tool ? 'tools' : 'languages'],
          action: 'append',
          value: order.tool ?? { name: order.language },
          text: say`${named(crafter.id)} now knows ${subjectOf(order)}`,
        },
      ],
    })
  },
}

const daysField = field.number('Days', 1, MOST_DAYS, { default: 7 })
const researchOrder = z.strictObject({ subject: field.name('Subject', { default: 'Old lore' }), days: daysField })

export const research: Downtime<typeof researchOrder> = {
  ...labour,
  id: 'srd51.research',
  teaches: true,
  name: 'Research',
  purpose: 'other',
  order: researchOrder,
  title: ({ subject }) => `Research: ${subject}`,
  prepare: ({ rules }, { days }) =>
    labourOf({ days, dailyCp: rules.researchCp, finish: { result: 'researched', text: 'Researched' } }),
}

const professionOrder = z.strictObject({
  days: daysField,
  organisation: field.flag('Works within an organisation', { help: 'Such as a temple or a guild.' }),
  performs: field.flag('Performs', { help: 'Needs proficiency in Performance.' }),
})

export const profession: Downtime<typeof professionOrder> = {
  ...labour,
  id: 'srd51.profession',
  name: 'Practise a profession',
  purpose: 'other',
  order: professionOrder,
  title: ({ days }) => `Practise a profession (${daysText(days)})`,
  prepare(view, { days, organisation, performs }) {
    const living = covered(view.rules, performs ? 'performance' : organisation ? 'organisation' : 'profession')
    return (
      unmet(view, [], { words: 'proficiency in Performance', met: (sheet) => !performs || sheet.performance }) ??
      labourOf({
        days,
        upkeepCp: living.upkeepCp,
        finish: { result: 'worked', text: 'Worked' },
        workings: { time: [living.line], materials: [] },
      })
    )
  },
}
