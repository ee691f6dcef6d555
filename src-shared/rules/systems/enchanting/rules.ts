// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import { z } from 'zod'
import { GP } from '../../../core/money'
import { HOUR } from '../../../core/work-time'
import { fractionRule } from '../../kits/d20/materials'
import { field } from '../../model/fields'

export const rulings = {
  curse: {
    id: 'enchanting.curse',
    title: 'A curse is your secret',
    text: 'Players see a cursed item as a success. So the check is always rolled out of their sight, and they are told only whether an item came of it.',
  },
  oneADay: {
    id: 'enchanting.oneADay',
    title: 'The next item waits for morning',
    text: 'Once a check is made, the crafter does no more magical work that day. Other jobs may use the hours that are left.',
  },
  smallItems: {
    id: 'enchanting.smallItems',
    title: 'A cheap potion or scroll cannot be hurried',
    text: 'It already has a short time of its own. Hurrying changes neither that nor its DC.',
  },
  baseSurvives: {
    id: 'enchanting.baseSurvives',
    title: 'A failure spares the base item',
    text: 'The time and the materials are lost, but the weapon, armour or item being improved stays as it was.',
  },
}

const hours = (label: string, count: number, more = {}) =>
  field.work(label, { default: count * HOUR, largest: 'hour', ...more })

export const rulesSchema = z.strictObject({
  materials: fractionRule('Cost, as a part of the base price', 1, 2),
  stepCp: field.money('Base price for each step of work', { default: 1000 * GP, positive: true }),
  stepSeconds: hours('A step takes', 8),
  hurriedSeconds: hours('A hurried step takes', 4),
  small: field.group(
    'A cheap potion or scroll',
    { mostCp: field.money('Base price, at most', { default: 250 * GP }), seconds: hours('Takes', 2) },
    { ruling: rulings.smallItems },
  ),
  hoursPerDay: field.number('Maximum hours of work a day', 1, 24, { default: 8, ruling: rulings.oneADay }),
  hoursWhileAway: field.number('Hours on a day of adventuring', 0, 24, { default: 2 }),
  oneAtATime: field.flag('One item at a time, and one a day', { default: true, ruling: rulings.oneADay }),
  baseDc: field.number('DC, before the caster level', 0, 100, { default: 5 }),
  missingDc: field.number('Each missing prerequisite adds to the DC', 0, 100, { default: 5 }),
  hurryDc: field.number('Hurrying adds to the DC', 0, 100, { default: 5 }),
  curseMargin: field.number('A miss by this much curses the item', 1, 100, { default: 5, ruling: rulings.curse }),
})
export type Rules = z.infer<typeof rulesSchema>
