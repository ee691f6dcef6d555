import { z } from 'zod'
import { rollCheck, sumOf } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import type { Cp } from '../../../core/money'
import { money, type Line } from '../../../core/phrase'
import { formatWork, type Seconds } from '../../../core/work-time'
import type { Figure, Refusal, Situation, Wait } from '../../model/activity'
import { checkFigure } from '../../kits/d20/skill'
import { field } from '../../model/fields'
import { dcFigure, ITEM_GONE, itemOptions, otherWorkOn } from '../../model/item-work'
import { stored } from '../../model/stored'
import { ABILITIES, keyOf, type Ability, type Character, type Id, type World } from '../../model/world'
import type { Rules } from './rules'
import { prototypeOf, tinkerModifiers, type Prototype } from './sheets'

// What the activities on an existing prototype have in common.

export const prototypeField = field.pick(
  'Prototype',
  itemOptions((item) => prototypeOf(item)?.completed === false),
)

export const titled =
  (verb: string) =>
  ({ itemId }: { itemId: Id }, world: World) =>
    `${verb}: ${world.items[itemId]?.name ?? 'Prototype'}`

export function onPrototype<Job>(
  { world }: Situation<Rules>,
  itemId: Id,
  prepare: (prototype: Prototype) => { job: Job } | Wait | Refusal,
) {
  const item = world.items[itemId]
  if (!item) return ITEM_GONE
  const prototype = prototypeOf(item)
  if (!prototype)
    return { refusal: 'That is not a prototype. Give it a data sheet first.', remedy: { dataSheetOf: itemId } }
  return prototype.completed ? { refusal: 'It is a finished gadget, and no longer a prototype.' } : prepare(prototype)
}

export const SALVAGE = 'prototype.salvage'

/** For a project that works on the prototype itself, and would be wasted if that were taken apart meanwhile. */
export const onBench: typeof onPrototype = (view, itemId, prepare) =>
  onPrototype(view, itemId, (prototype) => {
    const prepared = prepare(prototype)
    return ('job' in prepared && otherWorkOn(view, prototype.item, ({ id }) => id === SALVAGE)) || prepared
  })

export const isQueued = (view: Situation<Rules>, activity: string, itemId: Id) =>
  view.queued().some((other) => other.activity === activity && other.order.itemId === itemId)

export const ALREADY_QUEUED: Refusal = { refusal: 'That is already queued.' }

/** One tinkering check, and the work that leads up to it. */
export const tinkeringSchema = z.strictObject({
  ability: keyOf(ABILITIES),
  modifiers: stored.modifiers,
  dc: z.number(),
  seconds: stored.seconds,
})
export type Tinkering = z.infer<typeof tinkeringSchema>

export const tinkering = (crafter: Character, ability: Ability, dc: number, seconds: Seconds): Tinkering => ({
  ability,
  modifiers: tinkerModifiers(crafter, ability),
  dc,
  seconds,
})

/** The second margin lets the odds tell a natural 20 from other successes. */
export const rollTinkering = ({ ability, modifiers, dc }: Tinkering, dice: Dice) =>
  rollCheck(dice, { label: `${ABILITIES[ability]} check`, modifiers, dc, margins: [0, 20 + sumOf(modifiers) - dc] })

export const checkFigures = (job: Tinkering, why: Line): Figure[] => [
  dcFigure(job.dc, [why]),
  checkFigure(job.modifiers, false),
]

export const workFigure = (label: string, key: string, seconds: Seconds, workings: Line[]): Figure => ({
  label,
  value: formatWork(seconds, 'hour'),
  workings,
  source: { key, unit: 'work' },
})

export const costFigure = (label: string, key: string, cp: Cp, workings: Line[]): Figure => ({
  label,
  value: money(cp),
  workings,
  source: { key, unit: 'money' },
})
