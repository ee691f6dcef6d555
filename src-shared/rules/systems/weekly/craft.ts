import { z } from 'zod'
import { line, money, say } from '../../../core/phrase'
import { WORK_DAY } from '../../../core/work-time'
import { knowsCraft } from '../../kits/d20/skill'
import type { Activity, Refusal, Situation } from '../../model/activity'
import { itemFields, itemTitle } from '../../model/catalog'
import {
  costAt,
  fractionText,
  masterworkFields,
  masterworkPrice,
  masterworkProduct,
  NO_MASTERWORK_PRICE,
} from '../../kits/d20/materials'
import type { Effect } from '../../model/effects'
import { field, findRow, rowOptions, type FieldContext } from '../../model/fields'
import { brokenItem, itemOptions, otherRepairOf } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { crewFields, prepareCrew } from './crew'
import { jobSchema, paceFields, progressMachine, type Job, type State } from './progress'
import { rulings, type Rules } from './rules'

const SET_BY_GM = 'gm'
const ALCHEMICAL = ['acid', 'alchemicalFire', 'antitoxin']

const dcFields = {
  category: field.pick(
    'Item category',
    (context) => [...rowOptions('categories')(context), { value: SET_BY_GM, label: 'A trap, or another DC' }],
    { default: 'typical' },
  ),
  points: field.number('Armour bonus or strength rating', 0, 50, {
    default: 0,
    when: ({ rules, values }: FieldContext) =>
      Boolean(findRow((rules as Rules).categories, String(values.category))?.perPoint),
  }),
  dc: field.number('DC', 1, 200, { default: 20, when: ({ values }) => values.category === SET_BY_GM }),
}
const workFields = { ...paceFields, ...crewFields }
type CommonOrder = z.output<z.ZodObject<typeof dcFields & typeof workFields>>

function findDc(rules: Rules, order: CommonOrder) {
  if (order.category === SET_BY_GM) return { dc: order.dc, text: `Set by the GM: DC ${order.dc}` }
  const row = findRow(rules.categories, order.category)
  if (!row) return null
  const more = row.perPoint * order.points
  return { dc: row.dc + more, text: `${row.name}: DC ${row.dc}${more > 0 ? ` + ${more}` : ''}` }
}

type Goal = Pick<Job, 'quantity' | 'goalCp' | 'materialsCp' | 'masterworkGoalCp' | 'reward' | 'finish'> & {
  workings: Pick<Job['workings'], 'goal' | 'materials'>
}

function prepareWork(view: Situation<Rules>, order: CommonOrder, goal: Goal): { job: Job } | Refusal {
  const { rules } = view
  const found = findDc(rules, order)
  if (!found) return { refusal: 'The house rules have no such item category. Choose another.' }
  const craft = order.craft === 'any' && ALCHEMICAL.includes(order.category) ? 'alchemy' : order.craft
  const people = prepareCrew(view, { ...order, craft })
  if ('refusal' in people) return people
  const { hasteDc, masterworkDc, progressCp, ruinMargin, ruined } = rules
  const masterwork = [line(say`${fractionText(rules.materials)} of ${money(goal.masterworkGoalCp)}`)]
  return {
    job: {
      haste: order.haste,
      ...people.crew,
      ...goal,
      daily: order.daily,
      dc: found.dc,
      masterworkMaterialsCp: costAt(goal.masterworkGoalCp, rules.materials),
      dayOfWork: WORK_DAY,
      hasteDc,
      masterworkDc,
      progressCp,
      ruinMargin,
      ruined,
      workings: { ...goal.workings, dc: [line(found.text)], masterwork },
    },
  }
}

const craftOrder = z.strictObject({ ...itemFields, ...dcFields, ...masterworkFields, ...workFields })

export const craft: Activity<z.infer<typeof craftOrder>, Job, State, Rules> = {
  ...progressMachine,
  id: 'weekly.craft',
  countsWeeks: true,
  knowsCraft,
  name: 'Craft an item',
  purpose: 'make',
  product: masterworkProduct,
  order: craftOrder,
  title: (order) => itemTitle(order, order.masterwork ? ['Masterwork'] : []),
  prepare(view, order) {
    const masterworkGoalCp = masterworkPrice(view.rules, order)
    if (masterworkGoalCp === null) return NO_MASTERWORK_PRICE
    const { item: name, kind, per, priceCp, quantity } = order
    const item = {
      name,
      kind,
      quantity: per,
      valueCp: priceCp + masterworkGoalCp,
      traits: order.masterwork ? ['Masterwork'] : [],
    }
    return prepareWork(view, order, {
      quantity,
      goalCp: priceCp,
      materialsCp: costAt(priceCp, view.rules.materials),
      masterworkGoalCp,
      reward: [{ kind: 'item', item }],
      finish: { result: 'made', text: 'Made' },
      workings: { goal: [], materials: [line(say`${fractionText(view.rules.materials)} of ${money(priceCp)}`)] },
    })
  },
}

const unlisted = ({ values }: FieldContext) => !values.itemId

const repairOrder = z.strictObject({
  itemId: field.optional(
    field.pick(
      'Broken item',
      itemOptions((item) => item.broken),
      {
        blank: 'One that is not listed',
      },
    ),
  ),
  item: field.name('Item', { default: 'Item', when: unlisted }),
  priceCp: field.money('Price when undamaged', { default: 0, when: unlisted }),
  ...dcFields,
  ...workFields,
})

const repairJobSchema = jobSchema.extend({ itemId: linkTo('items').optional() })

export const repair: Activity<z.infer<typeof repairOrder>, z.infer<typeof repairJobSchema>, State, Rules> = {
  ...progressMachine,
  id: 'weekly.repair',
  countsWeeks: true,
  knowsCraft,
  name: 'Repair an item',
  purpose: 'repair',
  order: repairOrder,
  job: repairJobSchema,
  title: (order, world) => `Repair: ${world.items[order.itemId ?? '']?.name ?? order.item}`,
  prepare(view, order) {
    const listed = order.itemId === null ? null : brokenItem(view.world, order.itemId)
    if (listed && 'refusal' in listed) return listed
    const rival = listed && otherRepairOf(view, listed)
    if (rival) return rival
    const priceCp = listed?.valueCp ?? order.priceCp
    const cp = costAt(priceCp, view.rules.repair)
    if (cp === 0)
      return {
        refusal: 'A repair goes by the item’s price. Give the item one.',
        ...(listed && { remedy: { edit: listed.id } }),
      }
    const part = say`${fractionText(view.rules.repair)} of ${money(priceCp)}`
    const mended: Effect[] = listed
      ? [
          {
            kind: 'edit',
            collection: 'items',
            id: listed.id,
            path: ['broken'],
            action: 'set',
            value: false,
            text: `${listed.name} is whole again`,
          },
        ]
      : []
    const work = prepareWork(view, order, {
      quantity: 1,
      goalCp: cp,
      materialsCp: cp,
      masterworkGoalCp: 0,
      reward: mended,
      finish: { result: 'repaired', text: 'Repaired' },
      workings: { goal: [line(part, rulings.repairGoal)], materials: [line(part)] },
    })
    return listed && 'job' in work ? { job: { ...work.job, itemId: listed.id } } : work
  },
  overtaken({ itemId }, world) {
    const item = itemId && brokenItem(world, itemId)
    return item && 'refusal' in item ? item : null
  },
}
