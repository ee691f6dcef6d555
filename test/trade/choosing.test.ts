import { range, sumBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { goOn } from '@shared/campaign/forecast/simulation'
import { playingTreasury, treasuryForecast } from '@shared/campaign/forecast/treasury'
import { playerViewer } from '@shared/campaign/player-view/viewer'
import { catalogChoices, rankChoices } from '@shared/campaign/trade/prospects'
import { standingOrdersIn, usualSetting, whyStandingBy } from '@shared/campaign/trade/standing-orders'
import { SWORD, Town } from '../guild/town'
import { Game, GP } from '../support/campaign'
import { digestIn, toldTo } from '../support/digest'

const NPC = { kind: 'npc', gp: 0 }

function richTown() {
  const town = new Town()
  town.run({ type: 'purse.set', account: town.guild, cp: 50_000 * GP })
  const order = (crafters, terms = {}) =>
    town.run({ type: 'standingOrder.save', kind: 'best', crafters, account: town.guild, sells: true, ...terms })
  const madeBy = (who) =>
    town.facts.filter((fact) => fact.kind === 'itemMade' && fact.who === who).map(({ name }) => name)
  const why = (who) => whyStandingBy(town.state, standingOrdersIn(town.state).get(who), who)
  return { town, order, madeBy, why }
}

describe('whatever pays best', () => {
  test('moves to an item that a new recipe makes worth while', () => {
    const { town, order, madeBy } = richTown()
    const entry = { name: 'Rune sword', priceCp: 130 * GP, per: 1, kind: 'weapon', details: { itemDifficulty: 9 } }
    town.run({ type: 'catalog.save', entry })
    const ana = town.smith('Ana', { rank: 'CM', choices: 4 }, { ...NPC, abilities: { int: 9 } })
    order([ana])
    town.days(30)
    expect(madeBy(ana)).not.toContain('Rune sword')
    town.codex(ana, [{ item: 'Rune sword', quality: 'masterwork', difficulty: 9 }])
    town.days(150)
    expect(madeBy(ana)).toContain('Rune sword')
  })

  test('is forecast with a craft that was taken up after the order was given', () => {
    const { town, order, madeBy } = richTown()
    const bo = town.smith('Bo', { name: 'Bowmaking', rank: 'JJm' }, NPC)
    order([bo])
    const crafts = [{ name: 'Jewellery', rank: 'CM', choices: 4 }]
    town.run({ type: 'character.save', id: bo, record: { data: { guild: { guild: town.guild, crafts } } } })
    const runs = range(20).map((run) => goOn(playingTreasury(town.state, town.guild, 200, run)).value)
    const { lowCp, likelyCp, highCp } = treasuryForecast(town.state, 200, runs).range.at(-1)
    town.days(200)
    expect(madeBy(bo).join()).toContain('Silver holy symbol')
    expect(Math.abs(town.balance(town.guild) - likelyCp)).toBeLessThan(1.5 * (highCp - lowCp))
  })

  test('ranks the catalog again once the workshop has a laboratory', () => {
    const game = new Game({ systems: ['weekly'] })
    const ana = game.character('Ana', { skill: 'Craft (alchemy)', bonus: 12 })
    const workshop = game.add('workshops', { type: 'workshop.save', record: { name: 'Still room', owner: ana } })
    game.run({ type: 'standingOrder.save', kind: 'best', crafters: [ana], account: ana, workshop, sells: true })
    const ranked = () => Object.values(game.state.standingOrders)[0].rankedFor[ana]
    const before = ranked()
    game.run({ type: 'workshop.save', id: workshop, record: { data: { d20: { laboratory: true } } } })
    game.days(60)
    expect(ranked()).not.toBe(before)
  })

  test('takes on an apprentice for whom nothing pays yet, who starts once trained', () => {
    const { town, order, madeBy, why } = richTown()
    const ana = town.smith('Ana', { rank: 'M' }, NPC)
    const bo = town.smith(
      'Bo',
      { name: 'Bowmaking', rank: 'apprentice', choices: 1 },
      { ...NPC, abilities: { int: 9 } },
    )
    order([ana, bo])
    town.days(10)
    expect([madeBy(bo), why(bo)]).toEqual([[], { why: 'Nothing that they can make pays', needsGm: true }])
    town.job(bo, 'train', { rankSought: 'Jm' }, { payers: [{ account: town.guild, share: 1 }] })
    town.days(120)
    expect(madeBy(bo).join()).toMatch(/bow/)
  })

  test('does not rank the catalog again while nothing changes but the profit made', () => {
    const { town, order } = richTown()
    const ana = town.smith('Ana', { rank: 'M' })
    order([ana])
    const before = town.state.standingOrders
    town.days(90)
    expect(town.craft(ana).profitCp).toBeGreaterThan(0)
    expect(town.state.standingOrders).toEqual(before)
  })
})

test.each([
  ['Bowyer', 'Long bow', 'Silver sword'],
  ['Armorer', 'Plate mail', 'Cart'],
  ['Jewellery', 'Gold ring', 'Wagon'],
  ['Leatherworking', 'Saddle and tack', 'Chain mail'],
])('a crafter in %s turns to %s, and never to %s', (name, theirs, other) => {
  const { town } = richTown()
  const ana = town.smith('Ana', { name, rank: 'M' }, NPC)
  const ranked = rankChoices(town.state, usualSetting(town.state, ana), catalogChoices(town.state))
  const items = ranked.map(({ wares }) => wares.name)
  expect(items).toContain(theirs)
  expect(items).not.toContain(other)
})

test('a master trains a student whose craft goes by another name', () => {
  const { town } = richTown()
  const trainer = town.smith('Ana', { name: 'Armouring', rank: 'M' })
  const bo = town.smith('Bo', { name: 'Armorsmith' })
  expect(town.figures(bo, 'train', { rankSought: 'Jm', trainer })).toMatchObject({ Fees: '500 gp' })
})

test('a crafter whose stock is full stands by, and is due to start once some of it goes', () => {
  const { town, order, why } = richTown()
  const ana = town.smith('Ana', { rank: 'M' }, NPC)
  order([ana], { kind: 'stock', keep: 2, work: { activity: 'guild.craft', order: SWORD }, sells: false })
  town.days(30)
  expect(why(ana)).toEqual({ why: 'The stock is full', needsGm: false })
  town.run({ type: 'item.sell', id: town.items[0].id, quantity: 1, priceCp: GP })
  expect(why(ana)).toEqual({ why: 'Starts when time passes', needsGm: false })
})

test('players cannot tell from a batch’s stacks that one has a private note', () => {
  const [plain, noted] = [false, true].map((hasNote) => {
    const { town } = richTown()
    const ana = town.smith('Ana', { rank: 'M' })
    town.job(ana, 'craft', { ...SWORD, priceCp: 40 * GP, quantity: 8, aim: 'inferior' })
    town.days(3)
    const [stack] = town.items
    if (hasNote) town.run({ type: 'item.save', id: stack.id, record: { secret: { note: 'One is stolen' } } })
    town.days(30)
    return town
  })
  expect(noted.items.map(({ quantity, secret }) => [quantity, secret])).toEqual([[8, { note: 'One is stolen' }]])
  expect(playerViewer(noted.state).state.items).toEqual(playerViewer(plain.state).state.items)
})

test.each([1, 2])('an order of %i that is wholly lost is told once', (quantity) => {
  const { town } = richTown()
  const ana = town.smith('Ana', { choices: 0 }, { abilities: { int: 3 } })
  town.job(ana, 'craft', { ...SWORD, itemDifficulty: 2, quantity })
  const [told] = toldTo(town, ana, town.days(30).facts)
  expect(told).toMatch(/: Failed, and the item was lost(, 2 times)?\. \[/)
})

test('the losses of several projects of one title are summed, and the projects counted', () => {
  const { town } = richTown()
  const ana = town.smith('Ana', { choices: 0 }, { abilities: { int: 3 } })
  for (let left = 3; left > 0; left--) town.job(ana, 'craft', { ...SWORD, itemDifficulty: 2, quantity: 2 })
  const { facts } = town.days(90)
  const lost = 6 - sumBy(town.items, ({ quantity }) => quantity)
  const [{ text }] = digestIn(town, facts).setbacks
  expect(town.words(text)).toBe(`3 × ${SWORD.item} (2 pieces): Lost ${lost} pieces.`)
})

test('a crafter stands by while the market is full', () => {
  const { town, order, why } = richTown()
  const limits = [{ kind: 'weapon', item: '', perWeek: 1 }]
  const market = town.add('markets', { type: 'market.save', name: 'Inn', percent: 100, limits, othersPerWeek: 0 })
  town.run({ type: 'policy.set', account: town.guild, market })
  const [ana, bo] = ['Ana', 'Bo'].map((name) => town.smith(name, { rank: 'M' }, NPC))
  order([ana, bo])
  expect(why(bo)).toEqual({ why: 'The market has enough for now', needsGm: false })
})

test.each(['a commission', 'an armoury'])('%s does not fill the market', (held) => {
  const { town, order, madeBy } = richTown()
  const { guild } = town
  const limits = [{ kind: 'weapon', item: '', perWeek: 1 }]
  const market = town.add('markets', { type: 'market.save', name: 'Inn', percent: 100, limits, othersPerWeek: 0 })
  town.run({ type: 'policy.set', account: guild, market })
  const [ana, bo] = ['Ana', 'Bo'].map((name) => town.smith(name, { rank: 'M' }, NPC))
  if (held === 'an armoury')
    town.run({ type: 'item.save', record: { name: 'Pike', kind: 'weapon', owner: guild, valueCp: GP, quantity: 20 } })
  else {
    const paid = { payers: [{ account: guild, share: 1 }], recipient: guild }
    const project = town.job(ana, 'craft', { ...SWORD, quantity: 20 }, paid)
    const client = { customer: 'outside', stranger: 'Abbot' }
    town.run({ type: 'commission.save', name: 'Swords', ...client, seller: guild, priceCp: GP, project })
  }
  order([bo])
  town.days(30)
  expect(madeBy(bo)).not.toEqual([])
})

test('no two markets share a name, since a shared file would keep only one of them', () => {
  const { town } = richTown()
  const inn = { type: 'market.save', name: 'Inn', percent: 100, limits: [], othersPerWeek: 0 }
  const id = town.add('markets', inn)
  expect(() => town.run({ ...inn, name: 'inn', percent: 50 })).toThrow('Another market has that name.')
  town.run({ ...inn, id, percent: 50 })
  expect(Object.values(town.state.markets)).toMatchObject([{ name: 'Inn', percent: 50 }])
})

test('the losses of many lots are told as one number', () => {
  const { town } = richTown()
  const ana = town.smith('Ana', { rank: 'M', choices: 3 }, { abilities: { int: 8 } })
  town.job(ana, 'craft', { item: 'Dagger', priceCp: 3 * GP, kind: 'weapon', quantity: 40 })
  const [told] = toldTo(town, ana, town.days(30).facts)
  const made = town.items[0].quantity
  expect(told.split(' [')[0]).toBe(`Made ${made} × Dagger. Lost ${40 - made} pieces.`)
  expect(told).toContain('[40 attempts, ')
})
