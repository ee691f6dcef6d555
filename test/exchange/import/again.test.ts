import { describe, expect, it } from 'vitest'
import { loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { calendarIn, today } from '@shared/campaign/records/state'
import { previewOf } from '@shared/exchange/import/preview'
import { catalogFile, codexFile, houseRulesFile } from '@shared/exchange/import/shared-files'
import { batchOf } from '@shared/exchange/import/trial'
import { catalogCsv, itemsCsv, ledgerCsv } from '@shared/exchange/spreadsheets'
import { rulesOf, systemsIn } from '@shared/rules/registry'
import { SYSTEMS } from '@shared/rules/systems'
import { Game, GP } from '../../support/campaign'
import { arrivals, bringIn, joined, read } from '../../support/imports'

const take = (game, lines) => game.run({ type: 'import.bringIn', ...batchOf(lines) })

it('takes only the ticked rows', () => {
  const game = new Game()
  take(game, previewOf(read('Item,Cost\nOar,1\nKeel,2'), game.state).lines.slice(1))
  expect(Object.values(game.state.catalog).map(({ name }) => name)).toEqual(['Keel'])
})

it('leaves the past where it is when a calendar comes again', () => {
  const file = {
    currentDate: { year: 7, month: 0, day: 0 },
    months: ['Ebb', 'Flood'].map((name) => ({ name, numberOfDays: 30 })),
    weekdays: [{ name: 'Net' }, { name: 'Salt' }],
  }
  const game = new Game()
  const dates = () => [0, today(game.state)].map(calendarIn(game.state).format)
  bringIn(game, file)
  game.days(31)
  const { commit, lines } = bringIn(game, file)
  expect([commit, dates()]).toEqual([null, ['1 Ebb 7', '2 Flood 7']])
  expect(lines[1]).toMatchObject({ ticked: false, notes: [expect.stringContaining('31 days earlier')] })
  take(game, lines)
  expect(dates()[1]).toBe('1 Ebb 7')
})

it('keeps a named date as far off when another calendar comes, or its own loses that day', () => {
  const file = (numberOfDays) => ({
    currentDate: { year: 7, month: 0, day: 0 },
    months: ['Ebb', 'Flood'].map((name) => ({ name, numberOfDays })),
    weekdays: [{ name: 'Net' }],
  })
  const game = new Game()
  game.run({ type: 'namedDate.save', name: 'Siege', day: 29 })
  for (const days of [30, 20]) {
    bringIn(game, file(days))
    expect(calendarIn(game.state).namedOn(29)).toMatchObject([{ name: 'Siege' }])
  }
})

it('keeps each GM’s own house rules, and follows one that is set back', () => {
  const [system] = systemsIn(['complexity'])
  const tableOf = (game) => Object.entries(rulesOf(system, game.state.settings)).find(([, rows]) => rows?.[0]?.dc)
  const dcs = (game) => Object.fromEntries(tableOf(game)[1].map(({ key, dc }) => [key, dc]))
  function set(game, key, dc) {
    const [table, rows] = tableOf(game)
    const rules = { [table]: rows.map((row) => (row.key === key ? { ...row, dc } : row)) }
    game.run({ type: 'campaign.setHouseRules', system: system.id, rules })
  }
  const [a, b] = [new Game(), new Game()]
  const book = dcs(a)
  set(b, 'complex', 25)
  set(a, 'verySimple', 2)
  const { lines } = bringIn(b, houseRulesFile(a.state))
  expect(lines.map(({ ticked, changes }) => [ticked, changes[0].to])).toEqual([
    [true, '2'],
    [false, '18'],
  ])
  expect(dcs(b)).toEqual({ ...book, complex: 25, verySimple: 2 })
  set(a, 'verySimple', book.verySimple)
  bringIn(b, houseRulesFile(a.state))
  expect(dcs(b)).toEqual({ ...book, complex: 25 })
})

it('changes a recipe that is shared again, and keeps two of one item apart', () => {
  const game = new Game({ systems: ['guild'] })
  const fileOf = (...difficulties) =>
    codexFile({
      name: 'Red Book',
      notes: '',
      cipher: null,
      recipes: difficulties.map((difficulty) => ({ item: 'Lamp', difficulty })),
    })
  bringIn(game, fileOf(2, 5))
  const { lines } = bringIn(game, fileOf(3, 2))
  expect(arrivals({ lines })).toEqual(['same', 'update', 'same'])
  expect(lines[1].changes).toEqual([{ label: 'Difficulty', from: '5', to: '3' }])
  expect(Object.values(game.state.codices)[0].recipes.map(({ difficulty }) => difficulty)).toEqual([2, 3])
})

describe('a character', () => {
  const actor = (...tools) => ({
    name: 'Odda',
    type: 'character',
    system: { details: { level: 2 }, tools: Object.fromEntries(tools.map((tool) => [tool, { value: 1 }])) },
  })

  it('is found under a new name, loses a tool that the file dropped, and keeps one learned here', () => {
    const game = new Game({ systems: ['srd52'] })
    bringIn(game, actor('smith', 'cook'))
    const [id] = Object.keys(game.state.characters)
    game.run({
      type: 'character.save',
      id,
      record: { name: 'Odda the Red', data: { fifth: { tools: ['smith', 'cook', 'mason'] } } },
    })
    const { lines } = bringIn(game, actor('smith'))
    expect(lines[0].changes).toMatchObject([{ label: 'Tool proficiencies', from: expect.stringContaining('Cook') }])
    expect(Object.values(game.state.characters)).toMatchObject([
      { name: 'Odda the Red', data: { fifth: { tools: ['smith', 'mason'] } } },
    ])
  })

  it('can be matched by hand, once', () => {
    const game = new Game({ systems: ['srd52'] })
    const id = game.character('The Anvil')
    bringIn(game, actor('smith'), { sameAs: new Map([['Odda', id]]) })
    expect([Object.keys(game.state.characters), arrivals(bringIn(game, actor('smith')))]).toEqual([[id], ['same']])
  })
})

describe('what is exported changes nothing when it is imported', () => {
  const ids = SYSTEMS.map(({ id }) => id)
  it.each([[ids], [ids.toReversed()], [['srd52']], [['weekly']]])('the catalog of %j', async (systems) => {
    const game = new Game({ systems })
    bringIn(game, 'Item,Cost,Rarity,Description\nOwl mask,,Very rare,"Two  lines,\nof *text*"\nLongsword,18,,')
    const entry = { priceCp: 7, per: 1, kind: 'weapon', details: {} }
    game.run({
      type: 'catalog.merge',
      entries: [
        { ...entry, name: '*Star* (20)', per: 3 },
        { ...entry, name: 'Dagger', system: systems[0] },
      ],
    })
    for (const file of [await joined(catalogCsv(game.state)), catalogFile(game.state)]) {
      const { lines, skipped } = previewOf(read(file, game), game.state)
      expect([skipped, lines.filter(({ action, notes }) => action !== 'same' || notes.length > 0).slice(0, 3)]).toEqual(
        [[], []],
      )
    }
  })

  it('the ledger and the items', async () => {
    const game = new Game()
    game.run({ type: 'item.save', record: { name: 'Oar', owner: game.character('Mira') } })
    for (const file of [
      itemsCsv(game.state),
      ledgerCsv(
        game.state,
        game.facts.map((fact) => ({ fact })),
      ),
    ]) {
      const text = (await joined(file)).slice(1)
      expect(() => read(text, game)).toThrow('for reading')
    }
  })
})

it('quotes an imported magic item by its rarity', () => {
  const game = new Game({ systems: ['srd52'] })
  bringIn(game, { name: 'Owl Blade', type: 'weapon', system: { price: { value: 0 }, rarity: 'legendary' } })
  const [{ offer, order }] = workSearch(game.state)('Owl Blade')
  expect([offer.activity.id, order.rarity]).toEqual(['srd52.magicItem', 'legendary'])
})

it('quotes an imported Vorpal Sword as the book does', async () => {
  const game = new Game({ systems: ['srd52'] })
  const system = { price: { value: 24_000, denomination: 'gp' }, rarity: 'legendary', properties: ['mgc'] }
  bringIn(game, { name: 'Vorpal Sword', type: 'weapon', system })
  const [{ offer, order }] = workSearch(game.state, await loadLibrary(systemsIn(['srd52'])))('Vorpal Sword')
  const crafter = game.character('Odda', { gp: 200_000, data: { fifth: { tools: ['smith'], arcana: true } } })
  game.queue(crafter, { ...order, market: 'found' }, { activity: offer.activity.id })
  game.days(1)
  expect(Object.values(game.state.projects)[0].job).toMatchObject({ days: 250, materialsCp: 100_000 * GP })
})
