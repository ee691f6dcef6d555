import { z } from 'zod'
import { HOUR } from '../../../core/work-time'
import { field } from '../../model/fields'

const ruling = (key: string, title: string, text: string) => ({ id: `prototype.${key}`, title, text })

export const rulings = {
  rechargeDc: ruling('rechargeDc', 'Recharging uses the Build DC', 'The rules ask for a check, but name no DC for it.'),
  secondCharge: ruling(
    'secondCharge',
    'A second charge is kept',
    'A prototype holds one charge, yet a natural 20 on recharging gives two. Both can be used. The second outlasts a jam or a break, but has to wait until that is put right.',
  ),
  shortestPhase: ruling(
    'shortestPhase',
    'Each phase of completing takes a day or more',
    'A high bonus cannot do away with a phase, and a negative bonus does not lengthen it.',
  ),
  deferred: ruling(
    'deferred',
    'The GM sets what the rules leave to another book',
    'Repairing, researching, salvaging and assembling a parts kit use the GM’s figures. Left blank, the DC is the Build DC and the time is an hour.',
  ),
  repair: ruling(
    'repair',
    'One kit sees a repair through',
    'A failed repair check is tried again with the same parts kit. A repair restores all hit points, and a prototype with none is broken.',
  ),
  salvage: ruling(
    'salvage',
    'Salvaging is one check',
    'The prototype is gone even if the check fails. A natural 20 always succeeds. A parts kit fits any prototype.',
  ),
}

export const CONDITIONS = { sound: 'Sound', jammed: 'Jammed', broken: 'Broken' } as const
export type Condition = keyof typeof CONDITIONS

const count = (label: string, value: number, basis?: { id: string }) =>
  field.number(label, 1, 100, { default: value, ...(basis && { ruling: basis }) })
const hour = (label: string, basis?: { id: string }) =>
  field.work(label, { default: HOUR, largest: 'hour', ...(basis && { ruling: basis }) })

export const rulesSchema = z.strictObject({
  buildSeconds: hour('Building time for each point of Build DC'),
  buildPercent: field.number('Part of the build cost paid for the prototype, in per cent', 0, 100, { default: 50 }),
  retrySeconds: hour('Time for each retry'),
  charges: count('Charges when built or recharged', 1),
  criticalCharges: count('Charges on a natural 20', 2, rulings.secondCharge),
  rechargeSeconds: hour('Time for each try at recharging'),
  rechargeDcChange: field.number('Added to the Build DC for recharging', -30, 30, {
    default: 0,
    ruling: rulings.rechargeDc,
  }),
  glitches: field.list(
    'The glitch die',
    'result',
    {
      from: field.number('From a roll of', 1, 20),
      activates: field.flag('Activates'),
      bursts: field.flag('Hurts those nearby'),
      condition: field.oneOf('State afterwards', CONDITIONS, { default: 'sound' }),
    },
    {
      default: [
        { from: 1, activates: false, bursts: true, condition: 'broken' },
        { from: 2, activates: false, bursts: true, condition: 'jammed' },
        { from: 3, activates: true, bursts: false, condition: 'jammed' },
        { from: 4, activates: false, bursts: false, condition: 'sound' },
        { from: 5, activates: true, bursts: false, condition: 'sound' },
      ],
    },
  ),
  deferredSeconds: hour('Usual time to repair, research, salvage or assemble a kit', rulings.deferred),
  repairKits: count('Parts kits for a repair', 1, rulings.repair),
  salvageKits: count('Parts kits from salvaging', 1, rulings.salvage),
  criticalSalvageKits: count('Parts kits from salvaging on a natural 20', 2, rulings.salvage),
  shortestPhaseDays: count('Fewest days for a phase of completing', 1, rulings.shortestPhase),
})
export type Rules = z.infer<typeof rulesSchema>
