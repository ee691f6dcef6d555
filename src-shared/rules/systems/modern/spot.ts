import { z } from 'zod'
import { checkLine, rollCheck } from '../../../core/checks'
import { line } from '../../../core/phrase'
import type { Activity } from '../../model/activity'
import { checkFigure } from '../../kits/d20/skill'
import { field } from '../../model/fields'
import { ITEM_GONE, itemOptions, setOnItem, singleAttempt } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored, type NoState } from '../../model/stored'
import { readSheet } from '../../model/system'
import { rulings, type Rules } from './rules'
import { deviceOf, FORGERY, skillSheet } from './sheets'

const orderSchema = z.strictObject({
  // Any item can be looked over. A shorter list would give the forgeries away.
  itemId: field.pick(
    'Item',
    itemOptions(() => true),
  ),
  familiarity: field.number('Conditions and familiarity', -20, 20, { default: 0, help: 'Added to the check.' }),
})

const jobSchema = z.strictObject({
  itemId: linkTo('items'),
  traits: z.array(z.string()),
  seconds: stored.seconds,
  modifiers: stored.modifiers,
  secret: z.strictObject({ dc: z.number().nullable() }).optional(),
})
type Job = z.infer<typeof jobSchema>

export const spotForgery: Activity<z.infer<typeof orderSchema>, Job, NoState, Rules> = {
  ...singleAttempt,
  id: 'modern.spotForgery',
  name: 'Spot a forgery',
  place: 'table',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  title: ({ itemId }, world) => `Look for forgery: ${world.items[itemId]?.name ?? 'Item'}`,
  prepare({ world, crafter }, { itemId, familiarity }) {
    const item = world.items[itemId]
    if (!item) return ITEM_GONE
    const modifiers = [{ label: 'Notice', amount: readSheet(skillSheet, crafter).notice }]
    if (familiarity !== 0) modifiers.push({ label: 'conditions', amount: familiarity })
    return {
      job: { itemId, traits: item.traits, seconds: 0, modifiers, secret: { dc: deviceOf(item).secret.noticeDc } },
    }
  },
  figures: ({ modifiers, secret }) => [
    {
      label: 'Notice DC',
      value: secret ? String(secret.dc ?? 'None: it is genuine') : 'Secret',
      workings: [line('The total of the forger’s check', rulings.secretNoticeDc)],
      source: { key: 'dc', unit: 'number' },
    },
    checkFigure(modifiers, false),
  ],
  resolve({ itemId, traits, modifiers, secret }, _, dice) {
    const dc = secret?.dc ?? null
    const check = rollCheck(dice, { label: 'Notice check', modifiers, dc: dc ?? 0 })
    const spotted = dc !== null && check.margin >= 0
    const text = spotted ? 'It is a forgery' : 'Nothing seems amiss'
    const truth = dc === null ? ', and it is genuine' : spotted ? '' : ', though it is a forgery'
    const exposed = { ...setOnItem(itemId, ['traits'], [FORGERY, ...traits].slice(0, 20)), onePiece: false }
    return {
      seconds: 0,
      effects: spotted && !traits.includes(FORGERY) ? [exposed] : [],
      finish: { result: spotted ? 'spotted' : 'unnoticed', text },
      tell: () => ({
        text: text + truth,
        workings: [checkLine(check)],
        cover: { text, workings: [checkLine({ ...check, dc: 0 })] },
      }),
    }
  },
}
