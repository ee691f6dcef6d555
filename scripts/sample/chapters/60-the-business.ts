import { openLoans } from '../../../src-shared/campaign/business/debts'
import { today } from '../../../src-shared/campaign/records/state'
import { GP } from '../../../src-shared/core/money'
import { OUTSIDE } from '../../../src-shared/rules/model/world'
import type { Chapter, SampleCampaign } from '../sample-campaign'

const MONTHLY = { count: 1, unit: 'months' } as const
const company = (sample: SampleCampaign) => sample.id('The Emberwick')

function openTheBooks(sample: SampleCampaign) {
  const guild = company(sample)
  const data = { d20: { skills: [{ name: 'Craft', bonus: 7 }] } }
  const odo = sample.add('characters', {
    type: 'character.save',
    record: { name: 'Odo Fairweather', kind: 'npc', data },
  })
  const firstOfApril = { type: 'recurring.add', every: MONTHLY, firstOn: 31 } as const
  const members = ['Brannoc', 'Isaude', 'Wren'].map((name) => sample.id(name))
  sample.run({ ...firstOfApril, name: 'Company dues', kind: 'dues', from: members, to: [guild], cp: 10 * GP })
  sample.run({
    ...firstOfApril,
    name: 'Ground rent',
    kind: 'rent',
    from: [guild],
    to: [OUTSIDE],
    stranger: 'The Abbey of the Ford',
    workshop: sample.id('The Old Forge'),
    cp: 18 * GP,
  })
  sample.run({
    ...firstOfApril,
    name: 'Journeyman’s wages',
    kind: 'wages',
    from: [guild],
    to: [odo],
    cp: 6 * GP,
  })
  sample.run({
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
function commission(sample: SampleCampaign, crafter: string, item: string, quantity: number, terms: Terms) {
  const seller = company(sample)
  const plan = { payers: [{ account: seller, share: 1 }], recipient: seller }
  const project = sample.queue(crafter, 'complexity.craft', { item, quantity }, plan)
  const { days, ...rest } = terms
  sample.run({
    type: 'commission.save',
    ...rest,
    customer: OUTSIDE,
    seller,
    project,
    deadline: today(sample.state) + days,
  })
  return project
}
type Terms = { name: string; stranger: string; priceCp: number; depositCp: number; days: number; notes?: string }

function deliverTheShields(sample: SampleCampaign) {
  const { id, project, priceCp } = Object.values(sample.state.commissions).find(({ name }) => name.includes('shields'))!
  const goods = Object.values(sample.state.items).filter((item) => item.project === project)
  if (sample.state.projects[project!]) throw new Error('The sample’s shields are not made yet.')
  sample.run({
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
    1(sample) {
      const project = commission(sample, 'Odo', 'Heavy wooden shield', 3, {
        name: 'Three shields for the watch',
        stranger: 'Captain Orsolya Venn',
        priceCp: 36 * GP,
        depositCp: 10 * GP,
        days: 45,
      })
      sample.run({
        type: 'project.overrule',
        id: project,
        key: 'dc',
        value: 8,
        reason: 'The watch lent him its own pattern',
      })
    },
    4(sample) {
      deliverTheShields(sample)
      const roof = openLoans(sample.state, company(sample)).find(({ name }) => name === 'The forge roof')!
      sample.run({ type: 'loan.repay', id: roof.id, cp: 150 * GP })
    },
    6(sample) {
      commission(sample, 'Odo', 'Half-plate', 1, {
        name: 'Tourney armour',
        stranger: 'Sir Aldous Merrow',
        priceCp: 750 * GP,
        depositCp: 250 * GP,
        days: 14,
        notes: 'To be blued, with the Merrow heron on the breast. A tenth off the price for each week late.',
      })
    },
  },
} satisfies Chapter
