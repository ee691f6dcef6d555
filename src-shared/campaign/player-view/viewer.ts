import { revealed } from '../ledger/facts'
import type { Fact } from '../records/facts'
import type { ArchivedOf, ArchiveName, CampaignState } from '../records/state'
import { tellsOfUnread } from './ciphers'
import { playerFact } from './facts'
import { playerView, type MadeFor } from './player-view'
import { publicRecord } from './records'

/** A campaign or a fact that is fit to show. Screens, handouts, spreadsheets and chat text take nothing else. */
export type Viewed<T> = MadeFor<'players' | 'gm', T>

/** A campaign and its history, as either the players or the GM may see them. */
export interface Viewer {
  state: Viewed<CampaignState>
  /** Null for a fact that they are not told. */
  fact(fact: Fact): Viewed<Fact> | null
  archived<Name extends ArchiveName>(name: Name, record: ArchivedOf<Name>): ArchivedOf<Name>
}

export const playerViewer = (state: CampaignState): Viewer => ({
  state: playerView(state),
  fact: (fact) => (tellsOfUnread(state, fact) ? null : (playerFact(fact) as Viewed<Fact> | null)),
  archived: publicRecord,
})

/** Only for where the GM has asked to see secrets. */
export const gmViewer = (state: CampaignState): Viewer => ({
  state: state as Viewed<CampaignState>,
  fact: (fact) => revealed(fact) as Viewed<Fact>,
  archived: (_, record) => record,
})

/** Those of some facts that a viewer is told, as they read them. */
export const factsShown = (viewer: Viewer, facts: readonly Fact[]): Viewed<Fact>[] =>
  facts.map((fact) => viewer.fact(fact)).filter((fact) => fact !== null)
