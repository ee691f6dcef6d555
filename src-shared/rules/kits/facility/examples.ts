import { fromBook, GP, type Coin } from '../../../core/money'
import { designSchema, type Design } from './design'

type Figures = [staff: number, bonus: number, upkeepGp: number, costGp: number, days: number]

const size = (name: string, [staff, bonus, upkeepGp, costGp, days]: Figures) => ({
  name,
  staff,
  bonus,
  upkeepCp: upkeepGp * GP,
  costCp: costGp * GP,
  days,
})

const EXAMPLES = [
  {
    name: 'Smithy',
    about: 'A hearth, an anvil and people who know how to use them.',
    sizes: [size('Lean-to', [2, 3, 6, 400, 21]), size('Forge house', [4, 5, 14, 900, 35])],
    orders: [
      {
        name: 'Forge',
        kind: 'craft',
        worthCp: 40 * GP,
        itemKinds: ['weapon', 'doubleWeapon', 'ammunition', 'armour', 'shield', 'tool', 'gear'],
      },
      { name: 'Shoe horses', kind: 'trade', yield: '1d6 + 2 × staff' },
    ],
  },
  {
    name: 'Garden',
    about: 'Raised beds behind a wall that keeps off the wind.',
    sizes: [size('Kitchen plot', [1, 2, 2, 120, 14]), size('Walled garden', [3, 4, 6, 450, 28])],
    orders: [
      {
        name: 'Harvest herbs',
        goods: 'Bundle of herbs',
        tag: 'herb',
        goodsCp: GP,
        dc: 10,
        yield: '2d4 + staff',
        poorYield: '1d2',
      },
      { name: 'Harvest fruit', fromSize: 2, turns: 4, goods: 'Basket of fruit', goodsCp: 2 * GP, yield: '4d6 + 6' },
    ],
  },
  {
    name: 'Library',
    about: 'Dry shelves, a good window and a clerk who reads quickly.',
    sizes: [size('Reading room', [1, 4, 4, 350, 14]), size('Long gallery', [2, 7, 9, 1100, 42])],
    orders: [
      {
        name: 'Research',
        kind: 'research',
        cost: '3',
        dc: 13,
        successes: 2,
        finding: 'The clerk has an answer. Ask the GM what it is.',
      },
    ],
  },
  {
    name: 'Stillroom',
    about: 'Copper, glass and drying racks, for whatever goes into a bottle.',
    sizes: [size('Back pantry', [1, 3, 4, 300, 14]), size('Still house', [3, 5, 11, 800, 28])],
    orders: [
      { name: 'Brew', kind: 'craft', worthCp: 30 * GP, itemKinds: ['consumable'], mostPriceCp: 300 * GP, magic: true },
      {
        name: 'Distil cordial',
        cost: '2',
        goods: 'Bottle of cordial',
        goodsKind: 'consumable',
        goodsCp: 2 * GP,
        yield: '1d4 + 2 × staff',
      },
    ],
  },
  {
    name: 'Shop',
    about: 'A counter on the street, stocked afresh each turn.',
    sizes: [size('Stall', [1, 2, 3, 200, 7]), size('Shopfront', [3, 5, 9, 700, 28])],
    orders: [
      {
        name: 'Trade',
        kind: 'trade',
        cost: '20 × size',
        dc: 11,
        yield: '(24 + 2d6) × size',
        poorYield: '(12 + 1d6) × size',
      },
    ],
  },
].map((example) => designSchema.parse(example))

/** The facilities that every campaign can start from, priced in its own gold. */
export function exampleDesigns(coins: readonly Coin[]): Design[] {
  const own = (cp: number) => fromBook(cp, coins)
  return EXAMPLES.map((design) => ({
    ...design,
    sizes: design.sizes.map((each) => ({ ...each, upkeepCp: own(each.upkeepCp), costCp: own(each.costCp) })),
    orders: design.orders.map((work) => ({
      ...work,
      worthCp: own(work.worthCp),
      goodsCp: own(work.goodsCp),
      mostPriceCp: work.mostPriceCp && own(work.mostPriceCp),
    })),
  }))
}
