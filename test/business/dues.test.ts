import { expect, test } from 'vitest'
import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { toldTo } from '../support/digest'

test.each([
  ['leaves', () => ({ type: 'guild.leave' }), 12],
  ['leaves, but is to go on paying', () => ({ type: 'guild.leave', endsDues: false }), 14],
  ['joins another guild', (guild) => ({ type: 'guild.join', guild }), 12],
  ['trains elsewhere as an outsider', (guild) => ({ type: 'guild.join', guild, asOutsider: true }), 14],
])('when one of two members %s, only their own dues can stop', (_, command, gp) => {
  const town = new Town()
  const other = town.add('guilds', { type: 'guild.save', record: { name: 'Rivals' } })
  const members = ['Gorm', 'Edda'].map((name) => town.smith(name))
  const weekly = { type: 'recurring.add', to: [town.guild], every: { count: 1, unit: 'weeks' }, firstOn: 7 }
  town.run({ ...weekly, name: 'Dues', kind: 'dues', from: members, cp: 2 * GP })
  town.run({ ...weekly, name: 'Rent', kind: 'rent', from: [members[0]], cp: 10 * GP })
  town.run({ character: members[0], guild: town.guild, ...command(other) })
  town.days(7)
  expect(town.balance(town.guild)).toBe(gp * GP)
})

test('the story counts wages as earned, and tells a repeated payment once', () => {
  const town = new Town()
  const smith = town.smith('Gorm')
  const every = { count: 1, unit: 'weeks' }
  town.run({ type: 'money.move', from: 'outside', to: [town.guild], cp: 100 * GP })
  town.run({
    type: 'recurring.add',
    name: 'Wages',
    kind: 'wages',
    from: [town.guild],
    to: [smith],
    cp: 6 * GP,
    every,
    firstOn: 7,
  })
  const { facts } = town.days(14)
  expect(toldTo(town, smith, facts)).toEqual(['Wages +12 gp.'])
  expect(toldTo(town, town.guild, facts)).toEqual(['Wages −12 gp.'])
})
