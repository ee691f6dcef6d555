import { sumBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { owedOn } from '@shared/campaign/business/debts'
import { EXAMPLE_MARKETS } from '@shared/campaign/trade/markets'
import { prospectOf } from '@shared/campaign/trade/prospects'
import { Game, GP, howeverSplit, PLATE } from '../support/campaign'

// Taking 10 at +8 meets the DC without beating it by 5, so each takes the book's time.
const lanterns = { item: 'Lantern', priceCp: 12 * GP, complexity: 'moderate', take10: true }
const LANTERN = { activity: 'complexity.craft', order: lanterns }

function guildOf(crafters, gp = 1000, systems = ['complexity', 'weekly']) {
  const game = new Game({ systems })
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Tinsmiths' }, openingCp: gp * GP })
  const people = Array.from({ length: crafters }, (_, n) => game.character(`Smith ${n}`, { gp: 0, kind: 'npc' }))
  const order = (terms) =>
    game.add('standingOrders', {
      type: 'standingOrder.save',
      crafters: people,
      account: guild,
      work: LANTERN,
      ...terms,
    })
  const policy = (changes) => game.run({ type: 'policy.set', account: guild, ...changes })
  const facts = (kind) => game.facts.filter((fact) => fact.kind === kind)
  const pieces = () => sumBy(game.items, ({ quantity }) => quantity)
  const wages = (cp) =>
    game.run({
      type: 'recurring.add',
      name: 'Wages',
      kind: 'wages',
      from: [guild],
      to: people,
      cp,
      every: { count: 1, unit: 'weeks' },
      firstOn: 7,
    })
  return { game, guild, people, order, policy, facts, pieces, wages }
}

describe('standing orders', () => {
  test('one record keeps several crafters at work, and gives way to what the GM queues', () => {
    const { game, people, order, pieces } = guildOf(2)
    order({ kind: 'repeat' })
    game.days(100)
    expect(Object.keys(game.state.standingOrders)).toHaveLength(1)
    expect(
      Object.values(game.state.projects)
        .map(({ crafter }) => crafter)
        .sort(),
    ).toEqual(people)
    expect(pieces()).toBeGreaterThan(40)

    const urgent = game.queue(people[0], PLATE, { payers: [{ account: 'outside', share: 1 }] })
    game.days(5)
    expect(game.facts.findLast(({ kind, project }) => kind === 'projectBegun' && project === urgent).at).toBeLessThan(
      105 * 86_400,
    )
  })

  test('a stock is filled, no further, and filled again', () => {
    const { game, order, pieces } = guildOf(3)
    order({ kind: 'stock', keep: 5 })
    game.days(60)
    expect([pieces(), game.state.projects]).toEqual([5, {}])
    game.run({ type: 'item.discard', id: game.items[0].id, quantity: 1, fate: 'Lost' })
    game.days(60)
    expect(pieces()).toBe(5)
  })

  test('goods for a commission are no part of the stock to keep', () => {
    const { game, guild, people, order, pieces, facts } = guildOf(2)
    const paid = { payers: [{ account: guild, share: 1 }], recipient: guild }
    const project = game.queue(people[0], { ...lanterns, quantity: 3 }, paid)
    const client = { customer: 'outside', stranger: 'Abbot' }
    game.run({ type: 'commission.save', name: 'Lanterns', ...client, seller: guild, priceCp: GP, project })
    order({ kind: 'stock', keep: 2, sells: true })
    game.days(60)
    expect([pieces(), facts('sale')]).toEqual([5, []])
  })

  test('an order that cannot work is refused with the reason', () => {
    const { order } = guildOf(1, 1000, ['complexity'])
    expect(() => order({ kind: 'practise' })).toThrow('Smith 0 has no paid work under this campaign’s rules.')
    expect(() => order({ kind: 'stock', keep: 0 })).toThrow('Enter how many to keep.')
    const tooHard = { ...LANTERN, order: { ...lanterns, complexity: 'veryComplex' } }
    expect(() => order({ kind: 'repeat', work: tooHard })).toThrow('Smith 0 cannot do that.')
  })

  test('practising the trade earns week after week', () => {
    const { game, guild, order, facts } = guildOf(1, 0)
    order({ kind: 'practise' })
    game.days(70)
    expect(facts('coinEarned')).toHaveLength(10)
    expect(game.balance(guild)).toBe(sumBy(facts('coinEarned'), ({ cp }) => cp))
  })

  test('the order for everyone covers whoever has none, from their own purse', () => {
    const { game, people } = guildOf(2)
    game.run({ type: 'standingOrder.save', kind: 'practise', crafters: [], everyone: true })
    game.days(7)
    expect(people.map((id) => game.balance(id) > 0)).toEqual([true, true])
  })

  test.each(['complexity', 'weekly'])('making what pays best is profitable under %s', (system) => {
    const { game, guild, order } = guildOf(3, 1000, [system])
    order({ kind: 'best', sells: true })
    game.days(365)
    expect(game.balance(guild)).toBeGreaterThan(1000 * GP)
  })

  test('the expected profit a day is what play gives, where nothing is left to chance', () => {
    const { game, guild, people, order } = guildOf(1)
    order({ kind: 'repeat', sells: true })
    const [choice] = Object.values(game.state.standingOrders)[0].choices
    const { days, dailyProfitCp } = prospectOf(
      game.state,
      { crafter: people[0], account: guild, workshop: null },
      choice,
    )
    game.days(10 * days)
    expect(game.balance(guild) - 1000 * GP).toBe(10 * (12 - 4) * GP)
    expect(dailyProfitCp * days).toBe(8 * GP)
  })

  test('one long advance equals many short ones, with a market, wages and arrears', () => {
    const [long, short] = [[120], Array(40).fill(3)].map((spans) => {
      const { game, order, policy, wages } = guildOf(4, 60)
      const market = game.add('markets', { type: 'market.save', ...EXAMPLE_MARKETS[0] })
      policy({ sells: true, market, keep: 1, makerPercent: 10, repaysArrears: true })
      wages(15 * GP)
      order({ kind: 'best' })
      for (const days of spans) game.days(days)
      return { state: { ...game.state, head: null }, facts: howeverSplit(game.facts) }
    })
    expect(long.facts.events.filter(({ kind }) => kind === 'sale').length).toBeGreaterThan(5)
    expect(short).toEqual(long)
  })
})

describe('selling', () => {
  test('a market pays its share and takes its week’s fill, and the rest waits in stock', () => {
    const { game, people, order, policy, facts, pieces } = guildOf(3)
    const market = game.add('markets', { type: 'market.save', name: 'Hamlet', percent: 50, othersPerWeek: 2 })
    policy({ sells: true, market, makerPercent: 25 })
    order({ kind: 'repeat' })
    game.days(27)
    const made = sumBy(facts('itemMade'), ({ quantity }) => quantity)
    expect(sumBy(facts('sale'), ({ cp }) => cp)).toBe(4 * 2 * 6 * GP)
    expect(pieces()).toBe(made - 8)
    expect(sumBy(people, (id) => game.balance(id))).toBe(12 * GP)
  })

  test('what a character made for their own use is not sold with the like that an order makes', () => {
    const game = new Game()
    const smith = game.character('Smith')
    const project = game.queue(smith, lanterns)
    game.days(7)
    game.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [smith], work: LANTERN, sells: true })
    game.days(28)
    expect(game.facts.filter(({ kind }) => kind === 'sale').length).toBeGreaterThan(1)
    expect(game.items).toMatchObject([{ name: 'Lantern', quantity: 1, project }])
  })

  test('the stock to keep, commissioned goods, masterwork and heirlooms are never sold', () => {
    const { game, guild, people, policy } = guildOf(1, 5000)
    const paid = { payers: [{ account: guild, share: 1 }], recipient: guild }
    game.run({ type: 'item.save', record: { name: 'Founder’s hammer', owner: guild, valueCp: GP, quantity: 3 } })
    const project = game.queue(people[0], { ...lanterns, item: 'Bell', quantity: 3 }, paid)
    game.run({
      type: 'commission.save',
      name: 'Bells',
      customer: 'outside',
      stranger: 'Abbot',
      seller: guild,
      priceCp: GP,
      project,
    })
    game.queue(people[0], { ...lanterns, quantity: 4 }, paid)
    const sword = game.queue(
      people[0],
      { item: 'Sword', kind: 'weapon', priceCp: GP, complexity: 'simple', masterwork: true, quantity: 2 },
      paid,
    )
    game.rig(sword, 20, 20, 20, 20)
    policy({ sells: true, keep: 1 })
    game.days(200)
    const held = (name) =>
      sumBy(
        game.items.filter((item) => item.name === name),
        ({ quantity }) => quantity,
      )
    expect(['Founder’s hammer', 'Bell', 'Lantern', 'Sword'].map(held)).toEqual([3, 3, 1, 2])
  })
})

describe('arrears', () => {
  test('are repaid oldest first when coin comes in, or all at once', () => {
    const { game, guild, policy, wages } = guildOf(2, 0)
    wages(10 * GP)
    game.days(8)
    const owed = () => Object.values(game.state.loans).map((loan) => owedOn(loan) / GP)
    const give = (gp) => game.run({ type: 'money.move', from: 'outside', to: [guild], cp: gp * GP })
    expect(() => game.run({ type: 'loan.repayArrears', account: guild })).toThrow(
      'Tinsmiths has no coin to repay with.',
    )
    give(4)
    game.run({ type: 'loan.repayArrears', account: guild })
    expect(owed()).toEqual([6, 10])
    policy({ repaysArrears: true })
    give(9)
    game.days(1)
    expect(owed()).toEqual([0, 7])
  })
})

describe('time stops for a decision', () => {
  const aYear = (haltFor) => ({ type: 'time.advance', to: { count: 365, unit: 'days' }, haltFor })
  const today = (game) => Math.floor(game.state.clock.now / 86_400)

  test('when the treasury runs dry, once, and goes on to where it was going', () => {
    const { game, wages } = guildOf(2, 50)
    wages(10 * GP)
    game.run(aYear(['dry']))
    expect(today(game)).toBe(21)
    expect(game.state.clock.halted.reasons.map(({ text }) => game.words(text))).toEqual([
      'Tinsmiths could not pay Wages.',
    ])
    game.run({ type: 'time.goOn' })
    expect([today(game), game.state.clock.halted]).toEqual([365, undefined])
    expect(() => game.run({ type: 'time.goOn' })).toThrow('Time has not stopped for anything.')
  })

  test('three days before a commission is due that is not yet made', () => {
    const { game, guild } = guildOf(1, 50)
    const terms = { name: 'Bell', customer: 'outside', stranger: 'The abbot', seller: guild, priceCp: GP }
    game.run({ type: 'commission.save', ...terms, deadline: 20 })
    game.run(aYear(['deadline']))
    expect(today(game)).toBe(17)
    expect(game.words(game.state.clock.halted.reasons[0].text)).toMatch(/Bell is due on .*, and is not yet made/)
    game.run({ type: 'time.goOn' })
    expect(today(game)).toBe(365)
  })

  test('only for the events that the GM chose', () => {
    const { game, guild, wages } = guildOf(2, 50)
    wages(10 * GP)
    game.run({
      type: 'commission.save',
      name: 'Bells',
      customer: 'outside',
      stranger: 'Abbot',
      seller: guild,
      priceCp: GP,
      deadline: 40,
    })
    game.run(aYear(['deadline', 'stall']))
    expect([today(game), game.state.clock.halted.reasons[0].kind]).toEqual([37, 'deadline'])
  })

  test('when a guild’s work stalls', () => {
    const { game, guild, people } = guildOf(1)
    game.queue(people[0], { ...lanterns, quantity: 5 }, { payers: [{ account: guild, share: 1 }], capCp: 9 * GP })
    game.run(aYear(['stall']))
    expect(game.words(game.state.clock.halted.reasons[0].text)).toContain(
      'Smith 0 cannot go on with Lantern (5 pieces). Stopped at its spending cap',
    )
  })
})
