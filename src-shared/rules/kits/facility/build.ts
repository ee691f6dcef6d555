import { range } from 'es-toolkit'
import { z } from 'zod'
import { money } from '../../../core/phrase'
import { formatWork, WORK_DAY } from '../../../core/work-time'
import type { Activity } from '../../model/activity'
import { pay } from '../../model/effects'
import { linkTo, type Id } from '../../model/links'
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

export const buildingTitle = (name: string, size = 1) =>
  `${size === 1 ? 'Build' : 'Enlarge'} the ${name.replace(/^the /i, '')}`

const setting = (id: Id, key: string) => ({
  kind: 'edit' as const,
  collection: 'facilities' as const,
  id,
  path: [key],
  action: 'set' as const,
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
  title: ({ size, called }) => buildingTitle(called, size),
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
      // Of two sizes reached in one turn, it is still the one that the turn began with that is paid for.
      {
        ...setting(facility, 'billedSize'),
        value: size - 1,
        unless: { key: 'billedSize', among: range(size).map(String) },
      },
      {
        ...setting(facility, 'size'),
        value: size,
        text: size === 1 ? 'It is built' : `It is now the size “${sizeName}”`,
      },
    ],
    finish: { result: 'worked', text: 'Built' },
    tell: () => ({ text: `Built for ${formatWork(seconds, 'day')}`, workings: [] }),
  }),
}
