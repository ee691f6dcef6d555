import { z } from 'zod'
import { line, money, say, type Line } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { formatWork, WORK_DAY, type Seconds } from '../../../core/work-time'
import type { Activity, Situation } from '../../model/activity'
import { pay, type Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { ITEM_GONE, setOnItem, setOnSheet } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored } from '../../model/stored'
import { ABILITIES, abilityBonus, type Ability } from '../../model/world'
import { prototypeCost } from './build'
import { rulings, type Rules } from './rules'
import { gadgetSheet, PROTOTYPE } from './sheets'
import { ALREADY_QUEUED, costFigure, isQueued, onBench, prototypeField, titled, workFigure } from './workbench'

const orderSchema = z.strictObject({ itemId: prototypeField })

const jobSchema = z.strictObject({
  itemId: linkTo('items'),
  name: z.string(),
  traits: z.array(z.string()),
  designSeconds: stored.seconds,
  buildSeconds: stored.seconds,
  costCp: stored.cp,
  buildCostCp: stored.cp,
  workings: stored.workings('design', 'build', 'cost'),
})
type Job = z.infer<typeof jobSchema>
const stateSchema = z.strictObject({ designed: z.boolean() })
type State = z.infer<typeof stateSchema>

function phase({ crafter, rules }: Situation<Rules>, days: number, ability: Ability) {
  const saved = Math.max(0, abilityBonus(crafter, ability))
  const text = `${counted(days, 'day')} − ${saved} for ${ABILITIES[ability]}, and ${rules.shortestPhaseDays} at least`
  const seconds = Math.max(rules.shortestPhaseDays, days - saved) * WORK_DAY
  return { seconds, workings: [line(text, rulings.shortestPhase)] }
}

const intoGadget = ({ itemId, name, traits, costCp, buildCostCp }: Job): Effect[] => [
  ...setOnSheet(itemId, gadgetSheet, { completed: true, jammed: false, damage: 0 }),
  setOnItem(itemId, ['broken'], false),
  setOnItem(itemId, ['valueCp'], buildCostCp),
  { kind: 'edit', collection: 'items', id: itemId, path: ['costCp'], action: 'add', value: costCp },
  setOnItem(itemId, ['traits'], traits, `${name} is now a finished gadget`),
]

const inDays = (label: string, key: string, seconds: Seconds, workings: Line[]) => ({
  ...workFigure(label, key, seconds, workings),
  value: formatWork(seconds, 'day'),
})

const underWayFields = z.strictObject({ designed: field.flag('The design is finished') })

export const complete: Activity<z.infer<typeof orderSchema>, Job, State, Rules> = {
  id: 'prototype.complete',
  name: 'Complete a prototype',
  place: 'queue',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: stateSchema,
  title: titled('Complete'),
  prepare: (view, { itemId }) =>
    onBench(view, itemId, ({ item, design: { designDays, buildDays, buildCostCp } }) => {
      if (designDays === null || buildDays === null)
        return {
          refusal: 'Enter its design days and build days on the data sheet first.',
          remedy: { dataSheetOf: item.id },
        }
      if (isQueued(view, complete.id, itemId)) return ALREADY_QUEUED
      const [design, build] = [phase(view, designDays, 'int'), phase(view, buildDays, 'dex')]
      const paidCp = prototypeCost(buildCostCp, view.rules)
      const cost = [line(say`${money(buildCostCp)}, less the ${money(paidCp)} that the prototype took`)]
      return {
        job: {
          itemId,
          name: item.name,
          traits: item.traits.map((trait) => (trait === PROTOTYPE ? 'Gadget' : trait)),
          designSeconds: design.seconds,
          buildSeconds: build.seconds,
          costCp: buildCostCp - paidCp,
          buildCostCp,
          workings: { design: design.workings, build: build.workings, cost },
        },
      }
    }),
  initial: () => ({ designed: false }),
  overtaken: ({ itemId }, world) => (world.items[itemId] ? null : ITEM_GONE),
  figures: (job) => [
    inDays('Design', 'designSeconds', job.designSeconds, job.workings.design),
    inDays('Construction', 'buildSeconds', job.buildSeconds, job.workings.build),
    costFigure('Cost', 'costCp', job.costCp, job.workings.cost),
  ],
  start: (job, { designed }) =>
    designed
      ? { effects: [pay(job.costCp, 'The rest of the build cost')], seconds: job.buildSeconds }
      : { effects: [], seconds: job.designSeconds },
  resolve(job, { designed }) {
    const tell = () => ({
      text: designed ? 'Rebuilt it to last' : 'Finished the design',
      workings: [line('Any check for this phase is left to the GM')],
    })
    if (!designed) return { seconds: job.designSeconds, effects: [], next: { designed: true }, tell }
    return { seconds: job.buildSeconds, effects: intoGadget(job), finish: { result: 'made', text: 'Completed' }, tell }
  },
  progress: ({ designSeconds, buildSeconds }, { designed }) =>
    designed ? { share: designSeconds / (designSeconds + buildSeconds), text: 'Designed, and being rebuilt' } : null,
  underWay: { fields: underWayFields, state: (_, entered) => ({ state: underWayFields.parse(entered), usedCp: 0 }) },
}
