import { Refused } from '../../core/refused'
import type { Design } from '../../rules/kits/facility/design'
import { sameName } from '../../rules/model/codex'
import { findRow, rowKey, type Row } from '../../rules/model/fields'
import type { Fields } from '../../rules/model/world'
import { rulesOf, systemsIn } from '../../rules/registry'
import { rulesWithActivity } from '../downtime/sharing'
import { keepDesign } from '../facilities/designs'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import type { MarketTerms } from '../records/trade'
import { settingsCommands } from '../settings/commands'
import { tradeCommands } from '../trade/commands'
import { marketNamed } from '../trade/markets'

// Activities, facility templates and markets from another GM. Each stands in for the campaign's own of the same name.

/** The system whose house rules hold the GM's own activities. */
export const OWN_ACTIVITIES = systemsIn(['custom'])[0]!

export const ownActivitiesIn = ({ settings }: CampaignState) =>
  rulesOf(OWN_ACTIVITIES, settings).activities as (Row & Fields)[]

export const activityNamed = (state: CampaignState, name: string) =>
  ownActivitiesIn(state).find((each) => sameName(each.name, name))

export const importActivity = (tx: Transaction, incoming: Fields) =>
  void settingsCommands['campaign.setHouseRules'].decide(tx, {
    system: OWN_ACTIVITIES.id,
    rules: rulesWithActivity(tx.state, incoming),
  })

/** A key means nothing in another campaign, so in a file a facility names its activities. Orders for ones that are gone are left out. */
export const withActivityNames = (state: CampaignState, design: Design): Design => ({
  ...design,
  orders: design.orders.flatMap((work) => {
    const activity = work.kind === 'own' ? findRow(ownActivitiesIn(state), work.activity!)?.name : null
    return activity === undefined ? [] : { ...work, activity }
  }),
})

export function importDesign(tx: Transaction, design: Design): void {
  const orders = design.orders.map((work) => {
    if (work.kind !== 'own') return work
    const activity = activityNamed(tx.state, work.activity!)
    if (!activity) throw new Refused(`${design.name} needs the activity “${work.activity}”. Bring that in too.`)
    return { ...work, activity: rowKey(activity) }
  })
  keepDesign(tx, { ...design, orders })
}

export const importMarket = (tx: Transaction, terms: MarketTerms) =>
  void tradeCommands['market.save'].decide(tx, { ...terms, id: marketNamed(tx.state, terms.name)?.id })
