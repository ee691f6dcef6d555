import { pick } from 'es-toolkit'
import { today } from '@shared/campaign/records/state'

const anyone = (state, random) => (random.chance(0.3) ? 'outside' : random.account(state))
const some = (collection, input) => (state, random) => {
  const record = state[collection][random.id(state[collection])]
  return record ? { id: record.id, ...input(record, state, random) } : null
}

const terms = (state, random) => ({
  name: 'Upkeep',
  kind: random.pick(['dues', 'wages', 'rent', 'lifestyle', 'lifestyle']),
  cp: random.int(1, 400),
  lifestyle: random.pick([null, 'modest', 'comfortable']),
  workshop: random.chance(0.3) ? random.id(state.workshops) : null,
  every: { count: random.int(1, 3), unit: random.pick(['days', 'days', 'weeks', 'months']) },
  firstOn: today(state) + random.int(-3, 5),
  lastOn: random.chance(0.3) ? today(state) + random.int(5, 30) : null,
})

export const generators = {
  'loan.make': (state, random) => ({
    name: 'A favour',
    lender: anyone(state, random),
    borrower: anyone(state, random),
    cp: random.int(1, 3000),
    existing: random.chance(0.3),
  }),
  'loan.repay': some('loans', (loan, _, random) => ({ cp: random.int(1, loan.lentCp) })),
  'loan.forgive': some('loans', (loan, _, random) => ({ cp: random.int(1, loan.lentCp) })),
  'recurring.add': (state, random) => ({
    ...terms(state, random),
    from: [anyone(state, random)],
    to: [anyone(state, random)],
  }),
  'recurring.edit': some('recurring', (charge, state, random) => ({
    ...terms(state, random),
    ...pick(charge, ['from', 'to']),
  })),
  'recurring.stop': some('recurring', ({ stopped }) => ({ stopped: !stopped })),
  'commission.save': (state, random) => ({
    id: random.chance(0.3) ? random.id(state.commissions) : undefined,
    name: 'A sword',
    customer: anyone(state, random),
    stranger: 'The baron',
    seller: random.account(state),
    priceCp: random.int(500, 5000),
    depositCp: random.pick([0, random.int(0, 600)]),
    deadline: random.chance(0.6) ? today(state) + random.int(0, 40) : null,
    project: random.id(state.projects) ?? null,
  }),
  'commission.deliver': some('commissions', ({ priceCp }, state, random) => ({
    goods: random.ids(state.items, 2).map((id) => ({ id, quantity: 1 })),
    priceCp: random.pick([priceCp, random.int(0, priceCp)]),
  })),
  'commission.cancel': some('commissions', ({ depositCp }, _, random) => ({ keptCp: random.int(0, depositCp) })),
  'income.split': (state, random) => ({
    from: anyone(state, random),
    cp: random.int(1, 5000),
    cut: random.chance(0.5) ? { account: random.id(state.guilds), percent: random.int(1, 50) } : null,
    shares: random.ids(state.characters, 3).map((account) => ({ account, share: random.int(1, 3) })),
  }),
}
