import { compact } from 'es-toolkit'
import { counted } from '../../../core/words'
import type { Effect } from '../../model/effects'
import { findRow } from '../../model/fields'
import { setOnSheet } from '../../model/item-work'
import type { ItemSheetUses, ItemStatus } from '../../model/sheet-uses'
import type { Reaction } from '../../model/system'
import type { Item } from '../../model/world'
import { damageText } from './demolitions'
import type { Rules } from './rules'
import { deviceOf, deviceSheet, REPAIR_SPECIALTIES, rigOf, SPECIALTIES } from './sheets'

function nextStep(item: Item): ItemStatus['next'] {
  const { spoiled, specialty, detonator } = deviceOf(item)
  if (detonator === 'faulty') return { activity: 'modern.setDetonator', why: 'Its detonator will misfire.' }
  if (spoiled || !item.broken) return undefined
  if (rigOf(item) !== 'none') return { activity: 'modern.repair', why: 'A jury-rigged item needs a full repair.' }
  return specialty && specialty in REPAIR_SPECIALTIES ? { activity: 'modern.repair', why: 'It is broken.' } : undefined
}

export const itemStatus: NonNullable<ItemSheetUses<Rules>['status']> = ({ rules }, item) => {
  const { specialty, complexity, spoiled, points, detonator, disarmDc, placed, secret } = deviceOf(item)
  const rig = rigOf(item)
  const row = complexity === null ? null : findRow(rules.complexities, complexity)
  const next = nextStep(item)
  const badges: ItemStatus['badges'] = compact([
    rig === 'holding' && { text: 'Jury-rigged', tone: 'warning' },
    spoiled && { text: 'Spoiled', tone: 'error' },
    detonator === 'set' && { text: 'Armed', tone: 'warning' },
    detonator === 'faulty' && { text: 'Will misfire', tone: 'error' },
    placed && { text: 'Placed', tone: 'neutral' },
  ])
  const readings: ItemStatus['readings'] = compact([
    specialty && { label: 'Specialty', value: SPECIALTIES[specialty] },
    row && { label: 'Complexity', value: row.name },
    rig !== 'none' && { label: 'Jury-rig', value: rig === 'holding' ? 'Holds for this encounter' : 'Has given out' },
    points && { label: 'Invention', value: `${counted(points, 'point')}, for one encounter` },
    detonator !== 'none' && { label: 'Disarm DC', value: String(disarmDc ?? rules.demolitions.detonatorDc) },
    secret.noticeDc !== null && { label: 'Forgery’s DC', value: String(secret.noticeDc), gmOnly: true },
    secret.flawed && { label: 'Design', value: 'Flawed: it will not work properly', gmOnly: true },
    placed && { label: 'Placed for', value: damageText(secret.bonusDamage), gmOnly: true },
  ])
  return badges.length + readings.length > 0 ? { badges, readings, ...(next && { next }) } : null
}

export const encounterEnded: Reaction<'encounterEnded', Rules> = (_, { item }) => {
  const lapse = (text: string, effects: Effect[]) => [{ who: item.owner, text, workings: [], effects }]
  if (deviceOf(item).points !== null)
    return lapse('the invention is spent', [{ kind: 'consume', item: item.id, reason: 'Spent' }])
  if (rigOf(item) !== 'holding') return []
  return lapse('the jury-rig gives out', setOnSheet(item.id, deviceSheet, { rig: 'lapsed' }))
}
