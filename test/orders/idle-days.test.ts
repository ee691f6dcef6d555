import { describe, expect, test } from 'vitest'
import { idleDaysText } from '@shared/campaign/time/idle-commands'
import { Game, GP, howeverSplit } from '../support/campaign'

/** Cyra has five days of work, and Bram none. */
function table() {
  const game = new Game({ systems: ['srd52', 'srd51'] })
  const data = { fifth: { tools: ['herbalism', 'smith'] } }
  const [cyra, bram] = ['Cyra', 'Bram'].map((name) => game.character(name, { data }))
  const potions = (quantity) => game.queue(cyra, { quantity }, { activity: 'srd52.brewPotion' })
  potions(5)
  const choose = (cap, character?) => game.run({ type: 'idleDays.set', character, cap })
  return { game, cyra, bram, potions, choose, unused: () => howeverSplit(game.facts).unused }
}

describe('days left over', () => {
  test('one who works 5 of 21 days is said to leave 16, which pass', () => {
    const { game, cyra, bram, unused } = table()
    game.days(21)
    expect(unused()).toEqual({ [cyra]: { days: 16, banked: 0 }, [bram]: { days: 21, banked: 0 } })
    expect(game.facts.find(({ kind }) => kind === 'daysUnused').text).toBe('16 days unused')
    expect(game.state.bankedDays).toEqual({})
  })

  test('days away, days banked outright and days spent helping are not idle', () => {
    const { game, cyra, bram, unused } = table()
    const absent = game.character('Wren')
    game.queue(cyra, { item: 'Anvil', priceCp: 60 * GP, helpers: [bram] }, { activity: 'srd52.craft' })
    game.run({ type: 'absence.mark', characters: [cyra, bram], from: 6, to: 9 })
    game.run({ type: 'time.advance', to: { count: 21, unit: 'days' }, banking: [absent] })
    // The anvil takes the two of them 3 days: one before they leave, and two after.
    expect(unused()).toEqual({ [cyra]: { days: 21 - 4 - 5 - 3, banked: 0 }, [bram]: { days: 21 - 4 - 3, banked: 0 } })
    expect(game.state.bankedDays).toEqual({ [absent]: 21 })
  })

  test('a day is idle only once it has ended with no work in it', () => {
    const { game, cyra, bram, unused } = table()
    game.run({ type: 'time.advance', to: 'nextFinish' })
    expect(unused()).toEqual({ [bram]: { days: 4, banked: 0 } })
    game.run({ type: 'time.advance', to: { day: 6 } })
    expect(unused()).toEqual({ [cyra]: { days: 1, banked: 0 }, [bram]: { days: 6, banked: 0 } })
  })

  test('they are banked up to the cap, and a character may choose otherwise', () => {
    const { game, cyra, bram, choose, unused } = table()
    choose(10)
    choose(0, bram)
    game.run({ type: 'bank.grant', characters: [cyra], days: 3 })
    game.days(21)
    expect(unused()).toEqual({ [cyra]: { days: 16, banked: 7 }, [bram]: { days: 21, banked: 0 } })
    expect(game.state.bankedDays).toEqual({ [cyra]: 10 })
    game.undo()
    expect(game.state.bankedDays).toEqual({ [cyra]: 3 })
    choose(null, bram)
    expect(idleDaysText(game.state, bram)).toBe('Idle days are banked, up to 10')
  })

  test('a bank that is over its cap loses nothing', () => {
    const { game, bram, choose } = table()
    choose(10)
    game.run({ type: 'bank.grant', characters: [bram], days: 25 })
    game.days(3)
    expect(game.state.bankedDays[bram]).toBe(25)
  })

  test('one long advance banks what many short ones do', () => {
    const [long, short] = [[21 * 24], Array(72).fill(7)].map((spans) => {
      const { game, choose, unused } = table()
      choose(18)
      for (const count of spans) game.run({ type: 'time.advance', to: { count, unit: 'hours' } })
      return { unused: unused(), state: { ...game.state, head: null } }
    })
    expect(Object.values(long.state.bankedDays)).toEqual([16, 18])
    expect(short).toEqual(long)
  })

  test('a standing order for everyone fills them, but for one who banks theirs', () => {
    const { game, cyra, bram, choose, unused } = table()
    const work = { activity: 'srd51.profession', order: { days: 1 } }
    game.run({ type: 'standingOrder.save', kind: 'repeat', crafters: [], everyone: true, work })
    choose(30, bram)
    game.days(21)
    expect(unused()).toEqual({ [bram]: { days: 21, banked: 21 } })
    expect(idleDaysText(game.state, cyra)).toMatch(/^Idle days go to a job/)
    choose(0)
    game.days(2)
    expect(unused()[cyra]).toEqual({ days: 2, banked: 0 })
    expect(game.state.standingOrders).toEqual({})
  })
})
