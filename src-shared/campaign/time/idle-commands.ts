import { lowerFirst } from 'es-toolkit'
import { named, say } from '../../core/phrase'
import { formatNumber } from '../../core/words'
import { idSchema, type Id } from '../../rules/model/links'
import { bankCapSchema } from '../../rules/model/world'
import { command } from '../ledger/command'
import type { CampaignState } from '../records/state'
import { releaseFromStandingOrders } from '../trade/commands'
import { standingOrdersIn } from '../trade/standing-orders'
import { bankCapOf } from './idle-days'

const idleText = (cap: number) =>
  cap === 0 ? 'Idle days go unused' : `Idle days are banked, up to ${formatNumber(cap)}`

/** The standing order that takes up the idle days of a character, or with no id of all who have not chosen. */
export const fallbackOf = (state: CampaignState, id?: Id) =>
  id ? standingOrdersIn(state).get(id) : Object.values(state.standingOrders).find(({ everyone }) => everyone)

/** What becomes of those days, in words. */
export function idleDaysText(state: CampaignState, id?: Id): string {
  const fallback = fallbackOf(state, id)
  return fallback ? `Idle days go to a job: ${lowerFirst(fallback.name)}` : idleText(bankCapOf(state, id ?? ''))
}

export const idleCommands = {
  /**
   * Has idle days pass (a cap of 0) or be banked, in place of any standing order. With no character it is the campaign's
   * choice, which a character with no cap follows.
   */
  'idleDays.set': command(
    { character: idSchema.optional(), cap: bankCapSchema.nullable() },
    (tx, { character: who, cap }) => {
      if (who) {
        tx.needInUse('characters', who, 'character')
        tx.update('characters', who, { banksUpTo: cap ?? undefined })
      } else tx.set('settings', { banksUpTo: cap || undefined })
      const text = who && cap === null ? 'Idle days do as the campaign says' : idleText(cap ?? 0)
      tx.record({ kind: 'edit', text, ...(who && { who }) })
      releaseFromStandingOrders(tx, who ? { crafters: [who], everyone: false } : { crafters: [], everyone: true })
      return who ? say`Choose what the idle days of ${named(who)} do` : 'Choose what idle days do'
    },
  ),
}
