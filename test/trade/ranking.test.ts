import { expect, test } from 'vitest'
import { offersIn } from '@shared/campaign/catalog/offers'
import { loadLibrary } from '@shared/campaign/catalog/search'
import { paybacksFor } from '@shared/campaign/forecast/payback'
import { systemsOf } from '@shared/campaign/records/state'
import {
  atEveryAim,
  bestOfEachItem,
  catalogChoices,
  inEqualGroups,
  rankChoices,
} from '@shared/campaign/trade/prospects'
import { usualSetting } from '@shared/campaign/trade/standing-orders'
import { SYSTEMS } from '@shared/rules/systems'
import { Town } from '../guild/town'
import { partyOf } from '../orders/table'
import { Game, GP } from '../support/campaign'

const rankingFor = ({ state }, crafter, library?) =>
  bestOfEachItem(rankChoices(state, usualSetting(state, crafter), catalogChoices(state, library).flatMap(atEveryAim)))
const kindsIn = (ranked) => [...new Set(ranked.map(({ wares }) => wares.kind))].sort()

test('a crafter is ranked, and left to choose, only within the crafts that they know', () => {
  const town = new Town()
  const crafters = [town.smith('Ana', { name: 'Armoursmithing' }), town.smith('Bo', { name: 'Bowmaking' })]
  expect(crafters.map((id) => kindsIn(rankingFor(town, id)))).toEqual([
    ['armour', 'shield'],
    ['ammunition', 'weapon'],
  ])
  town.run({ type: 'standingOrder.save', kind: 'best', crafters, sells: true })
  expect(Object.values(town.state.projects).map(({ order }) => order.kind)).toEqual(['armour', 'weapon'])
})

test('only someone with Spellcraft is left to make magic items', () => {
  const game = new Game({ systems: ['weekly', 'enchanting'] })
  const smith = game.character('Smith')
  const wizard = game.character('Wizard', { data: { enchanting: { bonus: 11 } } })
  const enchants = (crafter) => rankingFor(game, crafter).some(({ activity }) => activity === 'enchanting.enchant')
  expect([smith, wizard].map(enchants)).toEqual([false, true])
})

test('each item is ranked once, at the aim that pays best, and such work is sold', () => {
  const game = new Game({ systems: ['weekly'] })
  const [novice, master] = [0, 25].map((bonus) => game.character(`Smith ${bonus}`, { bonus }))
  const daggers = (crafter) => rankingFor(game, crafter).filter(({ wares }) => wares.name === 'Dagger')
  expect([novice, master].map((id) => daggers(id).map(({ order }) => order.masterwork))).toEqual([[false], [true]])

  const [{ activity, order }] = daggers(master)
  game.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [master], work: { activity, order }, sells: true })
  game.days(60)
  expect(game.facts.find(({ kind }) => kind === 'sale').cp).toBe(302 * GP)
})

test('a master who holds a masterwork recipe is told to aim for it', () => {
  const town = new Town()
  const ana = town.smith('Ana', { rank: 'M' })
  town.run({
    type: 'catalog.save',
    entry: { name: 'Greatsword', priceCp: 900 * GP, per: 1, kind: 'weapon', details: {} },
  })
  const greatsword = () => rankingFor(town, ana).find(({ wares }) => wares.name === 'Greatsword')
  const { dailyProfitCp } = greatsword()
  town.codex(ana, [{ item: 'Greatsword', quality: 'masterwork' }])
  const best = greatsword()
  expect(best.order).toMatchObject({ item: 'Greatsword', aim: 'masterwork' })
  expect(best.dailyProfitCp).toBeGreaterThan(dailyProfitCp)
})

test.each([
  ['5e', 'srd52', ['srd52.craft', 'srd52.magicItem', 'srd52.scribeScroll']],
  ['PF1', 'enchanting', ['enchanting.enchant']],
])('the magic items of %s are ranked once they are loaded', async (name, system, activities) => {
  const { game, ada } = partyOf(name, { systems: [system], size: 1 })
  const ranked = rankingFor(game, ada, await loadLibrary(systemsOf(game.state)))
  expect([...new Set(ranked.map(({ activity }) => activity))].sort()).toEqual(expect.arrayContaining(activities))
  expect(ranked.filter(({ activity, wares }) => activity !== 'srd52.craft' && wares.name === 'Dagger')).toEqual([])
  expect(inEqualGroups(ranked).length).toBeLessThan(ranked.length / 2)
})

test.each([
  ['srd52.brewPotion', {}, 'Potion of healing'],
  ['srd52.scribeScroll', { spell: 'light', spellLevel: '0' }, 'Scroll of light'],
])('what %s makes can be kept in stock', (activity, order, name) => {
  const { game, ada } = partyOf('5e', { size: 1 })
  game.run({ type: 'standingOrder.save', kind: 'stock', keep: 3, crafters: [ada], work: { activity, order } })
  game.days(30)
  expect(game.items).toMatchObject([{ name, kind: 'consumable', quantity: 3 }])
})

test('a better workshop pays for itself in the days that its gain gives', () => {
  const game = new Game({ systems: ['weekly'] })
  const smith = game.character('Smith')
  const record = { name: 'Fine forge', owner: 'outside', valueCp: 55 * GP, data: { d20: { tools: 'masterwork' } } }
  const workshop = game.add('workshops', { type: 'workshop.save', record })
  const paybacks = () => paybacksFor(game.state, usualSetting(game.state, smith), rankingFor(game, smith))
  // Masterwork tools add 2, so the gain is what a smith with 2 more would make.
  const [now, then] = [smith, game.character('Better', { bonus: 10 })].map((id) => rankingFor(game, id)[0])
  const gainCp = then.dailyProfitCp - now.dailyProfitCp
  expect(gainCp).toBeGreaterThan(10)
  expect(paybacks()).toMatchObject([
    { label: 'Buy Fine forge', workshop, gainCp: expect.closeTo(gainCp), days: expect.closeTo((55 * GP) / gainCp) },
  ])
  game.run({ type: 'workshop.save', id: workshop, record: { owner: smith } })
  expect(paybacks()).toMatchObject([{ label: 'Work at Fine forge', outlayCp: 0, days: 0 }])
})

const MAKERS = SYSTEMS.flatMap(({ id, activities }) => (activities.some(({ product }) => product) ? id : []))

test.each(MAKERS.filter((id) => id !== 'custom'))('a standing order makes and sells goods under %s', (system) => {
  const { game, ada } = partyOf('5e', { systems: [system], size: 1 })
  const { activity, order } = offersIn(game.state, 'queue').find(({ activity }) => activity.purpose === 'make')
  const lantern = {
    item: 'Lantern',
    priceCp: 10 * GP,
    ...('casterLevel' in activity.order.shape && { casterLevel: 1 }),
  }
  const work = { activity: activity.id, order: { ...order, ...lantern } }
  game.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [ada], work, sells: true })
  game.days(90)
  expect(game.facts.filter(({ kind }) => kind === 'projectClosed').length).toBeGreaterThan(1)
  expect(game.facts.filter(({ kind }) => kind === 'sale').length).toBeGreaterThan(1)
})

test('cheap items are ranked by what a whole lot clears in a day', () => {
  const town = new Town()
  const ana = town.smith('Ana', { rank: 'M' })
  const sword = rankingFor(town, ana).find(({ wares }) => wares.name === 'Sword')
  // A master makes four a day. Each takes 3 gp 5 sp of materials, and sells for 10 gp.
  expect(sword.days).toBe(0.25)
  expect(sword.startCp).toBe(14 * GP)
  expect(sword.dailyProfitCp).toBeCloseTo(4 * (sword.success * 10 * GP - 3.5 * GP))
})
