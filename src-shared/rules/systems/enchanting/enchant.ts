import { z } from 'zod'
import { checkLine, rollCheck } from '../../../core/checks'
import { line } from '../../../core/phrase'
import { HOUR } from '../../../core/work-time'
import { ANY_CHECK_MEETS, modifiersBonus, type Activity } from '../../model/activity'
import {
  afterOne,
  batchProgress,
  batchShape,
  countedSchema,
  madeField,
  tooManyMade,
  type Counted,
} from '../../model/batch'
import { itemProduct, itemTitle } from '../../model/catalog'
import { pay, payMaterials, type Effect } from '../../model/effects'
import { readSheet } from '../../model/system'
import { figures, jobSchema, prepare, type Job } from './job'
import { ENCHANT, orderSchema, type Order } from './order'
import { rulings, type Rules } from './rules'
import { casterSheet, magicSheet } from './sheets'

const FRESH: Counted = { made: 0 }

export const CURSED = 'Cursed item'
const CURSE_NOTE = 'Cursed in the making. Choose its curse.'

function made({ item, onBase, itemId, base, bought, materialsCp }: Job, piece: number, cursed: boolean): Effect[] {
  const data = { ...item.data, [magicSheet.key]: { ...item.data?.[magicSheet.key], piece } }
  const replaced = base
    ? Array<Effect>(base.pieces).fill({ kind: 'consume', item: itemId!, reason: 'Enchanted', asBase: true })
    : []
  const costCp = materialsCp + (base?.costCp ?? bought?.cp ?? 0)
  const warning: Effect[] = cursed
    ? [{ kind: 'note', text: `${item.name} is cursed. The players think it sound.`, gmOnly: true }]
    : []
  return [
    ...replaced,
    { kind: 'item', item: { ...item, data, costCp, ...(cursed && { secret: { note: CURSE_NOTE } }) }, onBase },
    ...warning,
  ]
}

/** A failure does not harm the base item, so one that was bought is kept. */
const baseLeftOver = ({ bought, item: { kind } }: Job): Effect[] =>
  bought
    ? [
        {
          kind: 'item',
          item: { name: bought.name, kind, valueCp: bought.cp, costCp: bought.cp, traits: ['Masterwork'] },
        },
      ]
    : []

const underWayFields = z.strictObject({ made: madeField })

export const enchant: Activity<Order, Job, Counted, Rules> = {
  id: ENCHANT,
  name: 'Make a magic item',
  place: 'queue',
  purpose: 'make',
  product: itemProduct(),
  secretCheck: {
    order: { missing: () => 0, take10: () => false },
    job: {
      dc: () => ANY_CHECK_MEETS,
      take10: () => false,
      curseMargin: () => 1,
      workings: (workings) => ({ ...workings, dc: [] }),
    },
  },
  order: orderSchema,
  job: jobSchema,
  state: countedSchema,
  bonus: modifiersBonus,
  knowsCraft: (_view, _order, person) => readSheet(casterSheet, person).bonus > 0,
  title: (order) => itemTitle(order),
  pace: ({ adventuring }, rules) => ({
    mostPerDay: rules.hoursPerDay * HOUR,
    whileAway: adventuring ? rules.hoursWhileAway * HOUR : 0,
    oneAtATime: rules.oneAtATime,
  }),
  prepare,
  figures,
  initial: () => FRESH,
  start: (job) => ({
    effects: [payMaterials(job.materialsCp), ...(job.bought ? [pay(job.bought.cp, 'Base item')] : [])],
    seconds: job.seconds,
  }),
  resolve(job, state, dice) {
    const check = rollCheck(dice, {
      label: 'Spellcraft check',
      modifiers: job.modifiers,
      dc: job.dc,
      take: job.take10 ? 10 : null,
      canTake10: true,
      concealed: true,
      margins: [1 - job.curseMargin, 0],
    })
    const cursed = check.margin <= -job.curseMargin
    const lost = check.margin < 0 && !cursed
    // The finish and the cover are public, so neither tells a cursed item from a sound one.
    const seen = lost ? 'Failed, and lost the materials' : 'Succeeded'
    const finish = lost ? { result: 'lost', text: 'Not made' } : { result: 'made', text: 'Made' }
    return {
      seconds: job.seconds,
      effects: lost ? baseLeftOver(job) : made(job, state.made, cursed),
      failed: lost,
      outcomes: cursed ? [CURSED] : lost ? ['Materials lost'] : [],
      ...afterOne(job, state, FRESH, job.quantity > 1 ? { ...finish, text: 'Finished the batch' } : finish),
      tell: () => ({
        text: cursed ? 'Made a cursed item, which seems sound' : seen,
        workings: [checkLine(check), ...(cursed ? [line(`Missed by ${-check.margin}`, rulings.curse)] : [])],
        cover: { text: seen, workings: [line('The GM rolled the check', rulings.curse)] },
      }),
    }
  },
  progress: (job, state) => batchProgress(job, state, 'tried'),
  shape: (job, state) => batchShape(job, state, FRESH),
  underWay: {
    fields: underWayFields,
    state(job, entered) {
      const { made } = underWayFields.parse(entered)
      return tooManyMade(job, made) ?? { state: { made }, usedCp: made * (job.materialsCp + (job.bought?.cp ?? 0)) }
    },
  },
}
