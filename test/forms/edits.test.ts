import { isEqual, omit, pick, without } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { beginEdit, ChangedElsewhere } from '@shared/campaign/partial-edits'
import { storedInput } from '@shared/campaign/stored-input'
import { withChanges } from '@shared/core/merge'
import { Game, GP } from '../support/campaign'
import { randomCampaigns } from '../support/random-campaigns'

/** Opens a form on what is stored now. The result changes its values and saves it. */
function openForm(game, which) {
  const opened = { ...which, ...storedInput(game.state, which).input }
  const changesIn = beginEdit(game.state, opened)
  return (change, replacing) => {
    const values = structuredClone(opened)
    change(values)
    return game.run(changesIn(values, replacing))
  }
}
const twoTabs = (game, which) => [openForm(game, which), openForm(game, which)]

function session(game) {
  const id = game.add('sessions', { type: 'session.begin', record: { playedOn: '2024-01-01' } })
  return { type: 'session.edit', id }
}

test('an edit carries only what changed', () => {
  const game = new Game()
  const id = game.queue(game.character('Ana'))
  const opened = { type: 'project.edit', id, ...storedInput(game.state, { type: 'project.edit', id }).input }
  const sent = beginEdit(game.state, opened)({ ...opened, notes: 'Rush' })
  expect(omit(sent, ['edit'])).toEqual({ type: 'project.edit', id, notes: 'Rush' })
})

test('notes saved in one tab outlast a title saved in the other', () => {
  const game = new Game()
  const which = session(game)
  const [one, other] = twoTabs(game, which)
  one(({ record }) => Object.assign(record, { notes: 'The bell rang', secret: { note: 'It was Hal' } }))
  other(({ record }) => (record.title = 'The Drowned Bell'))
  expect(game.state.sessions[which.id]).toMatchObject({
    title: 'The Drowned Bell',
    notes: 'The bell rang',
    secret: { note: 'It was Hal' },
  })
})

test('a field changed in both tabs is replaced only once the GM has been told', () => {
  const game = new Game()
  const which = session(game)
  const [one, other] = twoTabs(game, which)
  one(({ record }) => (record.notes = 'First'))
  const change = ({ record }) => (record.notes = 'Second')
  expect(() => other(change)).toThrow(new ChangedElsewhere('record.notes'))
  other(change, ['record.notes'])
  expect(game.state.sessions[which.id].notes).toBe('Second')
})

test('a stale commission form takes back no deposit and unlinks no project', () => {
  const game = new Game()
  const seller = game.character('Ana', { gp: 0 })
  const project = game.queue(seller)
  const terms = { name: 'Plate', customer: 'outside', stranger: 'The baron', seller, priceCp: 100 * GP }
  const id = game.add('commissions', { type: 'commission.save', ...terms })
  const [one, other] = twoTabs(game, { type: 'commission.save', id })
  one((form) => Object.assign(form, { depositCp: 40 * GP, project }))
  other((form) => (form.notes = 'Blued steel'))
  expect(game.state.commissions[id]).toMatchObject({ depositCp: 40 * GP, project, notes: 'Blued steel' })
  expect(game.balance(seller)).toBe(40 * GP)
})

test('two tabs change different parts of a charge, an order, a sheet and house rules', () => {
  const game = new Game()
  const ana = game.character('Ana')
  const project = game.queue(ana)
  const rent = { name: 'Rent', kind: 'rent', from: [ana], to: ['outside'], cp: 5, firstOn: 7 }
  const charge = game.add('recurring', { type: 'recurring.add', ...rent, every: { count: 1, unit: 'weeks' } })
  function both(which, first, second) {
    const [one, other] = twoTabs(game, which)
    one(first)
    other(second)
  }
  both(
    { type: 'recurring.edit', id: charge },
    (form) => (form.cp = 9),
    (form) => (form.every.count = 2),
  )
  both(
    { type: 'project.edit', id: project },
    ({ order }) => (order.quantity = 3),
    ({ order }) => (order.priceCp = 700),
  )
  both(
    { type: 'character.save', id: ana },
    ({ record }) => (record.data.d20.skills[0].bonus = 11),
    ({ record }) => (record.level = 6),
  )
  both(
    { type: 'campaign.setHouseRules', system: 'weekly' },
    ({ rules }) => (rules.aid.dc = 12),
    ({ rules }) => (rules.aid.bonus = 3),
  )
  expect(game.state.recurring[charge]).toMatchObject({ cp: 9, every: { count: 2 } })
  expect(game.state.projects[project].order).toMatchObject({ quantity: 3, priceCp: 700 })
  expect(game.state.characters[ana]).toMatchObject({ level: 6, data: { d20: { skills: [{ bonus: 11 }] } } })
  expect(game.state.settings.houseRules.weekly.aid).toEqual({ dc: 12, bonus: 3 })
})

describe('a list that is edited in two tabs', () => {
  const skill = (name, bonus) => ({ name, bonus, tools: 'artisan' })
  function skillsAfter(first, second, replacing) {
    const game = new Game()
    const id = game.character('Ana', { data: { d20: { skills: [skill('Bows', 1), skill('Locks', 2)] } } })
    const [one, other] = twoTabs(game, { type: 'character.save', id })
    one(({ record }) => first(record.data.d20.skills))
    other(({ record }) => second(record.data.d20.skills), replacing)
    return game.state.characters[id].data.d20.skills.map(({ name, bonus }) => `${name} ${bonus}`).join(', ')
  }
  const adding = (name, bonus) => (skills) => skills.push(skill(name, bonus))
  const setting = (place, fields) => (skills) => Object.assign(skills[place], fields)
  const removingFirst = (skills) => skills.shift()

  test.each([
    ['Bows 1, Locks 2, Pots 3, Rope 4', adding('Pots', 3), adding('Rope', 4)],
    ['Bows 1, Locks 2, Pots 3', adding('Pots', 3), adding('Pots', 3)],
    ['Bows 5, Locks 6', setting(0, { bonus: 5 }), setting(1, { bonus: 6 })],
    ['Arrows 6, Locks 2', setting(0, { name: 'Arrows' }), setting(0, { bonus: 6 })],
    ['Locks 6', removingFirst, setting(1, { bonus: 6 })],
    ['Locks 6', setting(1, { bonus: 6 }), removingFirst],
    ['Locks 2, Bows 5', setting(0, { bonus: 5 }), (skills) => skills.reverse()],
  ])('keeps both changes: %s', (expected, first, second) => expect(skillsAfter(first, second)).toBe(expected))

  test.each([
    ['.1.bonus', 'Bows 1, Locks 6', setting(1, { bonus: 5 }), setting(1, { bonus: 6 })],
    ['.2.bonus', 'Bows 1, Locks 2, Pots 4', adding('Pots', 3), adding('Pots', 4)],
    ['.0', 'Bows 6, Locks 2', removingFirst, setting(0, { bonus: 6 })],
    ['', 'Locks 2', setting(0, { bonus: 6 }), removingFirst],
  ])('tells of a clash in one row, at “skills%s”', (at, expected, first, second) => {
    const path = `record.data.d20.skills${at}`
    expect(() => skillsAfter(first, second)).toThrow(new ChangedElsewhere(path))
    expect(skillsAfter(first, second, [path])).toBe(expected)
  })

  test('is a set if it holds words, and a table if it holds numbers', () => {
    expect(withChanges(['b', 'c'], ['a', 'b'], ['a', 'b', 'd'])).toEqual(['b', 'c', 'd'])
    expect(withChanges([2, 2, 3], [1, 2, 3], [1, 2, 2])).toEqual([2, 2, 2])
  })
})

test('an edit is refused if its subject has gone, or another has taken its place in a list', () => {
  const game = new Game()
  for (const name of ['Fair', 'Feast']) game.run({ type: 'namedDate.save', name, day: 9 })
  const id = game.queue(game.character('Ana'))
  const [date, project] = [
    { type: 'namedDate.save', index: 0 },
    { type: 'project.edit', id },
  ].map((each) => openForm(game, each))
  game.run({ type: 'namedDate.remove', index: 0 })
  game.run({ type: 'project.cancel', id })
  expect(() => date((form) => (form.rest = true))).toThrow('since the form opened')
  expect(() => project((form) => (form.notes = 'Late'))).toThrow('since the form opened')
})

/** A command works these out from its other fields. */
const FOLLOWING = {
  'commission.save': ['pieces'],
  'recurring.edit': ['to', 'workshop', 'lifestyle', 'cp'],
  'calendar.set': ['calendar', 'weekday'],
  'guild.setPay': ['period'],
}

test('in random play, a stale form leaves alone every field that it did not change', async () => {
  const checked = await randomCampaigns({ runs: 30, steps: 150 })(({ turns }) => {
    const stale = turns.filter(({ command }) => command.edit)
    for (const { command, before, after } of stale) {
      const [was, now] = [before, after].map((state) => storedInput(state, command).input)
      const unsent = Object.keys(omit(was, [...Object.keys(command), ...(FOLLOWING[command.type] ?? [])]))
      expect(pick(now, unsent)).toEqual(pick(was, unsent))
      if (!command.record) continue
      const same = Object.keys(command.record).filter((key) =>
        isEqual(command.record[key], command.edit.was.record[key]),
      )
      expect(pick(now.record, without(same, 'data'))).toEqual(pick(was.record, without(same, 'data')))
    }
    return stale.length
  })
  expect(checked).toBeGreaterThan(30)
})
