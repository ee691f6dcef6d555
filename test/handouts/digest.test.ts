import { sumBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { playerViewer } from '@shared/campaign/player-view/viewer'
import { chatMessagesOf } from '@shared/handouts/messages'
import { ALL_TIME } from '@shared/handouts/model/reader'
import { DISCORD_LIMIT, markdownOf } from '@shared/handouts/render/markdown'
import { correct } from '../business/history'
import { Game, GP, PLATE } from '../support/campaign'
import { digestIn, toldTo } from '../support/digest'
import { busyYear, carouseBadly, DAGGER, fullTable } from '../support/full-table'
import { handoutOf, readerOf } from '../support/handouts'
import { playRandomly } from '../support/random-play'

const messagesOf = (game) => chatMessagesOf(readerOf(game), ALL_TIME)
const textOf = async (...asked) => markdownOf(await handoutOf(...asked)).join('\n')

describe('the digest', () => {
  test('ten daggers are one line, with every roll behind it', () => {
    const { game, party } = fullTable()
    const { facts } = game.days(21)
    const [thread] = digestIn(game, facts).chapters[0].threads
    expect(toldTo(game, party[0], facts)).toEqual(['Made 10 × Dagger. [10 attempts, 6 gp 7 sp spent]'])
    expect(thread.facts.filter(({ rolls }) => rolls)).toHaveLength(10)
  })

  test('a gift is told to the maker and to the one who gets it', () => {
    const { game, party } = fullTable()
    const { facts } = game.days(21)
    expect(toldTo(game, party[1], facts)[0]).toContain('Made Longbow for Wren.')
    expect(toldTo(game, party[7], facts)).toEqual(['Received Longbow from Cyra.'])
  })

  test('what went wrong has lost materials, complications and work that is held up', () => {
    const { game, party } = fullTable()
    const { setbacks } = digestIn(game, game.days(21).facts)
    expect([...new Set(setbacks.map(({ who }) => who))]).toEqual([party[3], party[4], party[7]])
  })

  test('says how many days each character left unused, however time was passed', async () => {
    const { game } = fullTable()
    game.character('Old Tam', { kind: 'npc' })
    for (const days of [4, 17]) game.days(days)
    const { players } = await messagesOf(game)
    // So good a smith does the week's work in a quarter of the time, which is parts of two days.
    expect(players[2].text).toMatch(/Made Full plate.* 19 days unused\.$/)
    expect(players[3].text).toMatch(/No days unused\.$/)
    expect(await textOf(game, 'recap')).toContain('Did no work: Old Tam (21 days unused).')
  })

  test('work under way says that its crafter is away, or what it waits for, in one pair of brackets', async () => {
    const game = new Game()
    const [ada, bo] = [game.character('Ada'), game.character('Bo', { gp: 0 })]
    game.queue(ada, { ...PLATE, quantity: 2 })
    game.queue(bo)
    game.days(1)
    game.run({ type: 'absence.mark', characters: [ada], from: 1, to: 30 })
    game.days(7)
    const { players } = await messagesOf(game)
    expect(players[0].text).toContain('Under way: Full plate (2 pieces; 0 of 2 made, away).')
    expect(players[1].text).toContain('Under way: Full plate (waits for 500 gp from Bo).')
  })

  test('what went wrong names the project that stopped to ask', () => {
    const game = new Game()
    game.rig(game.queue(game.character('Ada'), PLATE, { stopOnFailure: true }), 1)
    const [{ text }] = digestIn(game, game.days(14).facts).setbacks
    expect(game.words(text)).toContain('Full plate stopped after a failure, to ask whether to go on.')
  })

  test('a note that repeats is counted inside its sentence', () => {
    const game = new Game()
    const who = game.character('Ada')
    const note = { at: 0, kind: 'note', who, text: 'It is cursed. The players think it sound.' }
    expect(toldTo(game, who, [note, note])).toEqual(['It is cursed. The players think it sound, 2 times.'])
  })

  test('a busy year is a few lines each', () => {
    const { game, guild, crafters } = busyYear()
    const { chapters, totals } = digestIn(game, game.facts)
    expect(totals.made).toBe(600)
    for (const { who } of chapters) expect(toldTo(game, who, game.facts).join().length).toBeLessThan(400)
    expect(toldTo(game, crafters[0], game.facts)[0]).toMatch(
      /^Made 2 × Blade 1, .* and 44 other things for Hammermen\./,
    )
    expect(toldTo(game, guild, game.facts).at(-1)).toMatch(
      /^Sold 24 × Blade 1, .* and 528 other things for 1,200 gp\.$/,
    )
  })

  test('a year on standing orders is one line for a crafter, and the guild’s sales are another', () => {
    const game = new Game()
    const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Cutlers' }, openingCp: 100 * GP })
    const smith = game.character('Smith', { kind: 'npc', bonus: 12 })
    const work = { activity: 'complexity.craft', order: { ...DAGGER, priceCp: 12 * GP, complexity: 'moderate' } }
    game.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [smith], account: guild, sells: true, work })
    const { facts } = game.days(365)
    const made = facts.filter(({ kind }) => kind === 'itemMade').length
    expect(made).toBeGreaterThan(100)
    expect(toldTo(game, smith, facts)).toEqual([expect.stringContaining(`Made ${made} × Dagger for Cutlers.`)])
    expect(toldTo(game, guild, facts)).toHaveLength(2)
  })

  test('a kind of fact that it does not know is told in its own words, with repeats counted', () => {
    const game = new Game()
    const ada = game.character('Ada')
    const moves = [{ from: 'outside', to: ada, amount: GP, fromAfter: 0, toAfter: 0 }]
    const harvest = { kind: 'harvest', at: 0, who: ada, text: 'The garden bore herbs', moves }
    const many = Array.from({ length: 50 }, (_, day) => ({ kind: 'rumour', at: day, who: ada, text: `Rumour ${day}` }))
    expect(toldTo(game, ada, [harvest, harvest, ...many])).toEqual([
      'The garden bore herbs, 2 times (+2 gp).',
      'Rumour 48. Rumour 49. And 48 more like that.',
    ])
  })

  test.each([1, 2, 3])(
    'in random campaign %i it loses no roll, and agrees with every purse',
    async (seed) => {
      const { game } = playRandomly(seed, 250)
      const reader = readerOf(game)
      const facts = await reader.facts(ALL_TIME)
      const { chapters, others, purses } = await reader.digest(ALL_TIME)
      const told = new Set([...chapters.flatMap(({ threads }) => threads), ...others].flatMap((thread) => thread.facts))
      const rolls = facts.filter((fact) => fact.rolls?.length)
      expect(rolls.length).toBeGreaterThan(0)
      expect(
        rolls.filter(
          ({ text, at }) => ![...told].some((fact) => fact.at === at && game.words(fact.text) === game.words(text)),
        ),
      ).toEqual([])
      for (const [account, { lines }] of purses)
        expect(sumBy(lines, ({ change }) => change)).toBe(game.balance(account))
      for (const { text } of Object.values(await messagesOf(game)).flat()) {
        expect(text.length).toBeLessThanOrEqual(DISCORD_LIMIT)
        expect(text).not.toMatch(/undefined|NaN|\[object/)
      }
    },
    30_000,
  )
})

test('a recap gives what was made as the ledger has it: corrected, and not as it was edited later', async () => {
  const game = new Game()
  const id = game.queue(game.character('Smith'))
  game.rig(id, 15)
  game.days(7)
  const made = async () => /What was made[^]*?Smith/.exec(await textOf(game, 'recap'))?.[0]
  game.run({ type: 'item.save', id: game.items[0].id, record: { name: 'Old Faithful', valueCp: 9 * GP } })
  expect(await made()).toMatch(/Full plate.*1,500 gp/)
  game.undo()
  correct(game, id, { of: 'price', key: 'priceCp', value: 1200 * GP })
  expect(await made()).toMatch(/Full plate.*1,200 gp/)
  correct(game, id, { of: 'roll', attempt: 0, place: 0, value: 9 })
  expect(await made()).toBeUndefined()
})

describe('a complication', () => {
  function afterABadNight() {
    const game = new Game({ systems: ['custom'] })
    const fenn = game.character('Fenn')
    const project = carouseBadly(game, fenn)
    return { game, fenn, project, facts: game.days(7).facts }
  }

  test('waits until it is dismissed, and undo brings it back', () => {
    const { game, fenn, facts } = afterABadNight()
    const [open] = Object.values(game.state.complications)
    expect(open).toMatchObject({ who: fenn, title: 'Carousing' })
    expect(toldTo(game, fenn, facts, playerViewer)[0]).toContain(open.text)
    game.run({ type: 'complications.dismiss', ids: [open.id] })
    expect(game.state.complications).toEqual({})
    expect(() => game.run({ type: 'complications.dismiss', ids: [open.id] })).toThrow('not in this campaign')
    game.undo()
    expect(Object.values(game.state.complications)).toEqual([open])
  })

  test('goes when the roll that brought it is corrected', () => {
    const { game, project } = afterABadNight()
    correct(game, project, { of: 'roll', attempt: 0, place: 0, value: 20 })
    expect(game.state.complications).toEqual({})
  })
})

describe('chat messages', () => {
  test('are one for each player, or one for the table', async () => {
    const { game } = fullTable()
    game.days(21)
    const { players, table, call } = await messagesOf(game)
    expect(players.map(({ to }) => to)).toEqual(['Bram', 'Cyra', 'Dov', 'Edda', 'Fenn', 'Gorm', 'Hesper', 'Wren'])
    expect(players[0].text).toContain('**Bram**: Made 10 × Dagger. −6 gp 7 sp (893 gp 3 sp left).')
    expect(table).toHaveLength(1)
    for (const { text } of players) expect(table[0].text).toContain(text)
    expect(call[0].text.split('\n').slice(1)).toEqual(players.map(({ to }) => `${to}:`))
  })

  test('never end in the middle of a player, and keep the purse however much there is to tell', async () => {
    const game = new Game()
    for (let index = 0; index < 9; index++) {
      const who = game.character(`@everyone ${index}`, { player: index < 2 ? 'Sam' : '' })
      game.run({ type: 'money.move', from: who, to: ['outside'], cp: GP, note: 'word* '.repeat(index * 60 + 1) })
    }
    const { players, table } = await messagesOf(game)
    expect(players).toHaveLength(8)
    expect(table.length).toBeGreaterThan(1)
    for (const { text } of [...players, ...table]) {
      expect(text.length).toBeLessThanOrEqual(DISCORD_LIMIT)
      expect(text).not.toContain('@everyone')
    }
    for (const { text } of players) {
      expect(text).toContain('−1 gp (1,999 gp left).')
      expect(table.filter((message) => message.text.includes(text))).toHaveLength(1)
    }
  })
})

describe('a purse that its player keeps', () => {
  const settle = (game, account, balanceCp = game.balance(account)) =>
    game.run({ type: 'purse.settle', purses: [{ account, balanceCp }] })
  const told = async (game) => (await messagesOf(game)).players[0].text

  test.each([0, 2000])('from %i gp, is never told a sum twice, whatever span is chosen', async (gp) => {
    const game = new Game()
    const smith = game.character('Smith', { keptByPlayer: true, gp, bonus: 30 })
    game.queue(smith, PLATE)
    game.days(10)
    expect(await told(game)).toContain('Deduct 500 gp from your sheet')
    expect(await textOf(game, 'report', { span: { from: 9, to: null } })).toContain('Deduct 500 gp')
    settle(game, smith)
    expect(game.balance(smith)).toBe(Math.max(0, gp - 500) * GP)
    expect(await told(game)).toContain('Nothing to deduct')
    game.queue(smith, { ...DAGGER, priceCp: 3 * GP })
    game.days(10)
    expect(await textOf(game, 'report')).toContain('Deduct 1 gp from your sheet')
    for (let count = 0; count < 3; count++) game.undo()
    expect(await told(game)).toContain('Deduct 500 gp')
  })

  test('is not settled by a report that is out of date', () => {
    const game = new Game()
    const smith = game.character('Smith', { keptByPlayer: true })
    const then = game.balance(smith)
    game.run({ type: 'money.move', from: smith, to: ['outside'], cp: GP })
    expect(() => settle(game, smith, then)).toThrow('has changed since')
  })

  test('owes nothing for the time when the GM kept it', async () => {
    const game = new Game()
    const smith = game.character('Smith')
    game.run({ type: 'money.move', from: smith, to: ['outside'], cp: GP })
    game.run({ type: 'character.save', id: smith, record: { keptByPlayer: true } })
    expect(await told(game)).toContain('Nothing to deduct')
  })
})

test('a packet has only the parts that are chosen', async () => {
  const { game, party } = fullTable()
  game.days(21)
  const headings = async (request) =>
    (await handoutOf(game, 'packet', { subject: party[7], ...request })).handouts[0].blocks
      .filter(({ level }) => level === 2)
      .map(({ text }) => text)
  expect(await headings()).toEqual(['Results', 'Purse', 'Work under way', 'What to buy', 'Next order'])
  expect(await headings({ parts: ['results', 'log'] })).toEqual(['Results', 'How the work went'])
})

test('a year’s treasury statement is a summary, unless every line is asked for', async () => {
  const { game, guild } = busyYear()
  const rowsIn = async (switched) =>
    sumBy(
      (await handoutOf(game, 'treasury', { subject: guild, switched })).handouts[0].blocks,
      ({ rows = [] }) => rows.length,
    )
  expect(await rowsIn(false)).toBeLessThan(50)
  expect(await rowsIn(true)).toBeGreaterThan(1500)
})
