import { expect, test } from 'vitest'
import { catalogIn } from '@shared/campaign/catalog/entries'
import { commissionStatus } from '@shared/campaign/commissions/status'
import { draftsIn } from '@shared/campaign/projects/drafts'
import { planOf } from '@shared/campaign/records/project'
import { systemsIn } from '@shared/rules/registry'
import { Town } from '../guild/town'
import { Game } from '../support/campaign'

const KNIFE = { item: 'Knife', priceCp: 200, complexity: 'simple' }
const commission = (game, seller, more = {}) =>
  game.add('commissions', {
    type: 'commission.save',
    name: 'Knife',
    customer: 'outside',
    stranger: 'Marsh',
    seller,
    priceCp: 500,
    ...more,
  })

test('changing guild in the character’s form stops the dues', () => {
  const town = new Town()
  const ana = town.smith('Ana')
  const other = town.add('guilds', { type: 'guild.save', record: { name: 'Coopers' } })
  const every = { count: 1, unit: 'weeks' }
  town.run({
    type: 'recurring.add',
    name: 'Dues',
    kind: 'dues',
    from: [ana],
    to: [town.guild],
    cp: 50,
    every,
    firstOn: 1,
  })
  const sheet = town.state.characters[ana].data.guild
  town.run({ type: 'character.save', id: ana, record: { data: { guild: { ...sheet, guild: other } } } })
  town.days(30)
  expect(town.balance(town.guild)).toBe(0)
})

test('work drafted for a commission fills it once it is confirmed', () => {
  const game = new Game()
  const hal = game.character('Hal')
  const id = commission(game, hal)
  game.run({ type: 'draft.save', ...game.plan(hal, KNIFE), commission: id })
  game.run({ type: 'draft.save', ...game.plan(hal, KNIFE), notes: 'Edited', key: 1 })
  const project = game.add('projects', { type: 'draft.confirm', keys: [1] })
  expect(game.state.commissions[id]).toMatchObject({ project, pieces: 1 })

  game.undo()
  game.run({ type: 'commission.cancel', id })
  expect(draftsIn(game.state)[0].commission).toBeNull()
})

test('one piece makes only one commission ready', () => {
  const game = new Game()
  const hal = game.character('Hal')
  const project = game.queue(hal, KNIFE)
  const ids = [commission(game, hal, { project }), commission(game, hal, { project })]
  game.rig(project, 20)
  game.days(30)
  const marks = () => ids.map((id) => commissionStatus(game.state, game.state.commissions[id], null).mark)
  expect(marks()).toEqual(['ready', 'open'])
  game.run({ type: 'commission.cancel', id: ids[0] })
  expect(marks()).toEqual(['cancelled', 'ready'])
})

test('dice typed ahead by one crafter are not used for the next', () => {
  const game = new Game()
  const [hal, jon] = [game.character('Hal', { rollsOwnDice: true }), game.character('Jon', { rollsOwnDice: true })]
  const id = game.queue(hal, KNIFE)
  game.rig(id, 20)
  game.run({ type: 'project.edit', id, ...planOf(game.state.projects[id]), crafter: jon })
  game.days(30)
  expect(game.state.projects[id].attempt.needs).toMatchObject({ label: 'Craft check' })
})

test('an override holds for one system’s catalog, and is refused where the house rules decide', () => {
  const ids = ['complexity', 'pf2', 'enchanting', 'srd52']
  const game = new Game({ systems: ids })
  const prices = () =>
    ids.map((id) => catalogIn(game.state, systemsIn([id])[0]).find(({ name }) => name === 'Longsword')?.priceCp)
  const override = (name, system) =>
    game.run({ type: 'catalog.save', entry: { name, system, priceCp: 77, per: 1, kind: 'weapon', details: {} } })
  const before = prices()
  override('Longsword', 'complexity')
  expect(prices()).toEqual([77, before[1], undefined, before[3]])
  expect(() => override('Potion of healing', 'srd52')).toThrow('The house rules set')
})
