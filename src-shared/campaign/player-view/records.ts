import { memoize } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import { onlyListed, shown, withoutSecrets, type Listing } from '../../core/secrets'
import type { Collection, Fields } from '../../rules/model/world'
import type { ClosedProject } from '../records/project'
import type { ArchivedOf, ArchiveName, CollectionName, RecordOf } from '../records/state'
import { PROJECT_LISTING, publicPart } from './projects'
import { publicSheets } from './sheets'

const namedRecord = (collection: Collection) =>
  ({
    ...shown('id', 'name', 'notes'),
    secret: 'hidden',
    data: (data: Record<string, Fields>) => publicSheets(collection, data),
  }) as const

const ACCOUNT = shown('archived', 'keptByPlayer', 'creditCp')

const ITEM = {
  ...namedRecord('items'),
  ...shown('kind', 'quantity', 'valueCp', 'costCp', 'traits', 'broken', 'owner', 'maker', 'madeOn', 'project'),
  ...shown('byStandingOrder', 'madeFrom', 'takenFrom', 'tags', 'spoilsOn', 'description', 'picture', 'attunement'),
}

type Records = { [Name in CollectionName]: RecordOf<Name> } & { [Name in ArchiveName]: ArchivedOf<Name> }

/** What players may see of each kind of record. */
const RECORDS: { [Name in keyof Records]: Listing<Records[Name]> } = {
  characters: {
    ...namedRecord('characters'),
    ...ACCOUNT,
    ...shown('kind', 'player', 'level', 'abilities', 'hoursPerDay', 'rollsOwnDice', 'away', 'banksUpTo', 'xp'),
    standing: withoutSecrets,
    ...shown('picture'),
    imported: 'hidden',
  },
  guilds: { ...namedRecord('guilds'), ...ACCOUNT },
  workshops: { ...namedRecord('workshops'), ...shown('archived', 'owner', 'valueCp', 'stations') },
  codices: { ...namedRecord('codices'), ...shown('archived', 'owner', 'holder', 'parted', 'cipher', 'recipes') },
  items: ITEM,
  formerItems: { ...ITEM, ...shown('goneOn', 'fate', 'soldCp') },
  // A commit's number would count those that players were never told of.
  itemSplits: { ...shown('id', 'from'), seq: () => 0 },
  complications: shown('id', 'who', 'title', 'text', 'day'),
  catalog: {
    ...shown('id', 'name', 'priceCp', 'per', 'kind', 'details', 'system'),
    ...shown('description', 'picture', 'traits', 'attunement'),
  },
  pictures: shown('id', 'url'),
  projects: PROJECT_LISTING,
  closedProjects: PROJECT_LISTING as Listing<ClosedProject>,
  sessions: { ...shown('id', 'number', 'playedOn', 'title', 'notes', 'firstSeq', 'beganOn'), secret: 'hidden' },
  standingOrders: {
    ...shown('id', 'name', 'kind', 'crafters', 'everyone', 'account', 'workshop', 'keep'),
    rankedFor: 'hidden',
    choices: (choices) =>
      choices.map(({ activity, order }) => ({ activity, order: publicPart(activity, 'order', order) })),
  },
  enquiries: {
    ...shown('id', 'name', 'client', 'seller', 'crafter', 'pieces', 'priceCp', 'deadline', 'lapsesOn'),
    work: ({ activity, order }) => ({ activity, order: publicPart(activity, 'order', order) }),
  },
  markets: shown('id', 'name', 'percent', 'limits', 'othersPerWeek', 'bought'),
  policies: {
    ...shown('id', 'account', 'sells', 'market', 'keep', 'makerPercent', 'repaysArrears'),
    ...shown('buysIngredients', 'prices', 'clientsPerYear'),
  },
  facilities: {
    ...shown(
      'id',
      'workshop',
      'archived',
      'upkeep',
      'billedSize',
      'name',
      'about',
      'sizes',
      'orders',
      'size',
      'people',
    ),
    secret: 'hidden',
  },
  strongholds: { ...shown('id', 'workshop', 'turnDays', 'since'), secret: 'hidden' },
  facilityDesigns: shown('id', 'name', 'about', 'sizes', 'orders'),
  crests: shown('id', 'guild', 'emblem', 'tincture', 'motto', 'picture'),
  loans: {
    ...shown('id', 'name', 'lender', 'borrower', 'stranger', 'madeOn', 'dueOn'),
    ...shown('lentCp', 'repaidCp', 'forgivenCp', 'charge'),
  },
  recurring: {
    ...shown('id', 'name', 'kind', 'from', 'to', 'stranger', 'cp', 'lifestyle', 'workshop'),
    ...shown('every', 'firstOn', 'lastOn', 'stopped', 'chargedOn', 'since', 'covered', 'follows'),
  },
  commissions: {
    ...shown('id', 'name', 'customer', 'stranger', 'seller', 'priceCp', 'depositCp', 'deadline', 'pieces'),
    ...shown('project', 'earlier', 'notes', 'takenOn', 'closed'),
  },
}

/** A record that did not change keeps its identity, and costs nothing the next time. */
const hiderOf = memoize((name: keyof Records) =>
  remembered((record: object) => onlyListed<object>(RECORDS[name], record)),
)

/** A present or archived record as players may see it. */
export const publicRecord = <R extends object>(name: keyof Records, record: R) => hiderOf(name)(record) as R
