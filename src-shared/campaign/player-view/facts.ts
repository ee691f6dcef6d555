import { mapValues } from 'es-toolkit'
import { onlyListed, shown, type Listing } from '../../core/secrets'
import type { Fact, FactKind, FactOf } from '../records/facts'
import { publicSheets } from './sheets'

type Common = Omit<FactOf<'note'>, 'kind' | 'moves'>

const COMMON: Listing<Common> = {
  ...shown('at', 'text', 'workings', 'rolls', 'who', 'project', 'subject', 'workshop', 'about'),
  gmOnly: 'hidden',
  secret: 'hidden',
}

/** A kind's own data. Moves are public wherever they are, since purses and stock are. */
type DataOf<Kind extends FactKind> = Omit<FactOf<Kind>, keyof Common | 'kind' | 'moves'>

const COMMISSION_END = shown('unpaid', 'commission', 'seller', 'work', 'cp')

/** What players may see of each kind of fact beyond its words and heading, or `hidden` if they are never told of it. */
const FACTS: { [Kind in FactKind]: Listing<DataOf<Kind>> | 'hidden' } = {
  draft: 'hidden',
  projectQueued: {},
  projectMovedIn: shown('cp', 'learning'),
  projectBegun: shown('learning'),
  projectChanged: {},
  projectWaiting: {},
  projectStopped: {},
  projectClosed: { ...shown('result'), cutShort: 'hidden' },

  attempt: { ...shown('outcomes', 'failed'), did: () => ({ seconds: 0, effects: [] }) },
  action: { did: 'hidden', terms: 'hidden' },
  systemRoll: {},
  systemNote: {},
  workshopEvent: shown('unpaid'),
  workPaid: shown('cp', 'waived'),
  coinRefunded: shown('cp'),
  materialsReturned: shown('cp'),
  coinEarned: shown('cp'),
  stockEarned: {},
  ingredientUsed: {},
  itemMade: shown('item', 'name', 'recipient', 'quantity', 'cp'),
  itemGained: shown('item', 'name', 'recipient', 'quantity'),
  itemUsedUp: {},
  itemChanged: {},
  recordChanged: {},
  xp: shown('amount'),
  standing: shown('label', 'count'),
  damage: shown('amount'),
  note: {},
  complication: {},

  transfer: {},
  purseSet: {},
  investment: {},
  sale: {
    ...shown('buyer', 'cp', 'pieces', 'byWork'),
    goods: (goods) => ({ ...goods, data: publicSheets('items', goods.data) }),
  },
  charge: shown('unpaid', 'name', 'chargeKind', 'from', 'to', 'cp', 'share'),
  loanMade: shown('loan', 'cp'),
  loanRepaid: shown('loan', 'cp'),
  loanForgiven: shown('loan', 'cp'),
  deposit: shown('commission'),
  commissionDelivered: { ...COMMISSION_END, ...shown('goods') },
  commissionCancelled: COMMISSION_END,
  enquiry: shown('enquiry'),

  stockSold: {},
  stockGiven: {},
  stockCounted: {},
  itemSaved: {},
  itemGiven: {},
  itemDiscarded: {},
  itemSpoiled: {},

  ruling: shown('spentCp', 'earnedCp', 'debts', 'struck', 'xp'),
  projectCorrected: {
    ...shown('spentCp', 'earnedCp', 'debts', 'struck', 'xp', 'remade', 'corrects'),
    settled: 'hidden',
    terms: 'hidden',
  },
  paymentCorrected: { ...shown('corrects', 'cp', 'debts', 'struck', 'xp'), coinSteps: 'hidden' },
  peek: 'hidden',
  xpAwarded: {},

  campaignBegun: {},
  sessionBegun: {},
  timePassed: shown('days'),
  absenceMarked: {},
  absenceEnded: {},
  daysUnused: shown('days', 'banked'),
  daysBanked: shown('days'),
  bankedDaysWorked: shown('days'),
  bankedDaysGranted: shown('days'),

  recipeEdited: shown('codex'),
  edit: {},
  undo: 'hidden',
}

const LISTINGS = mapValues(FACTS, (data) =>
  data === 'hidden' ? null : ({ ...shown('kind', 'moves'), ...COMMON, ...data } as Listing<Fact>),
)

/** A fact as players are told it, or null if they are told nothing. */
export function playerFact(fact: Fact): Fact | null {
  const listing = LISTINGS[fact.kind]
  return listing && !fact.gmOnly ? onlyListed(listing, fact) : null
}

export const playerFacts = (facts: readonly Fact[]): Fact[] => facts.flatMap((fact) => playerFact(fact) ?? [])
