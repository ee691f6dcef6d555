import { unpricedIngredients } from '@shared/campaign/trade/policies'
import { today } from '@shared/campaign/records/state'
import { EXAMPLE_MARKETS } from '@shared/campaign/trade/markets'

const DAGGER = { activity: 'complexity.craft', order: { item: 'Dagger', priceCp: 200, kind: 'weapon' } }
const TRADE = { activity: 'weekly.practise', order: { weeks: 1 } }

export const generators = {
  'standingOrder.save': (state, random) => {
    // Choosing what pays best weighs a whole catalog, so it is drawn seldom.
    const kind = random.chance(0.03) ? 'best' : random.pick(['repeat', 'stock', 'practise'])
    return {
      kind,
      crafters: [random.id(state.characters)],
      account: random.chance(0.5) ? random.id(state.guilds) : null,
      workshop: random.chance(0.3) ? random.id(state.workshops) : null,
      keep: random.int(1, 4),
      work: kind === 'repeat' && random.chance(0.4) ? TRADE : DAGGER,
      sells: random.chance(0.6),
    }
  },
  'standingOrder.remove': (state, random) =>
    random.id(state.standingOrders) ? { id: random.id(state.standingOrders) } : null,
  'policy.set': (state, random) => ({
    account: random.account(state),
    sells: random.chance(0.7),
    market: random.id(state.markets) ?? null,
    keep: random.int(0, 2),
    makerPercent: random.pick([0, 25, 100]),
    repaysArrears: random.chance(0.5),
    clientsPerYear: random.chance(0.3) ? 100 : 0,
    buysIngredients: random.chance(0.6),
    prices: unpricedIngredients(state, []).map((name) => ({ name, cp: random.int(1, 500) })),
  }),
  'enquiry.accept': (state, random) => {
    const enquiry = state.enquiries[random.id(state.enquiries)]
    return enquiry ? { id: enquiry.id, crafter: enquiry.crafter } : null
  },
  'enquiry.decline': (state, random) => (random.id(state.enquiries) ? { id: random.id(state.enquiries) } : null),
  'market.save': (state, random) => random.pick(EXAMPLE_MARKETS),
  'market.remove': (state, random) => (random.id(state.markets) ? { id: random.id(state.markets) } : null),
  'loan.repayArrears': (state) => {
    const arrears = Object.values(state.loans).find(
      ({ charge, borrower }) => charge && state.balances[borrower]?.coin > 0 && borrower !== 'outside',
    )
    return arrears ? { account: arrears.borrower } : null
  },
  'time.goOn': (state) => (state.clock.halted ? {} : null),
}

export const weights = { 'loan.repayArrears': 2, 'time.goOn': 2 }

/** A guild is charged more than it holds. */
function runDry(state, random) {
  const guild = random.id(state.guilds)
  const tomorrow = today(state) + 1
  const terms = { every: { count: 1, unit: 'days' }, firstOn: tomorrow, lastOn: tomorrow }
  return [
    { type: 'recurring.add', name: 'Levy', kind: 'other', from: [guild], to: ['outside'], cp: 1e8, ...terms },
    { type: 'time.advance', to: { count: 3, unit: 'days' }, haltFor: ['dry'] },
    { type: 'money.move', from: 'outside', to: [guild], cp: 300_000 },
  ]
}

/** Clients come daily for two days, and then no more. */
function bringClients(state, random) {
  const account = random.id(state.characters)
  return [
    { type: 'policy.set', account, clientsPerYear: 365 },
    { type: 'time.advance', to: { count: 2, unit: 'days' } },
    { type: 'policy.set', account },
  ]
}

export const leadUps = {
  'enquiry.accept': bringClients,
  'enquiry.decline': bringClients,
  'market.remove': (_, random) => [{ type: 'market.save', ...random.pick(EXAMPLE_MARKETS) }],
  'time.goOn': runDry,
  'loan.repayArrears': runDry,
}
