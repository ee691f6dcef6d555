import { z } from 'zod'
import { checkLine, sumOf } from '../../../core/checks'
import { costShare, type Cp } from '../../../core/money'
import { line, money, say } from '../../../core/phrase'
import { formatWork } from '../../../core/work-time'
import { modifiersBonus, type Activity } from '../../model/activity'
import { outOfReach } from '../../kits/d20/skill'
import { pay, type Effect } from '../../model/effects'
import { field } from '../../model/fields'
import { stored } from '../../model/stored'
import type { Rules } from './rules'
import { dataSheetSchema, gadgetSheet, PROTOTYPE } from './sheets'
import { checkFigures, costFigure, rollTinkering, tinkering, tinkeringSchema, workFigure } from './workbench'

const orderSchema = z.strictObject({ gadget: field.name('Gadget'), ...dataSheetSchema.shape })

const jobSchema = tinkeringSchema.extend({
  item: stored.item,
  retrySeconds: stored.seconds,
  costCp: stored.cp,
  retryCp: stored.cp,
  buildCostCp: stored.cp,
  buildPercent: z.number(),
})
export type BuildJob = z.infer<typeof jobSchema>
const stateSchema = z.strictObject({ retrying: z.boolean() })
type State = z.infer<typeof stateSchema>

export const prototypeCost = (buildCostCp: Cp, rules: Rules) => costShare(buildCostCp, rules.buildPercent, 100)

const secondsOf = (job: BuildJob, { retrying }: State) => (retrying ? job.retrySeconds : job.seconds)

const underWayFields = z.strictObject({
  retrying: field.flag('The first check has failed', { help: 'Its cost is paid, and only retries are left.' }),
})

export const build: Activity<z.infer<typeof orderSchema>, BuildJob, State, Rules> = {
  id: 'prototype.build',
  name: 'Build a prototype',
  place: 'queue',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  title: ({ gadget }) => `${gadget} (prototype)`,
  prepare({ rules, crafter }, { gadget, ...design }) {
    const costCp = prototypeCost(design.buildCostCp, rules)
    const data = { [gadgetSheet.key]: { design, charges: rules.charges } }
    return {
      job: {
        ...tinkering(crafter, 'dex', design.buildDc, design.buildDc * rules.buildSeconds),
        item: { name: gadget, valueCp: costCp, traits: [PROTOTYPE], data },
        retrySeconds: rules.retrySeconds,
        costCp,
        retryCp: design.partsKitCp,
        buildCostCp: design.buildCostCp,
        buildPercent: rules.buildPercent,
      },
    }
  },
  initial: () => ({ retrying: false }),
  obstacle: (job) => outOfReach(job.dc, sumOf(job.modifiers), false),
  figures: (job) => [
    ...checkFigures(job, line('The Build DC')),
    {
      ...workFigure('Time', 'seconds', job.seconds, [
        line('It goes by the Build DC'),
        line(`Each retry takes ${formatWork(job.retrySeconds, 'hour')} more`),
      ]),
      also: [{ key: 'retrySeconds', unit: 'work', label: 'Time for each retry' }],
    },
    costFigure('Cost', 'costCp', job.costCp, [
      line(say`${job.buildPercent}% of ${money(job.buildCostCp)}, paid when the time is worked`),
    ]),
    costFigure('Each retry', 'retryCp', job.retryCp, [line('The price of a parts kit')]),
  ],
  start: (job, state) => ({ effects: [], seconds: secondsOf(job, state) }),
  resolve(job, state, dice) {
    const check = rollTinkering(job, dice)
    const failed = check.margin < 0
    const effects: Effect[] = [state.retrying ? pay(job.retryCp, 'Parts for a retry') : pay(job.costCp, 'Build cost')]
    return {
      seconds: secondsOf(job, state),
      effects: failed ? effects : [...effects, { kind: 'item', item: job.item }],
      failed,
      ...(failed ? { next: { retrying: true } } : { finish: { result: 'made', text: 'Built' } }),
      tell: () => ({ text: failed ? 'Failed' : 'Succeeded', workings: [checkLine(check)] }),
    }
  },
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const state = underWayFields.parse(entered)
      return { state, usedCp: state.retrying ? job.costCp : 0 }
    },
  },
}
