import { describe, expect, test } from 'vitest'
import { allPostingsOf, changePhrase } from '@shared/campaign/accounts/postings'
import { queueEntries } from '@shared/campaign/projects/status'
import { HOUR } from '@shared/core/work-time'
import { Town } from '../guild/town'
import { Game, GP } from '../support/campaign'
import { toldTo } from '../support/digest'
import { handoutOf } from '../support/handouts'
import { archiveOf, itemLines, profitTables } from './history'

const linesOf = (game, commit) => commit.facts.map(({ text }) => game.words(text))

test('a cancelled project keeps the time that was put into it', () => {
  const game = new Game()
  const id = game.queue(game.character('Ada'))
  game.rig(id, 10)
  game.days(3)
  game.run({ type: 'project.cancel', id })
  expect(archiveOf(game, 'closedProjects')[0].workedSeconds).toBe(3 * 8 * HOUR)
})

test('a payment from stock has its amount in the ledger and in the story', () => {
  const game = new Game()
  const ada = game.character('Ada')
  game.run({ type: 'stock.set', account: ada, amount: 600 * GP })
  game.rig(game.queue(ada), 10)
  const { facts } = game.days(1)
  const paid = facts.find(({ kind }) => kind === 'workPaid')
  expect(allPostingsOf(paid).map((each) => game.words(changePhrase(each)))).toEqual(['−500 gp of materials'])
  expect(toldTo(game, ada, facts)).toEqual(['Full plate: Work began. [500 gp spent]'])
})

test('what goes back to an outside payer is in the ledger, and comes off what was spent', () => {
  const game = new Game()
  const id = game.queue(game.character('Ada'), undefined, { payers: [{ account: 'outside', share: 1 }] })
  game.rig(id, 10)
  game.days(1)
  expect(linesOf(game, game.run({ type: 'project.cancel', id }))[0]).toBe(
    '500 gp went back to the outside world, which had paid',
  )
  expect(profitTables(game).crafters).toMatchObject([{ projects: 1, spentCp: 0 }])
})

describe('an item’s history', () => {
  const MADE = ['Made Sword', 'Made Sword', 'Made Sword']

  function threeSwords() {
    const game = new Game({ systems: ['complexity'] })
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => game.character(name))
    const order = { item: 'Sword', priceCp: 15 * GP, kind: 'weapon', complexity: 'moderate', quantity: 3 }
    game.rig(game.queue(ada, order), 12, 12, 12)
    game.days(30)
    game.run({ type: 'campaign.setSystems', systems: ['complexity', 'rating'] })
    return { game, ada, bo, cy }
  }

  test('goes with pieces that are given away, without what befalls the rest afterwards', async () => {
    const { game, bo, cy } = threeSwords()
    const give = (id, quantity, to) => game.add('items', { type: 'item.give', id, quantity, to })
    const two = give('i1', 2, bo)
    game.run({ type: 'item.save', id: 'i1', record: { broken: true } })
    const one = give(two, 1, cy)
    expect(await itemLines(game, one)).toEqual([
      ...MADE,
      '2 × Sword passed from Ada to Bo',
      'Sword passed from Bo to Cy',
    ])
  })

  function oneBroken() {
    const { game, ada } = threeSwords()
    game.run({ type: 'item.save', id: 'i1', record: { data: { rating: { rating: 50 } } } })
    const plan = game.plan(ada, { itemId: 'i1' }, { activity: 'rating.breakCheck' })
    game.run({ type: 'table.act', ...plan, dice: [{ label: 'Break check', sides: 100, die: 99 }] })
    return { game, ada }
  }

  test('stays with the pieces that did not break', async () => {
    const { game } = oneBroken()
    const whole = game.items.find(({ broken }) => !broken)
    expect([whole.quantity, await itemLines(game, whole.id)]).toEqual([2, [...MADE, 'Edited Sword']])
  })

  test('has failed repairs, and what each cost', async () => {
    const { game, ada } = oneBroken()
    const project = game.queue(ada, { itemId: 'i1' }, { activity: 'complexity.repair' })
    game.rig(project, 1)
    const { facts } = game.days(30)
    const own = facts.filter((fact) => fact.project === project)
    expect(own.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['workPaid', 'attempt']))
    expect(await itemLines(game, 'i1')).toEqual(expect.arrayContaining(linesOf(game, { facts: own })))
  })
})

test('an item made only of ingredients costs nothing, so all its price counts toward a career', () => {
  const town = new Town()
  const ana = town.smith('Ana', { rank: 'Jm' })
  town.codex(ana, [{ item: 'Sword', ingredients: [{ name: 'Iron', quantity: 5 }], ingredientsOnly: true }])
  town.run({ type: 'stock.set', account: ana, ingredient: 'Iron', amount: 5 })
  town.rig(town.job(ana, 'craft', { item: 'Sword', priceCp: 10 * GP, kind: 'weapon' }), 5)
  town.days(5)
  expect(town.items).toMatchObject([{ costCp: 0 }])
  town.run({ type: 'item.sell', id: town.items[0].id, quantity: 1, priceCp: 10 * GP })
  expect(town.craft(ana).profitCp).toBe(10 * GP)
})

describe('a 5.2 magic item', () => {
  function madeFrom(baseItem, setUp) {
    const game = new Game({ systems: ['srd52'] })
    const ilse = game.character('Ilse', { data: { fifth: { tools: ['smith'], arcana: true } } })
    setUp(game, ilse)
    game.queue(ilse, { item: 'Dawn', baseItem, market: 'found', tool: 'smith' }, { activity: 'srd52.magicItem' })
    game.days(20)
    return game.items
  }

  test('has the kind of the blade that it is made from, and adds its worth', () => {
    const blade = (game, owner) =>
      game.run({ type: 'item.save', record: { name: 'Old blade', kind: 'weapon', valueCp: 1000 * GP, owner } })
    expect(madeFrom('Old blade', blade)).toMatchObject([{ name: 'Dawn', kind: 'weapon', valueCp: 1400 * GP }])
  })

  test('takes the GM’s price for a base that comes out of stock', () => {
    const items = madeFrom('Longsword', (game, account) => {
      game.run({
        type: 'catalog.save',
        entry: { name: 'Longsword', priceCp: 90 * GP, per: 1, kind: 'weapon', details: {} },
      })
      game.run({ type: 'stock.set', account, ingredient: 'Longsword', amount: 1 })
    })
    expect(items).toMatchObject([{ kind: 'weapon', valueCp: 490 * GP }])
  })
})

describe('the right word', () => {
  function pair() {
    const game = new Game({ systems: ['complexity', 'custom'] })
    const [gwen, hal] = ['Gwen', 'Hal'].map((name) => game.character(name))
    return { game, gwen, hal }
  }

  function pursue(game, who, definition) {
    game.run({
      type: 'campaign.setHouseRules',
      system: 'custom',
      rules: { activities: [{ key: 'own', name: 'Own', ...definition }] },
    })
    return game.queue(who, { definition: 'own', called: 'Own' }, { activity: 'custom.pursue' })
  }

  test('a dealing between two purses reads rightly on the page of either', () => {
    const { game, gwen, hal } = pair()
    const id = game.add('items', { type: 'item.save', record: { name: 'Lantern', owner: gwen } })
    game.run({ type: 'stock.set', account: gwen, ingredient: 'Iron', amount: 5 })
    const stock = { type: 'stock.move', from: gwen, to: hal, ingredient: 'Iron', amount: 2 }
    const commands = [
      { type: 'item.sell', id, quantity: 1, priceCp: 5 * GP, buyer: hal },
      stock,
      { ...stock, priceCp: GP },
    ]
    expect(commands.flatMap((command) => linesOf(game, game.run(command)))).toEqual([
      'Hal bought Lantern from Gwen',
      'Gwen gave 2 iron to Hal',
      'Hal bought 2 iron from Gwen',
    ])
  })

  test('a prize has no maker, and what a result takes is a cost', async () => {
    const { game, gwen } = pair()
    pursue(game, gwen, { check: 'none', bands: [{ name: 'A wager', from: null, item: 'Goat', worth: '1', pay: '2' }] })
    const commit = game.days(10)
    expect(game.items).toMatchObject([{ name: 'Goat', maker: null, madeOn: null }])
    expect(linesOf(game, commit)).toContain('Gained Goat')
    expect(game.words(commit.facts.find(({ kind }) => kind === 'attempt').workings[0].text)).toBe('Costs: 2 gp')
    expect(JSON.stringify(await handoutOf(game, 'recap'))).not.toContain('What was made')
  })

  test('one check of a long course is not its success', () => {
    const { game, gwen } = pair()
    pursue(game, gwen, { check: 'high', target: '-50', days: '7', ends: 'progress', total: '30', gain: '3' })
    expect(toldTo(game, gwen, game.days(8).facts)).toEqual(['Own: Passed a check, with 3 of 30 so far. [1 attempt]'])
  })

  test('someone who has banked the day is not away', () => {
    const { game, gwen } = pair()
    game.queue(gwen)
    game.run({ type: 'time.advance', to: { count: 2, unit: 'hours' }, banking: [gwen] })
    expect(queueEntries(game.state)).toMatchObject([{ status: 'banked' }])
  })

  test('a ruling in the house rules names its project', async () => {
    const { game, gwen } = pair()
    game.run({ type: 'project.overrule', id: game.queue(gwen), key: 'dc', value: 25, reason: 'Damp forge' })
    expect(JSON.stringify(await handoutOf(game, 'house-rules'))).toContain('Full plate')
  })
})
