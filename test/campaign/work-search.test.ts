import { describe, expect, test } from 'vitest'
import { itemNamed, loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { quote } from '@shared/campaign/projects/quote'
import { SYSTEMS } from '@shared/rules/systems'
import { systemsIn } from '@shared/rules/registry'
import { Game, GP } from '../support/campaign'

async function searchOf(...systems) {
  return workSearch(new Game({ systems }).state, await loadLibrary(systemsIn(systems)))
}
const [fifth, older, pf1, pf2] = await Promise.all([
  searchOf('srd52'),
  searchOf('srd51'),
  searchOf('weekly', 'enchanting'),
  searchOf('pf2'),
])

describe('from typed words to work', () => {
  test.each([
    ['full plate', 'Plate armour'],
    ['Plate Armor', 'Plate armour'],
    ['long swords', 'Longsword'],
    ['crossbow, heavy', 'Heavy crossbow'],
    ['healing potions', 'Potion of healing'],
    ['torches', 'Torch'],
    ['an arrow', 'Arrows'],
  ])('“%s” is exactly %s', (text, name) => expect(fifth(text)[0]).toMatchObject({ name, exact: true }))

  test.each([
    ['long swrod', 'Longsword'],
    ['longsowrd', 'Longsword'],
    ['longsw', 'Longsword'],
    ['crosbow hevy', 'Heavy crossbow'],
    ['masterwork longsword', 'Longsword'],
  ])('“%s” is near %s, and exactly nothing', (text, name) => {
    expect(fifth(text)[0].name).toBe(name)
    expect(fifth(text).filter(({ exact }) => exact)).toEqual([])
  })

  test.each(['+1 longsword', 'longsword +1', 'Longsword (+1)', 'plus one long sword'])('“%s” is one thing', (text) =>
    expect(pf1(text)[0]).toMatchObject({ name: 'Longsword +1', exact: true, order: { priceCp: 2000 * GP } }),
  )

  test('a word beside the name ticks its checkbox', () =>
    expect(pf1('mwk longbow')[0]).toMatchObject({ exact: true, order: { item: 'Longbow', masterwork: true } }))

  test('nothing typed finds nothing', () => expect(fifth(' ')).toEqual([]))
})

describe('the libraries', () => {
  test.each(SYSTEMS.filter(({ library }) => library))(
    'each entry of $id is found by its name, as a whole order',
    async (system) => {
      const search = await searchOf(system.id)
      const wrong = (await system.library()).filter(({ name }) => {
        const match = itemNamed(search, name)
        return match?.name !== name || !match.offer.activity.order.safeParse(match.order).success
      })
      expect(wrong).toEqual([])
    },
  )

  test.each([
    [fifth, '+1 longsword', { rarity: 'uncommon', baseItem: 'Longsword', tool: 'smith', kind: 'weapon' }],
    [fifth, 'full plate +1', { item: 'Plate armour +1', rarity: 'rare' }],
    [fifth, 'adamantine full plate', { item: 'Adamantine plate armour', rarity: 'uncommon' }],
    [fifth, 'flame tongue greatsword', { baseItem: 'Greatsword', rarity: 'rare' }],
    [fifth, 'greater healing', { item: 'Potion of greater healing', consumable: true, otherTool: 'herbalism' }],
    [fifth, 'scrolls of revivify', { spellLevel: '3', componentsCp: 300 * GP }],
    [fifth, 'identify scroll', { spellLevel: '1', componentsCp: 0 }],
    [older, 'Bag of Holding', { rarity: 'uncommon' }],
    [older, '+2 shield', { rarity: 'rare', baseItem: 'Shield' }],
    [pf1, 'scroll of fireball', { priceCp: 375 * GP, casterLevel: 5, potionOrScroll: true }],
    [pf1, 'wand of stoneskin', { priceCp: 21_000 * GP, componentsCp: 12_500 * GP, potionOrScroll: false }],
    [pf1, 'scroll of stone to flesh', { item: 'Scroll of stone to flesh' }],
    [pf1, 'dagger of venom', { priceCp: 8000 * GP, baseCp: 302 * GP }],
    [pf2, 'wand of heal', { priceCp: 60 * GP, itemLevel: 3 }],
    [pf2, '+1 striking longsword', { priceCp: 100 * GP, itemLevel: 4 }],
    [pf2, 'healing potion (lesser)', { priceCp: 12 * GP }],
    [pf2, 'boots of speed', { item: 'Propulsive boots', itemLevel: 13 }],
  ])('%#: picking fills in the whole order', (search, text, order) =>
    expect(itemNamed(search, text)?.order).toMatchObject(order),
  )

  test('a spell alone is near its scroll, and exact only for someone who is scribing', () => {
    const [scroll] = fifth('fireball').filter(({ name }) => name === 'Scroll of fireball')
    expect(itemNamed(fifth, 'fireball')).toBeUndefined()
    expect(itemNamed(fifth, 'fireball', scroll.offer).order.spellLevel).toBe('3')
  })
})

describe('an item with a base', () => {
  function table(systems, search, data) {
    const game = new Game({ systems })
    const ada = game.character('Ada', { data, gp: 50_000 })
    const plan = (text, more = {}) => {
      const { offer, order } = itemNamed(search, text)
      return {
        activity: offer.activity.id,
        order: { ...order, ...more },
        crafter: ada,
        recipient: ada,
        payers: [{ account: ada, share: 1 }],
      }
    }
    return {
      game,
      queue: (...what) => game.run({ type: 'project.queue', ...plan(...what) }),
      quoted: (...what) => quote(game.state, plan(...what)),
      spent: () => 50_000 * GP - game.balance(ada),
      goods: () => Object.values(game.state.items).map(({ name }) => name),
    }
  }
  const smith = { fifth: { tools: ['smith'], arcana: true } }

  test.each([
    ['srd52', fifth],
    ['srd51', older],
  ])('%s buys the sword, unless one is being made', (system, search) => {
    const { game, queue, quoted, spent, goods } = table([system], search, smith)
    expect(quoted('+1 longsword', { market: 'found' })).toMatchObject({ refusal: null, wait: null, startCp: 215 * GP })
    queue('longsword')
    queue('+1 longsword', { market: 'found' })
    game.days(30)
    expect([spent(), goods()]).toEqual([207.5 * GP, ['Longsword +1']])
  })

  test('PF1 buys a masterwork sword for a +1, and makes the +2 from that', () => {
    const { game, queue, quoted, spent, goods } = table(['weekly', 'enchanting'], pf1, { enchanting: { bonus: 30 } })
    expect(quoted('+1 longsword')).toMatchObject({ refusal: null, wait: null, startCp: 1315 * GP })
    queue('+1 longsword')
    queue('+2 longsword')
    game.days(30)
    expect([spent(), goods()]).toEqual([4315 * GP, ['Longsword +2']])
  })

  test('PF1 keeps a bought sword when the magic fails', () => {
    const { game, queue } = table(['weekly', 'enchanting'], pf1, { enchanting: { bonus: -3 } })
    queue('+1 longsword', { take10: true })
    game.days(30)
    expect(Object.values(game.state.items)).toMatchObject([
      { name: 'Longsword', traits: ['Masterwork'], valueCp: 315 * GP },
    ])
  })
})
