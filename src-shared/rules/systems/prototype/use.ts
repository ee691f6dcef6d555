import { compact, maxBy } from 'es-toolkit'
import { z } from 'zod'
import { checkLine, rollCheck } from '../../../core/checks'
import { line } from '../../../core/phrase'
import type { Activity } from '../../model/activity'
import type { Effect } from '../../model/effects'
import { setOnItem, setOnSheet, singleAttempt } from '../../model/item-work'
import { linkTo } from '../../model/links'
import { stored, type NoState } from '../../model/stored'
import { rulesSchema, type Rules } from './rules'
import { gadgetSheet } from './sheets'
import {
  checkFigures,
  onPrototype,
  prototypeField,
  rollTinkering,
  tinkering,
  tinkeringSchema,
  titled,
} from './workbench'

const orderSchema = z.strictObject({ itemId: prototypeField })
type Order = z.infer<typeof orderSchema>
const atTable = { ...singleAttempt, place: 'table', purpose: 'other', order: orderSchema } as const

type Glitch = Rules['glitches'][number]
const useSchema = z.strictObject({
  itemId: linkTo('items'),
  seconds: stored.seconds,
  charges: z.number(),
  hitPoints: z.number(),
  saveDc: z.number(),
  glitches: rulesSchema.shape.glitches,
})
type UseJob = z.infer<typeof useSchema>

export const ACTIVATES = 'It works'
const NO_GLITCH: Glitch = { from: 1, activates: true, bursts: false, condition: 'sound' }
const AFTERMATH = { sound: '', jammed: ', and jams', broken: ', and breaks' }

const glitchText = ({ activates, bursts, condition }: Glitch) =>
  `It ${activates ? 'works' : 'fails'}${bursts ? ', bursts' : ''}${AFTERMATH[condition]}`

export const use: Activity<Order, UseJob, NoState, Rules> = {
  ...atTable,
  id: 'prototype.use',
  name: 'Use a prototype',
  job: useSchema,
  title: titled('Use'),
  prepare: (view, { itemId }) =>
    onPrototype<UseJob>(view, itemId, ({ condition, charges, hitPoints, design }) => {
      if (condition === 'broken') return { refusal: 'It is broken, and must be repaired first.' }
      if (condition === 'jammed') return { refusal: 'It is jammed, and must be unjammed first.' }
      if (charges === 0) return { refusal: 'It has no charge, and must be recharged first.' }
      return { job: { itemId, seconds: 0, charges, hitPoints, saveDc: design.saveDc, glitches: view.rules.glitches } }
    }),
  figures: (job) => [
    { label: 'Charges', value: String(job.charges), workings: [] },
    {
      label: 'Glitch die',
      value: 'd20',
      workings: job.glitches.map((glitch) => line(`From ${glitch.from}: ${glitchText(glitch).toLowerCase()}`)),
      also: [
        { key: 'hitPoints', unit: 'number', label: 'Damage of a burst' },
        { key: 'saveDc', unit: 'number', label: 'Save DC' },
      ],
    },
  ],
  resolve(job, _, dice) {
    const margins = job.glitches.map(({ from }) => from)
    const check = rollCheck(dice, { label: 'Glitch die', modifiers: [], dc: 0, margins })
    const reached = job.glitches.filter(({ from }) => from <= Math.max(1, check.total))
    const glitch = maxBy(reached, ({ from }) => from) ?? NO_GLITCH
    const { activates, bursts, condition } = glitch
    const effects: Effect[] = setOnSheet(job.itemId, gadgetSheet, {
      charges: job.charges - 1,
      jammed: condition === 'jammed',
    })
    if (condition === 'broken') effects.push(setOnItem(job.itemId, ['broken'], true))
    if (bursts) effects.push({ kind: 'damage', amount: job.hitPoints, reason: 'piercing' })
    const burst = `Anyone within 5 feet takes ${job.hitPoints} piercing damage, or half on a DC ${job.saveDc} Dexterity save`
    return {
      seconds: 0,
      effects,
      failed: !activates,
      outcomes: compact([activates && ACTIVATES, bursts && 'Bursts', condition !== 'sound' && `Left ${condition}`]),
      finish: activates ? { result: 'activated', text: ACTIVATES } : { result: 'failed', text: 'It fails' },
      tell: () => ({
        text: glitchText(glitch),
        workings: [
          check.modifiers.length > 0 ? checkLine(check, 'Glitch die') : line(`Glitch die: d20 ${check.die}`),
          ...(bursts ? [line(burst)] : []),
        ],
      }),
    }
  },
}

const unjamSchema = tinkeringSchema.extend({ itemId: linkTo('items') })
type UnjamJob = z.infer<typeof unjamSchema>

export const unjam: Activity<Order, UnjamJob, NoState, Rules> = {
  ...atTable,
  id: 'prototype.unjam',
  name: 'Unjam a prototype',
  job: unjamSchema,
  title: titled('Unjam'),
  prepare: (view, { itemId }) =>
    onPrototype<UnjamJob>(view, itemId, ({ jammed, design }) =>
      jammed
        ? { job: { itemId, ...tinkering(view.crafter, 'wis', design.buildDc, 0) } }
        : { refusal: 'It is not jammed.' },
    ),
  figures: (job) => checkFigures(job, line('The Build DC')),
  resolve(job, _, dice) {
    const check = rollTinkering(job, dice)
    const failed = check.margin < 0
    const finish = failed ? { result: 'failed', text: 'Still jammed' } : { result: 'unjammed', text: 'Unjammed' }
    return {
      seconds: 0,
      effects: failed ? [] : setOnSheet(job.itemId, gadgetSheet, { jammed: false }),
      failed,
      finish,
      tell: () => ({ text: finish.text, workings: [checkLine(check)] }),
    }
  },
}
