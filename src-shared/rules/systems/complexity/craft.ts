import { z } from 'zod'
import { checkLine, rollCheck, sumOf, type Check } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line, money, say } from '../../../core/phrase'
import { formatWork } from '../../../core/work-time'
import { masterworkProduct } from '../../kits/d20/materials'
import { modifiersBonus, type Activity, type Resolution } from '../../model/activity'
import { afterOne, goodsProgress, batchShape, madeField, tooManyMade } from '../../model/batch'
import { itemTitle } from '../../model/catalog'
import { knowsCraft, outOfReach } from '../../kits/d20/skill'
import { pay, payMaterials, type Effect } from '../../model/effects'
import { stored } from '../../model/stored'
import { figures, jobSchema, orderSchema, prepare, ruinCost, type Job, type Order } from './job'
import { rulings, type Rules } from './rules'

const stateSchema = z.strictObject({ made: stored.count, supplied: z.boolean() })
type State = z.infer<typeof stateSchema>
const FRESH: State = { made: 0, supplied: false }

function succeed(job: Job, state: State, check: Check): Resolution<State> {
  const halvings = Math.min(Math.floor(check.margin / job.halvingMargin), job.mostHalvings)
  const seconds = Math.ceil(job.unitSeconds / 2 ** halvings)
  const shortened = () =>
    say`Beat the DC by ${check.margin}, so it took 1/${2 ** halvings} of ${formatWork(job.unitSeconds)}`
  return {
    seconds,
    effects: [{ kind: 'item', item: job.item }],
    ...afterOne(job, state, FRESH, { result: 'made', text: 'Made' }),
    tell: () => ({
      text: `Succeeded, in ${formatWork(seconds)} of work`,
      workings: [checkLine(check), ...(halvings > 0 ? [line(shortened(), rulings.onlySuccessIsShort)] : [])],
    }),
  }
}

function explode({ reflex, damageDie }: NonNullable<Job['explosion']>, saveDc: number, dice: Dice) {
  const save = rollCheck(dice, { label: 'Reflex save', modifiers: [{ label: 'Reflex', amount: reflex }], dc: saveDc })
  const saved = save.die === 20 || (save.die !== 1 && save.margin >= 0)
  return { save, damage: saved ? 0 : dice.roll({ sides: damageDie, label: 'Fire damage' }) }
}

function fail(job: Job, state: State, check: Check, dice: Dice): Resolution<State> {
  const miss = -check.margin
  const ruined = miss >= job.ruinMargin
  const blast =
    job.explosion && miss >= job.explosion.margin
      ? { ...job.explosion, ...explode(job.explosion, job.saveDc, dice) }
      : null
  const effects: Effect[] = []
  if (blast?.damage) effects.push({ kind: 'damage', amount: blast.damage, reason: 'fire' })
  if (ruined) effects.push(payMaterials(ruinCost(job), 'Ruined materials'))
  if (blast) effects.push(pay(job.laboratoryCp, 'A new laboratory'))
  return {
    seconds: job.unitSeconds,
    effects,
    failed: true,
    keepsMaterials: true,
    outcomes: [...(ruined ? ['Materials ruined'] : []), ...(blast ? ['Laboratory lost'] : [])],
    next: { ...state, supplied: true },
    tell: () => ({
      text: blast ? 'Failed, and the laboratory exploded' : ruined ? 'Failed, and ruined materials' : 'Failed',
      workings: [
        checkLine(check),
        line(`Missed by ${miss}: ${formatWork(job.unitSeconds)} lost`),
        ...(ruined
          ? [line(say`A miss by ${job.ruinMargin} or more ruins ${money(ruinCost(job))} of the materials`)]
          : []),
        ...(blast
          ? [
              checkLine(blast.save, 'Reflex save'),
              line(
                blast.damage ? `Burned: d${blast.damageDie} ${blast.damage} fire damage` : 'Unhurt',
                rulings.laboratory,
              ),
            ]
          : []),
      ],
    }),
  }
}

const underWayFields = z.strictObject({ made: madeField })

export const craft: Activity<Order, Job, State, Rules> = {
  id: 'complexity.craft',
  countsWeeks: true,
  knowsCraft,
  name: 'Craft an item',
  place: 'queue',
  purpose: 'make',
  product: masterworkProduct,
  order: orderSchema,
  job: jobSchema,
  state: stateSchema,
  bonus: modifiersBonus,
  title: (order) => itemTitle(order, order.masterwork ? ['Masterwork'] : []),
  prepare,
  figures,
  initial: () => FRESH,
  obstacle: (job) => outOfReach(job.dc, sumOf(job.modifiers), job.take10),
  start: (job, state) => ({
    effects: state.supplied ? [] : [payMaterials(job.materialsCp)],
    seconds: job.unitSeconds,
    mayEndEarly: job.mostHalvings > 0 && 20 + sumOf(job.modifiers) >= job.dc + job.halvingMargin,
  }),
  resolve(job, state, dice) {
    const { modifiers, dc } = job
    const check = rollCheck(dice, {
      label: 'Craft check',
      modifiers,
      dc,
      take: job.take10 ? 10 : null,
      canTake10: true,
    })
    return check.margin >= 0 ? succeed(job, state, check) : fail(job, state, check, dice)
  },
  progress: (job, state) => goodsProgress(job, state, job.item.quantity ?? 1),
  shape: (job, state) => batchShape(job, state, FRESH),
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made } = underWayFields.parse(entered)
      return tooManyMade(job, made) ?? { state: { ...FRESH, made }, usedCp: made * job.materialsCp }
    },
  },
}
