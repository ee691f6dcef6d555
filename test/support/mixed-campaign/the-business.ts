import { openLoans } from '@shared/campaign/business/debts'
import { today } from '@shared/campaign/records/state'
import { GP } from '@shared/core/money'
import { OUTSIDE } from '@shared/rules/model/world'

const MONTHLY = { count: 1, unit: 'months' } as const
const company = (game) => game.id('The Emberwick')

function openTheBooks(game) {
  const guild = company(game)
  const data = { d20: { skills: [{ name: 'Craft', bonus: 7 }] } }
  const odo = game.add('characters', {
    type: 'character.save',
    record: { name: 'Odo Fairweather', kind: 'npc', data },
  })
  const firstOfApril = { type: 'recurring.add', every: MONTHLY, firstOn: 31 } as const
  const members = ['Brannoc', 'Isaude', 'Wren'].map((name) => game.id(name))
  game.run({ ...firstOfApril, name: 'Company dues', kind: 'dues', from: members, to: [guild], cp: 10 * GP })
  game.run({
    ...firstOfApril,
    name: 'Ground rent',
    kind: 'rent',
    from: [guild],
    to: [OUTSIDE],
    stranger: 'The Abbey of the Ford',
    workshop: game.id('The Old Forge'),
    cp: 18 * GP,
  })
  game.run({
    ...firstOfApril,
    name: 'Journeyman’s wages',
    kind: 'wages',
    from: [guild],
    to: [odo],
    cp: 6 * GP,
  })
  game.run({
    type: 'loan.make',
    name: 'The forge roof',
    lender: OUTSIDE,
    stranger: 'Lombard & Daughters',
    borrower: guild,
    cp: 600 * GP,
    dueOn: 180,
    existing: true,
  })
}

/** Queues work that the company pays for, and takes the commission that it fills. */
function commission(game, crafter: string, item: string, quantity: number, terms: Terms) {
  const seller = company(game)
  const plan = { payers: [{ account: seller, share: 1 }], recipient: seller }
  const project = game.queue(crafter, 'complexity.craft', { item, quantity }, plan)
  const { days, ...rest } = terms
  game.run({
    type: 'commission.save',
    ...rest,
    customer: OUTSIDE,
    seller,
    project,
    deadline: today(game.state) + days,
  })
  return project
}
type Terms = { name: string; stranger: string; priceCp: number; depositCp: number; days: number; notes?: string }

function deliverTheShields(game) {
  const { id, project, priceCp } = Object.values(game.state.commissions).find(({ name }) => name.includes('shields'))!
  const goods = Object.values(game.state.items).filter((item) => item.project === project)
  if (game.state.projects[project!]) throw new Error('The shields are not made yet.')
  game.run({
    type: 'commission.deliver',
    id,
    priceCp,
    goods: goods.map((item) => ({ id: item.id, quantity: item.quantity })),
  })
}

export default {
  systems: ['complexity'],
  sessions: {
    0: openTheBooks,
    1(game) {
      const project = commission(game, 'Odo', 'Heavy wooden shield', 3, {
        name: 'Three shields for the watch',
        stranger: 'Captain Orsolya Venn',
        priceCp: 36 * GP,
        depositCp: 10 * GP,
        days: 45,
      })
      game.run({
        type: 'project.overrule',
        id: project,
        key: 'dc',
        value: 8,
        reason: 'The watch lent him its own pattern',
      })
    },
    4(game) {
      deliverTheShields(game)
      const roof = openLoans(game.state, company(game)).find(({ name }) => name === 'The forge roof')!
      game.run({ type: 'loan.repay', id: roof.id, cp: 150 * GP })
    },
    6(game) {
      commission(game, 'Odo', 'Half-plate', 1, {
        name: 'Tourney armour',
        stranger: 'Sir Aldous Merrow',
        priceCp: 750 * GP,
        depositCp: 250 * GP,
        days: 14,
        notes: 'To be blued, with the Merrow heron on the breast. A tenth off the price for each week late.',
      })
    },
  },
}
