import { expect, test } from 'vitest'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { viewOf } from '@shared/rules/registry'
import { guild, masterOf, prospectsOf } from '@shared/rules/systems/guild'
import { profitTables } from '../business/history'
import { GP } from '../support/campaign'
import { toldTo } from '../support/digest'
import { d100, SWORD, Town } from './town'

test('training pays the guild at each try, and holds the trainer', () => {
  const town = new Town()
  const [ana, bo] = [town.smith('Ana'), town.smith('Bo', { rank: 'M' })]
  town.rig(town.job(ana, 'train', { rankSought: 'Jm', trainer: bo }), d100('Vetting', 91), d100('Vetting', 90))
  const own = town.job(bo, 'craft', SWORD)
  town.days(27)
  expect([town.craft(ana).rank, town.state.projects[own].phase]).toEqual(['general', 'queued'])
  town.days(1)
  expect([town.craft(ana).rank, town.balance(town.guild)]).toEqual(['Jm', 100_000])
})

test('a refusal says what would open the rank', () => {
  const town = new Town()
  const [ana, bo] = [town.smith('Ana', { rank: 'Jm' }), town.smith('Bo', { rank: 'JJm' })]
  expect(() => town.job(ana, 'train', { rankSought: 'M' })).toThrow('needs 1 more skill choice')
  expect(() => town.job(ana, 'train', { rankSought: 'Jm' })).toThrow('already a journeyman')
  expect(() => town.job(ana, 'train', { rankSought: 'SJm', trainer: bo })).toThrow('at least a journeyman')
})

test('with ranks in order, a later rank waits for the earlier one in the queue', () => {
  const town = new Town()
  town.rules({ ranksInOrder: true })
  const ana = town.smith('Ana')
  expect(() => town.job(ana, 'train', { rankSought: 'Jm' })).toThrow('one at a time')
  town.job(ana, 'train', { rankSought: 'JJm' })
  expect(town.words(town.quote(ana, 'train', { rankSought: 'Jm' }).wait)).toContain('rank of junior journeyman')
})

test('a second craft needs a guild that teaches it', () => {
  const town = new Town()
  const crafts = [{ name: 'Weaponsmithing' }, { name: 'Jewellery' }]
  const ana = town.character('Ana', { data: { guild: { guild: town.guild, crafts } } })
  expect(() => town.job(ana, 'train', { craft: 'Jewellery' })).toThrow('a guild that teaches it')
  town.run({ type: 'guild.save', id: town.guild, record: { data: { guild: { crafts: [{ name: 'Jewellery' }] } } } })
  expect(() => town.job(ana, 'train', {})).toThrow('does not teach Weaponsmithing')
  town.rig(town.job(ana, 'train', { craft: 'Jewellery' }), d100('Vetting', 1))
  town.days(7)
  expect(town.state.characters[ana].data.guild.crafts.map(({ rank }) => rank)).toEqual(['general', 'JJm'])
})

test('an outsider is trained only under terms, and a sale elsewhere breaks them', () => {
  const town = new Town()
  const [ana, bo] = [town.smith('Ana', {}, { guild: null }), town.smith('Bo', { rank: 'M' })]
  expect(() => town.job(ana, 'train', { trainer: bo })).toThrow('trains only its own')
  town.run({ type: 'guild.join', character: ana, guild: town.guild, asOutsider: true })
  expect(town.figures(ana, 'train', { trainer: bo })['Chance at vetting']).toBe('99%')
  town.rig(town.job(ana, 'craft', { ...SWORD, quantity: 2 }), 5, 5)
  town.days(10)
  const sell = (buyer) => town.run({ type: 'item.sell', id: town.items[0].id, quantity: 1, priceCp: 0, buyer })
  sell(town.guild)
  expect(town.told.join()).not.toContain('breaks the terms')
  sell('outside')
  expect(town.told.join()).toContain('breaks the terms of Hammermen')
})

test('leaving can lose the title and the recognition, but not the benefits', () => {
  const town = new Town()
  const [ana, bo] = [town.smith('Ana', { rank: 'CM', choices: 4 }), town.smith('Bo')]
  const master = () => masterOf(town.state, town.state.guilds[town.guild])?.name
  expect(() => town.run({ type: 'guild.appoint', guild: town.guild, master: bo })).toThrow('craft master')
  town.run({ type: 'guild.appoint', guild: town.guild, master: ana })
  expect(master()).toBe('Ana')
  town.run({ type: 'guild.leave', character: ana, guild: town.guild, losesRank: true })
  expect(town.figures(ana, 'craft', SWORD).Materials).toBe('30 gp')
  expect(() => town.job(bo, 'train', { trainer: ana })).toThrow('No guild recognises')
  town.run({ type: 'guild.join', character: ana, guild: town.guild })
  expect([master(), town.craft(ana).recognised]).toEqual([undefined, true])
})

test('the roster says who is ready, and under whom', () => {
  const town = new Town()
  const ana = town.smith('Ana', { rank: 'Jm' })
  const bo = town.smith('Bo', { rank: 'SJm' })
  town.smith('Cy', { rank: 'CM', choices: 4 })
  const of = (who) => prospectsOf(viewOf(guild, town.state, town.state.settings), town.state.characters[who])[0]
  const listed = of(ana).offers.flatMap(({ trainer, chance }) => (trainer ? `${trainer.name} ${chance}` : []))
  expect(listed).toEqual(['Cy 80', 'Bo 40'])
  expect(town.words(of(bo).hindrance)).toContain('1 more skill choice')
})

test('profit becomes skill at the first sale only', () => {
  const town = new Town()
  const [ana, bo] = [town.smith('Ana', { profitCp: 1_999_000 }), town.smith('Bo')]
  town.rig(town.job(ana, 'craft', SWORD), 5)
  town.days(5)
  const { id } = town.items[0]
  town.run({ type: 'item.sell', id, quantity: 1, priceCp: 9000, buyer: bo })
  town.run({ type: 'item.sell', id, quantity: 1, priceCp: 90_000 })
  expect(town.craft(ana)).toMatchObject({ points: 1, profitCp: 3000 })
  expect(town.craft(bo).profitCp).toBe(0)
})

test('NPCs roll on every fifth anniversary, and player characters never', () => {
  const town = new Town()
  town.rules({ naturals: false })
  const [ana, bo] = [town.smith('Ana'), town.smith('Bo', {}, { kind: 'npc', abilities: { int: 20 } })]
  town.days(5 * 365)
  expect(town.craft(bo).points).toBe(0)
  town.days(1)
  expect(town.craft(bo).points).toBe(1)
  town.run({ type: 'time.advance', to: { count: 14, unit: 'years' } })
  expect([town.craft(ana).points, town.craft(bo).points]).toEqual([0, 3])
})

test.each([1, 100])('a lower course that is resumed neither demotes a master nor charges again (d100 %i)', (die) => {
  const town = new Town()
  const ana = town.smith('Ana', { choices: 4 })
  const lower = town.job(ana, 'train', { rankSought: 'Jm' })
  town.rig(lower, d100('Vetting', die))
  town.days(1)
  town.run({ type: 'project.pause', id: lower, paused: true })
  town.rig(town.job(ana, 'train', { rankSought: 'M' }), d100('Vetting', 1))
  town.days(56)
  const before = town.balance(ana)
  town.run({ type: 'project.pause', id: lower, paused: false })
  town.days(60)
  expect([town.craft(ana).rank, town.balance(ana)]).toEqual(['M', before])
  expect(town.told.join()).not.toContain('is now a journeyman')
  if (die === 100) expect(town.waiting(lower)).toBe('Ana is already a master. Cancel this training.')
})

test('a guild with no coin can pay for its own training, since the fee is waived', () => {
  const town = new Town()
  const ana = town.smith('Ana')
  const payers = [{ account: town.guild, share: 1 }]
  town.rig(town.job(ana, 'train', { rankSought: 'Jm' }, { payers }), d100('Vetting', 1))
  town.days(14)
  expect([town.craft(ana).rank, town.balance(town.guild)]).toEqual(['Jm', 0])
})

test('the digest calls a fee that a guild owes to itself waived, not spent', () => {
  const town = new Town()
  const ana = town.smith('Ana')
  const payers = [{ account: town.guild, share: 1 }]
  town.rig(town.job(ana, 'train', { rankSought: 'Jm' }, { payers }), d100('Vetting', 1))
  expect(toldTo(town, ana, town.days(14).facts)[0]).toMatch(/\[1 attempt, 500 gp waived]$/)
})

test.each([
  ['the guild', [1, 0], 0],
  ['the guild and the student', [3, 1], 125],
])('of a fee paid by %s, only what leaves a purse counts as spent, even if it is overruled', (_, shares, gp) => {
  const town = new Town()
  const ana = town.smith('Ana')
  const payers = [town.guild, ana].map((account, at) => ({ account, share: shares[at] })).filter(({ share }) => share)
  const id = town.job(ana, 'train', { rankSought: 'Jm' }, { payers, stopOnFailure: true, capCp: 300 * GP })
  const before = town.balance(ana)
  const sums = () => [
    before - town.balance(ana),
    town.state.projects[id].spentCp,
    profitTables(town).crafters[0].learningCp,
  ]
  const { cost } = outlookOf(new OddsCache(false), town.state, town.state.projects[id])
  expect(cost.likely).toBe(gp * GP)
  town.days(1)
  expect(sums()).toEqual(Array(3).fill(gp * GP))
  town.run({ type: 'project.overrule', id, key: 'feeCp', value: 1000 * GP, reason: 'A dear master' })
  expect(sums()).toEqual(Array(3).fill(2 * gp * GP))
})
