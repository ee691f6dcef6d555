import { mapValues, omitBy } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import { onlyListed, shown, type Listing } from '../../core/secrets'
import type { ById } from '../../rules/model/world'
import { SYSTEMS } from '../../rules/systems'
import { COLLECTIONS } from '../records/collections'
import type { Settings } from '../records/settings'
import { BLANK_STATE, type CampaignState, type CollectionName } from '../records/state'
import { withCiphersKept } from './ciphers'
import { publicRecord } from './records'

declare const AUDIENCE: unique symbol

/** Something that has been made ready for its readers. Nothing outside this folder can make one. */
export type MadeFor<Audience extends 'players' | 'gm', T> = T & { readonly [AUDIENCE]: Audience }

export type PlayerView = MadeFor<'players', CampaignState>

const TABLE_ACTIONS = SYSTEMS.flatMap(({ activities }) => activities.filter(({ place }) => place === 'table'))
const countsTableAction = (key: string) => TABLE_ACTIONS.some(({ id }) => key.endsWith(` ${id}`))

/** A part that did not change keeps its identity. */
const listedPart = <T extends object>(listing: Listing<T>) => remembered((part: T) => onlyListed<T>(listing, part))

const everyRecord = mapValues(COLLECTIONS, (_, name) =>
  remembered((records: ById<object>) => mapValues(records, (record) => publicRecord(name, record))),
) as unknown as Pick<Listing<CampaignState>, CollectionName>

const NO_PREP = {}

/** What players may see of each part of the state. */
const STATE: Listing<CampaignState> = {
  ...everyRecord,
  ...shown('lastEnded', 'bankedDays', 'lastOrders', 'serials', 'balances'),
  settings: listedPart<Settings>({
    ...shown('name', 'game', 'systems', 'houseRules', 'importedRules', 'calendar', 'coins', 'banksUpTo'),
    secret: 'hidden',
  }),
  clock: listedPart<CampaignState['clock']>(shown('now', 'firedOn', 'workedToday', 'goal', 'halted')),
  prep: () => NO_PREP,
  // These two count actions that players were never told of.
  jobCounts: remembered((counts: ById<number>) => omitBy(counts, (_, key) => countsTableAction(key)) as ById<number>),
  // A copy, since a state's head also tells it from other states.
  head: () => ({ ...BLANK_STATE.head }),
}

/** The campaign as players may know it. Without the seed, nothing of the sealed dice can be worked out. */
export const playerView = remembered((state: CampaignState) => withCiphersKept(onlyListed(STATE, state)) as PlayerView)

/** The players' view is the one without the seed. */
export const isPlayerView = (state: CampaignState) => !state.settings.secret
