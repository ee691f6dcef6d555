import { z } from 'zod'
import { checkLine } from '../../../core/checks'
import { line } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { modifiersBonus, type Activity } from '../../model/activity'
import { pay } from '../../model/effects'
import { setOnItem, singleAttempt } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored, type NoState } from '../../model/stored'
import { rulings, type Rules } from './rules'
import { gadgetSheet } from './sheets'
import {
  ALREADY_QUEUED,
  checkFigures,
  costFigure,
  isQueued,
  onBench,
  prototypeField,
  rollTinkering,
  tinkering,
  tinkeringSchema,
  titled,
  workFigure,
} from './workbench'

const orderSchema = z.strictObject({ itemId: prototypeField })
const jobSchema = tinkeringSchema.extend({
  itemId: linkTo('items'),
  name: z.string(),
  costCp: stored.cp,
  charges: z.number(),
  criticalCharges: z.number(),
})
type Job = z.infer<typeof jobSchema>

export const recharge: Activity<z.infer<typeof orderSchema>, Job, NoState, Rules> = {
  ...singleAttempt,
  id: 'prototype.recharge',
  name: 'Recharge a prototype',
  place: 'queue',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  bonus: modifiersBonus,
  title: titled('Recharge'),
  prepare: (view, { itemId }) =>
    onBench<Job>(view, itemId, ({ item, design, condition, jammed, charges: held }) => {
      if (held > 0) return { refusal: 'It is already charged.' }
      if (isQueued(view, recharge.id, itemId)) return ALREADY_QUEUED
      if (condition === 'broken')
        return isQueued(view, 'prototype.repair', itemId)
          ? { wait: 'its repair' }
          : { refusal: 'It is broken, and must be repaired first.' }
      if (jammed) return { refusal: 'It is jammed, and must be unjammed first.' }
      const { rechargeDcChange, rechargeSeconds, charges, criticalCharges } = view.rules
      const check = tinkering(view.crafter, 'dex', design.buildDc + rechargeDcChange, rechargeSeconds)
      return { job: { ...check, itemId, name: item.name, costCp: design.rechargeKitCp, charges, criticalCharges } }
    }),
  figures: (job) => [
    ...checkFigures(job, line('The Build DC. A natural 20 always succeeds', rulings.rechargeDc)),
    workFigure('Each try takes', 'seconds', job.seconds, []),
    costFigure('Each try costs', 'costCp', job.costCp, [line('The price of a recharge kit')]),
  ],
  resolve(job, state, dice) {
    const check = rollTinkering(job, dice)
    const critical = check.die === 20
    const failed = !critical && check.margin < 0
    const charges = critical ? job.criticalCharges : job.charges
    const path = ['data', gadgetSheet.key, 'charges']
    const charged = setOnItem(job.itemId, path, charges, `${job.name} holds ${counted(charges, 'charge')}`)
    const bonus = critical ? [line(`A natural 20 gives ${counted(charges, 'charge')}`, rulings.secondCharge)] : []
    return {
      seconds: job.seconds,
      effects: [pay(job.costCp, 'Recharge kit'), ...(failed ? [] : [charged])],
      failed,
      outcomes: critical ? ['Extra charge'] : [],
      ...(failed ? { next: state } : { finish: { result: 'recharged', text: 'Recharged' } }),
      tell: () => ({ text: failed ? 'Failed' : 'Succeeded', workings: [checkLine(check), ...bonus] }),
    }
  },
}
