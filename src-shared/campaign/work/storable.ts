import { orRefused, Refused } from '../../core/refused'
import type { Effect } from '../../rules/model/effects'
import { OUTSIDE, type Fields, type Id } from '../../rules/model/world'
import { whyUnstorable } from '../ledger/check'
import type { Project } from '../records/project'
import { parseRecord } from '../records/shapes'
import type { CampaignState } from '../records/state'
import { edited } from './edits'
import { parseNewItem } from './stacks'
import { whatCrafterLacks } from './standing'

/** Work stops while there is still room for this many times its amounts, so that smaller dealings can go on. */
const HEADROOM = 10

function amountOf(effect: Effect): number {
  if (effect.kind === 'item') return (effect.item.valueCp ?? 0) + (effect.item.costCp ?? 0)
  return Math.abs('cp' in effect ? effect.cp : 'amount' in effect ? effect.amount : 0)
}

function passesExactNumbers(state: CampaignState, project: Project, effects: readonly Effect[]): boolean {
  let amount = 0
  for (const effect of effects) amount += amountOf(effect)
  if (amount === 0) return false
  const room = Number.MAX_SAFE_INTEGER - HEADROOM * amount
  const isFull = (total: number) => Math.abs(total) > room
  const hasFullAccount = (id: Id) => {
    const held = state.balances[id]
    return held !== undefined && (isFull(held.coin ?? 0) || isFull(held.materials ?? 0))
  }
  return (
    isFull(project.spentCp) ||
    isFull(project.earnedCp) ||
    isFull(state.characters[project.crafter]?.xp ?? 0) ||
    hasFullAccount(OUTSIDE) ||
    hasFullAccount(project.recipient) ||
    project.payers.some(({ account }) => hasFullAccount(account))
  )
}

function whyEditsFail(state: CampaignState, effects: readonly Effect[]): string | null {
  const records = new Map<Id, { collection: string; record: Fields }>()
  for (const effect of effects) {
    if (effect.kind !== 'edit') continue
    const { collection, id, path } = effect
    const record = records.get(id)?.record ?? state[collection][id]
    if (record) records.set(id, { collection, record: edited(record, path, effect) as Fields })
  }
  for (const { collection, record } of records.values()) {
    const fault = orRefused(() => parseRecord(collection, record))
    if (fault instanceof Refused) return whyUnstorable(fault, record)
  }
  return null
}

function whyItemsFail(effects: readonly Effect[]): string | null {
  for (const effect of effects) {
    if (effect.kind !== 'item') continue
    const fault = orRefused(() => parseNewItem(effect.item))
    if (fault instanceof Refused) return whyUnstorable(fault, effect.item)
  }
  return null
}

/** Why the result of these effects could not be brought about or stored. Their project then waits, and the rest of the advance goes on. */
export function whyNotStorable(state: CampaignState, project: Project, effects: readonly Effect[]): string | null {
  const lacking = whatCrafterLacks(state, project, effects)
  if (lacking) return lacking
  if (passesExactNumbers(state, project, effects))
    return 'Stopped, since its amounts would be too large to keep exactly'
  const why = whyItemsFail(effects) ?? (effects.some(({ kind }) => kind === 'edit') && whyEditsFail(state, effects))
  return why ? `Stopped. ${why}` : null
}
