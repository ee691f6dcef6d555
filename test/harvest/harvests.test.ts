import { describe, expect, test } from 'vitest'
import { whatCanBeMade } from '@shared/campaign/harvest/possible'
import { appearanceOf } from '@shared/campaign/items/appearance'
import { PICTURE_LIMITS } from '@shared/campaign/records/pictures'
import { catalogFile } from '@shared/exchange/import/shared-files'
import { archiveOf } from '../business/history'
import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { toldTo } from '../support/digest'

const HIDE = { name: 'Wyvern hide', valueCp: 20 * GP, tags: ['Hide'] }
const VENOM = { name: 'Venom', quantity: 5, valueCp: 10 * GP, keepsDays: 3, dc: 20 }

function hunt(recipes = []) {
  const town = new Town()
  const [ana, bo] = [town.smith('Ana', { rank: 'Jm' }), town.smith('Bo')]
  town.codex(ana, recipes)
  const take = (parts, more = {}) =>
    town.run({ type: 'harvest.record', source: 'A wyvern', who: ana, owner: ana, parts, ...more })
  const stock = (to, ingredient, amount) => town.run({ type: 'stock.move', from: 'outside', to, ingredient, amount })
  const held = () => town.items.map(({ name, quantity, valueCp }) => [name, quantity, valueCp / GP])
  return { town, ana, bo, take, stock, held }
}

describe('a harvest', () => {
  test.each([
    [
      { die: 17 },
      [
        ['Wyvern hide', 1, 20],
        ['Venom', 5, 50],
      ],
    ],
    [{ die: 16 }, [['Wyvern hide', 1, 20]]],
    [{ die: 11 }, []],
    [
      { die: 11, onFailure: 'half' },
      [
        ['Wyvern hide', 1, 10],
        ['Venom', 2, 20],
      ],
    ],
  ])('holds one roll against each part’s DC: %o', (roll, expected) => {
    const { take, held } = hunt()
    take([HIDE, VENOM], { check: { dc: 15, bonus: 3, ...roll } })
    expect(held()).toEqual(expected)
  })

  test('cannot be rolled again by undoing it', () => {
    const { town, take } = hunt()
    const roll = () => take([HIDE], { check: { dc: 10 } }).facts[0].rolls
    const first = roll()
    town.undo()
    expect([first.length, roll()]).toEqual([1, first])
  })

  test('spoils as its day begins, and its owner is told', () => {
    const { town, ana, take, held } = hunt()
    take([HIDE, VENOM])
    town.days(2)
    expect(held()).toHaveLength(2)
    expect(toldTo(town, ana, town.days(1).facts).join()).toContain('Spoiled: 5 × Venom, worth 50 gp')
    expect(held()).toEqual([['Wyvern hide', 1, 20]])
    expect(archiveOf(town, 'formerItems')).toMatchObject([{ name: 'Venom', fate: 'Spoiled' }])
  })
})

describe('a recipe that leaves a choice', () => {
  const CLOAK = { item: 'Cloak', priceCp: 100 * GP }
  const cloak = (...ingredients) => [{ item: 'Cloak', ingredients }]

  test('takes a part by its tag, but not the one that another ingredient names', () => {
    const { town, ana, take, held } = hunt(cloak({ name: 'any hides' }, { name: 'Wyvern hide' }))
    take([HIDE, { name: 'Bear pelt', valueCp: 30 * GP, tags: ['hide'] }, { name: 'Fang' }])
    const { items } = town.state
    const id = town.job(ana, 'craft', CLOAK)
    town.days(1)
    expect(held()).toEqual([['Fang', 1, 0]])
    town.run({ type: 'project.cancel', id })
    expect(town.state.items).toEqual(items)
  })

  test('mixes the stock of several, and cancelling gives back what was taken', () => {
    const { town, ana, stock } = hunt(cloak({ name: 'Silk, wool or any fur', quantity: 3 }))
    stock(ana, 'Silk', 1)
    stock(ana, 'Wool', 5)
    const left = () => ['silk', 'wool'].map((name) => town.balance(ana, `ingredient:${name}`))
    const id = town.job(ana, 'craft', CLOAK)
    town.days(1)
    expect(left()).toEqual([0, 3])
    town.run({ type: 'project.cancel', id })
    expect(left()).toEqual([1, 5])
  })
})

test('what can be made: how often, with whose help, and what is one ingredient short', () => {
  const { town, ana, bo, take, stock } = hunt([
    { item: 'Antidote', ingredients: [{ name: 'Venom', quantity: 2 }] },
    { item: 'Boots', ingredients: [{ name: 'any hide' }, { name: 'Thread', quantity: 2 }], tools: [{ name: 'Awl' }] },
    { item: 'Cloak', ingredients: [{ name: 'any hide', quantity: 3 }, { name: 'Thread' }] },
    { item: 'Drum', ingredients: [{ name: 'Oak' }, { name: 'Gut' }] },
    { item: 'Egg cup' },
  ])
  take([HIDE, VENOM])
  stock(bo, 'Thread', 9)
  expect(whatCanBeMade(town.state)).toMatchObject([
    { recipe: { item: 'Antidote' }, crafter: ana, times: 2, handovers: [], tools: null },
    {
      recipe: { item: 'Boots' },
      times: 1,
      handovers: [{ from: bo, name: 'thread', quantity: 2 }],
      tools: 'the recipe’s tools: Awl',
    },
    { recipe: { item: 'Cloak' }, times: 0, short: { name: 'any hide', quantity: 2 } },
  ])
})

test('one hide meets only one of a recipe’s ingredients', () => {
  const { town, take } = hunt([{ item: 'Coat', ingredients: [{ name: 'any hide' }, { name: 'Wyvern hide' }] }])
  take([HIDE])
  expect(whatCanBeMade(town.state)).toMatchObject([{ times: 0, short: { quantity: 1 } }])
  take([{ ...HIDE, quantity: 2 }])
  expect(whatCanBeMade(town.state)).toMatchObject([{ times: 1, short: null }])
})

describe('descriptions and pictures', () => {
  const picture = (n) => `data:image/webp;base64,${String(n).padStart(8, 'A')}`
  const entry = {
    name: 'Moon blade',
    priceCp: 100,
    per: 1,
    kind: 'weapon',
    details: { rarity: 'veryRare', magic: true },
  }

  test('an item shows its entry’s until it has its own, and a picture is stored once', () => {
    const { town, ana } = hunt()
    town.run({
      type: 'catalog.save',
      entry: { ...entry, description: 'It hums.', attunement: true, picture: picture(1) },
    })
    const id = town.add('items', {
      type: 'item.save',
      record: { name: 'moon blade', owner: ana, quantity: 2, traits: ['Silver'] },
    })
    const look = () => appearanceOf(town.state, town.state.items[id])
    const [stored] = Object.keys(town.state.pictures)
    expect(look()).toEqual({
      description: 'It hums.',
      picture: stored,
      traits: ['Very rare', 'Silver'],
      attunement: true,
    })

    town.run({ type: 'item.save', id, record: { description: 'Chipped.', attunement: false, picture: picture(1) } })
    town.run({ type: 'item.discard', id, quantity: 1, fate: 'Lost' })
    town.run({ type: 'catalog.merge', entries: [{ ...entry, priceCp: 200 }] })
    expect(look()).toMatchObject({ description: 'Chipped.', picture: stored, attunement: false })
    expect(Object.values(town.state.catalog)).toMatchObject([{ picture: stored, attunement: true, priceCp: 200 }])
    expect(JSON.stringify(town.commits).split(picture(1))).toHaveLength(2)
    expect(JSON.stringify(catalogFile(town.state))).not.toContain('picture')
  })

  test.each([
    'https://example.com/a.png',
    'data:image/svg+xml;base64,AAAA',
    picture('A'.repeat(PICTURE_LIMITS.length)),
  ])('a picture that is not small and held whole is refused (%#)', (given) => {
    const { town, ana } = hunt()
    expect(() => town.run({ type: 'item.save', record: { name: 'Orb', owner: ana, picture: given } })).toThrow(
      /picture/,
    )
  })

  test('a full campaign drops the pictures that nothing shows, and otherwise refuses', () => {
    const { town, ana } = hunt()
    const add = (n) =>
      town.add('items', { type: 'item.save', record: { name: 'Orb', owner: ana, picture: picture(n) } })
    const [first] = Array.from({ length: PICTURE_LIMITS.count }, (_, n) => add(n))
    expect(() => add(999)).toThrow('can hold 500 pictures')
    town.run({ type: 'item.save', id: first, record: { picture: null } })
    add(999)
    expect(Object.keys(town.state.pictures)).toHaveLength(PICTURE_LIMITS.count)
  })
})
