import { z } from 'zod'
import { field } from '../../model/fields'
import { amountField } from './amounts'

const words = ['staff', 'level']

const eventFields = {
  name: field.name('Name'),
  weight: field.number('Relative chance', 1, 100, { default: 1 }),
  note: field.text('What the owner is told'),
  pay: amountField('Costs, in gp', { words }),
  earn: amountField('Earns, in gp', { words }),
  item: field.optional(field.name('Gives an item', { blank: 'None' })),
  worth: amountField('Its value, in gp', { words, when: ({ values }) => Boolean(values.item) }),
  gmNote: field.text('Note for the GM only'),
  needsGm: field.flag('It waits under Needs you'),
}

/** What may befall a workshop at the end of each turn. In its amounts, `staff` counts those of all its facilities. */
export const eventTableSchema = z.strictObject({
  percent: field.number('Chance of an event each turn, in %', 0, 100, {
    default: 0,
    help: 'With 0, the table is not rolled.',
  }),
  events: field.list('Events', 'event', eventFields),
})
export type EventTable = z.infer<typeof eventTableSchema>
export type WorkshopEvent = EventTable['events'][number]

export const eventAmountsIn = ({ events }: EventTable) =>
  events.flatMap((event, place) =>
    (['pay', 'earn', 'worth'] as const).map((key) => ({ path: `events.${place}.${key}`, text: event[key] })),
  )

export const EXAMPLE_EVENTS: EventTable = eventTableSchema.parse({
  events: [
    { name: 'Slates off the roof', weight: 3, note: 'A night of high wind.', pay: '2d6' },
    { name: 'A carter stops the night', weight: 3, note: 'She pays for her mules’ hay.', earn: '1d6' },
    { name: 'A feast day', weight: 2, note: 'The staff expect a cask.', pay: 'staff' },
    { name: 'Found behind the panelling', item: 'Old silver spoon', worth: '1d4' },
    {
      name: 'A surveyor calls',
      note: 'He measures everything, and will not say for whom.',
      gmNote: 'A neighbour means to dispute the boundary.',
      needsGm: true,
    },
  ],
})
