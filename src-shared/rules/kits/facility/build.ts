import { z } from 'zod'
import { money, named, say } from '../../../core/phrase'
import { formatWork, WORK_DAY } from '../../../core/work-time'
import type { Activity } from '../../model/activity'
import { pay } from '../../model/effects'
import { linkTo } from '../../model/links'
import { noStateSchema, stored, type NoState } from '../../model/stored'
import { nameSchema, wholeNumber } from '../../model/world'
import { isCrew } from './staff'

const orderSchema = z.strictObject({ size: wholeNumber(1, 1000), called: nameSchema })

const jobSchema = z.strictObject({
  facility: linkTo('facilities'),
  size: stored.count,
  sizeName: z.string(),
  costCp: stored.cp,
  seconds: stored.seconds,
})

/** The builders are a crafter of their own, so the staff work on at the old size meanwhile. */
export const build: Activity<z.infer<typeof orderSchema>, z.infer<typeof jobSchema>, NoState> = {
  id: 'facility.build',
  name: 'Build or enlarge a facility',
  place: 'queue',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: noStateSchema,
  title: ({ size, called }) => `${size === 1 ? 'Build' : 'Enlarge'}: ${called}`,
  prepare({ crafter, queued }, { size }) {
    if (!isCrew(crafter) || !crafter.builds) return { refusal: 'Only a facility’s builders can do that.' }
    const { facility } = crafter
    const goal = facility.sizes[size - 1]
    if (!goal) return { refusal: `${facility.name} has no larger size. Edit it to add one.` }
    if (size <= facility.size) return { refusal: `${facility.name} is that large already.` }
    if (size > facility.size + 1)
      return queued().some((other) => other.crafter === crafter.id && other.order.size === size - 1)
        ? { wait: 'the size before it' }
        : { refusal: `${facility.name} must first reach the size before that.` }
    const { name: sizeName, costCp, days } = goal
    return { job: { facility: facility.id, size, sizeName, costCp, seconds: days * WORK_DAY } }
  },
  initial: () => ({}),
  figures: ({ sizeName, costCp, seconds }) => [
    { label: 'Size', value: sizeName, workings: [] },
    { label: 'Time', value: formatWork(seconds, 'day'), workings: [], source: { key: 'seconds', unit: 'work' } },
    { label: 'Cost', value: money(costCp), workings: [], source: { key: 'costCp', unit: 'money' } },
  ],
  start: ({ costCp, seconds }) => ({ effects: [pay(costCp, 'Building work')], seconds }),
  resolve: ({ facility, size, sizeName, seconds }) => ({
    seconds,
    effects: [
      {
        ...({ kind: 'edit', collection: 'facilities', id: facility, path: ['size'], action: 'set' } as const),
        value: size,
        text: say`${named(facility)} is ${size === 1 ? 'built' : `enlarged to “${sizeName}”`}`,
      },
    ],
    finish: { result: 'worked', text: 'Built' },
    tell: () => ({ text: `Built for ${formatWork(seconds, 'day')}`, workings: [] }),
  }),
}
