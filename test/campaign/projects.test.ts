import { describe, expect, test } from 'vitest'
import { playerView } from '@shared/campaign/player-view/player-view'
import { progressOf } from '@shared/campaign/projects/progress'
import { queueEntries } from '@shared/campaign/projects/status'
import { planOf } from '@shared/campaign/records/project'
import { Game, GP, PLATE } from '../support/campaign'
import { forkOf } from '../support/random-play'

const HOUR = 3600
const WEEKLY = { activity: 'weekly.craft' }
const WEEKLY_PLATE = { item: 'Full plate', priceCp: 1500 * GP, kind: 'armour', category: 'armour', points: 9 }
const CROWBAR = { item: 'Crowbar', priceCp: 2 * GP, complexity: 'verySimple', take10: true }

function smithy(character = {}) {
  const game = new Game()
  return { game, smith: game.character('Smith', character) }
}
const edit = (game, id, change) => game.run({ type: 'project.edit', id, ...planOf(game.state.projects[id]), ...change })
const statusOf = (game, id) => queueEntries(game.state).find(({ project }) => project.id === id).status
const diceIn = (game, project) =>
  game.facts.flatMap((fact) => (fact.project === project && fact.rolls ? [fact.rolls[0].die] : []))

describe('a queue', () => {
  test('spare hours flow to the next job', () => {
    const { game, smith } = smithy()
    game.rig(game.queue(smith), 15)
    const next = game.queue(smith)
    game.rig(next, 10)
    game.days(4)
    expect(game.items).toMatchObject([{ name: 'Full plate', owner: smith, maker: smith, madeOn: 3, costCp: 500 * GP }])
    expect(game.state.projects[next].attempt.worked).toBe(4 * HOUR)
  })

  test('a job that cannot pay waits and says why, while the next one runs', () => {
    const { game, smith } = smithy({ gp: 100 })
    const plate = game.queue(smith)
    game.queue(smith, CROWBAR)
    game.days(2)
    expect(game.items.map(({ name }) => name)).toEqual(['Crowbar'])
    expect(game.words(game.state.projects[plate].lastWait)).toBe('Waits for 500 gp from Smith')
    game.run({ type: 'purse.set', account: smith, cp: 500 * GP })
    expect(statusOf(game, plate)).toBe('ready')
  })

  test('a job says so when the coin that it needs is there, but goes to other work first', () => {
    const { game, smith } = smithy({ gp: 600 })
    game.queue(smith)
    const second = game.queue(game.character('Hand'), undefined, { payers: [{ account: smith, share: 1 }] })
    const why = () => game.words(queueEntries(game.state).find(({ project }) => project.id === second).why)
    expect(why()).toBe('Waits for 500 gp from Smith, since other work is paid for first')
    game.days(1)
    expect(why()).toBe('Waits for 500 gp from Smith')
  })

  test('a waiting job starts on the day that another’s wages reach its purse', () => {
    const { game, smith } = smithy({ gp: 0 })
    game.queue(game.character('Hand'), { days: 30 }, { activity: 'weekly.assist', recipient: smith })
    game.queue(smith, CROWBAR)
    game.days(30)
    expect(game.items).toMatchObject([{ name: 'Crowbar', madeOn: 7 }])
  })

  test('the GM’s order decides who gets a shared purse', () => {
    const { game, smith } = smithy()
    const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Guild' }, openingCp: 500 * GP })
    const ids = [smith, game.character('Rival')].map((crafter) =>
      game.queue(crafter, PLATE, { payers: [{ account: guild, share: 1 }] }),
    )
    game.run({ type: 'project.reorder', ids: ids.toReversed() })
    game.days(1)
    expect(ids.map((id) => statusOf(game, id))).toEqual(['waiting', 'working'])
  })

  test('a job moved to the top is worked first, and the one it overtakes keeps its hours', () => {
    const { game, smith } = smithy()
    const [plate, crowbar] = [game.queue(smith, { ...PLATE, take10: true }), game.queue(smith, CROWBAR)]
    game.days(3)
    game.run({ type: 'project.reorder', ids: [crowbar, plate] })
    game.days(5)
    expect(game.items.map(({ name, madeOn }) => [name, madeOn])).toEqual([
      ['Crowbar', 3],
      ['Full plate', 7],
    ])
  })

  test('advancing until something finishes stops at that hour, or is refused', () => {
    const { game, smith } = smithy()
    expect(() => game.run({ type: 'time.advance', to: 'nextFinish' })).toThrow('nothing would finish')
    game.rig(game.queue(smith), 15)
    game.run({ type: 'time.advance', to: 'nextFinish' })
    expect(game.state.clock.now).toBe((3 * 24 + 4) * HOUR)
  })

  test('an advance into the past or past a century is refused', () => {
    const { game } = smithy()
    expect(() => game.run({ type: 'time.advance', to: { day: 0 } })).toThrow('after today')
    expect(() => game.run({ type: 'time.advance', to: { count: 101, unit: 'years' } })).toThrow('100 years')
  })
})

describe('paying', () => {
  test('shares add up to the copper', () => {
    const { game, smith } = smithy()
    const friend = game.character('Friend')
    game.queue(smith, PLATE, {
      payers: [
        { account: smith, share: 1 },
        { account: friend, share: 2 },
      ],
    })
    game.days(1)
    expect([200_000 - game.balance(smith), 200_000 - game.balance(friend)]).toEqual([16_667, 33_333])
  })

  test('ruin that cannot be paid leaves the roll standing, holds the job and frees the crafter', () => {
    const { game, smith } = smithy({ gp: 510 })
    const plate = game.queue(smith)
    game.rig(plate, 1, 10)
    game.queue(smith, CROWBAR)
    game.days(20)
    expect([diceIn(game, plate), game.items.length, statusOf(game, plate)]).toEqual([[1], 1, 'waiting'])
    game.run({ type: 'purse.set', account: smith, cp: 250 * GP })
    game.days(7)
    expect([game.balance(smith), game.items[1].costCp]).toEqual([0, 750 * GP])
  })

  test('a purse kept by the player never holds up work', () => {
    const { game, smith } = smithy({ gp: 0, keptByPlayer: true })
    game.rig(game.queue(smith), 10)
    game.days(7)
    expect([game.items.length, game.balance(smith)]).toEqual([1, -500 * GP])
  })

  test('a job that can never succeed is refused with what it would take', () => {
    const { game, smith } = smithy({ bonus: 5 })
    expect(() => game.queue(smith, { ...PLATE, take10: true })).toThrow(
      'a bonus 3 higher, or rolling instead of taking 10',
    )
  })
})

describe('changing a project', () => {
  test('a pause keeps the worked time and the sealed die', () => {
    const { game, smith } = smithy()
    const id = game.queue(smith, { ...PLATE, quantity: 2 })
    game.days(1)
    const unbroken = forkOf(game)
    unbroken.days(30)
    game.run({ type: 'project.pause', id, paused: true })
    game.days(10)
    expect(game.state.projects[id].attempt.worked).toBe(8 * HOUR)
    game.run({ type: 'project.pause', id, paused: false })
    game.days(30)
    expect(diceIn(game, id)).toEqual(diceIn(unbroken, id))
    expect(diceIn(game, id).length).toBeGreaterThan(1)
  })

  test('cancelling returns unused materials to stock, which the next job draws on before coin', () => {
    const { game, smith } = smithy()
    const id = game.queue(smith, { ...PLATE, take10: true })
    game.days(2)
    game.run({ type: 'project.cancel', id })
    expect([game.balance(smith), game.balance(smith, 'materials')]).toEqual([1500 * GP, 500 * GP])
    game.queue(smith, { ...PLATE, priceCp: 1800 * GP })
    game.days(1)
    expect([game.balance(smith), game.balance(smith, 'materials')]).toEqual([1400 * GP, 0])
  })

  test('materials that are worked in are not returned', () => {
    const { game, smith } = smithy()
    const id = game.add('projects', {
      type: 'project.moveIn',
      ...game.plan(smith, WEEKLY_PLATE, WEEKLY),
      progress: { progressCp: 600 * GP },
      paidCp: 500 * GP,
    })
    game.run({ type: 'project.cancel', id })
    expect(game.balance(smith, 'materials')).toBe(300 * GP)
  })

  test('figures are fixed when work begins, and worked out again for a new crafter', () => {
    const { game, smith } = smithy()
    const id = game.queue(smith, WEEKLY_PLATE, WEEKLY)
    game.rig(id, 12, 12)
    game.days(1)
    game.run({
      type: 'character.save',
      id: smith,
      record: { data: { d20: { skills: [{ name: 'Craft', bonus: 30 }] } } },
    })
    game.run({ type: 'campaign.setHouseRules', system: 'weekly', rules: { progressCp: 1000 } })
    game.days(6)
    const progress = () => game.words(progressOf(game.state.projects[id]).text)
    expect(progress()).toBe('380 sp of 15,000 sp')
    edit(game, id, { crafter: game.character('Master', { bonus: 18 }) })
    game.rig(id, 12)
    game.days(7)
    expect(progress()).toBe('950 sp of 15,000 sp')
  })

  test('haste applies from the next check, and the price cannot change at all', () => {
    const { game, smith } = smithy({ bonus: 19 })
    const order = { ...WEEKLY_PLATE, take10: true }
    const id = game.queue(smith, order, WEEKLY)
    game.days(1)
    expect(() => edit(game, id, { order: { ...order, priceCp: GP } })).toThrow('“Price” cannot change')
    edit(game, id, { order: { ...order, haste: true } })
    game.days(13)
    expect(game.words(progressOf(game.state.projects[id]).text)).toBe('1,392 sp of 15,000 sp')
  })

  test('a character with work under way cannot be archived', () => {
    const { game, smith } = smithy()
    game.queue(smith)
    expect(() => game.run({ type: 'record.archive', collection: 'characters', id: smith, archived: true })).toThrow(
      'Full plate',
    )
  })
})

describe('moving a campaign in', () => {
  test('nothing is rolled or charged, and work goes on from where it stood', () => {
    const { game, smith } = smithy({ bonus: 9 })
    const plan = game.plan(smith, { ...WEEKLY_PLATE, take10: true }, WEEKLY)
    const { facts } = game.run({
      type: 'project.moveIn',
      ...plan,
      progress: { progressCp: 1490 * GP },
      paidCp: 750 * GP,
      worked: 48 * HOUR,
    })
    expect(facts.filter(({ moves, rolls }) => moves || rolls)).toEqual([])
    game.days(1)
    expect([game.balance(smith), game.items[0].costCp]).toEqual([2000 * GP, 750 * GP])
  })

  test('only what was still unpaid is charged', () => {
    const { game, smith } = smithy()
    game.run({ type: 'project.moveIn', ...game.plan(smith), paidCp: 400 * GP })
    game.days(1)
    expect(game.balance(smith)).toBe(1900 * GP)
  })
})

describe('dice', () => {
  test('other queues do not disturb a job’s luck, and nor does queueing it again', () => {
    const luck = (meddle) => {
      const { game, smith } = smithy({ gp: 90_000 })
      meddle(game, smith)
      const id = game.queue(smith, WEEKLY_PLATE, WEEKLY)
      game.days(70)
      return diceIn(game, id)
    }
    const alone = luck(() => {})
    expect(alone).toHaveLength(10)
    expect(luck((game) => game.queue(game.character('Other'), WEEKLY_PLATE, WEEKLY))).toEqual(alone)
    expect(
      luck((game, smith) => [game.queue(smith, WEEKLY_PLATE, WEEKLY), game.days(7), game.undo(), game.undo()]),
    ).toEqual(alone)
  })

  test('nothing that players see gives a sealed die away', () => {
    const views = ['one', 'two', 'three', 'four'].map((seed) => {
      const game = new Game({ seed })
      game.queue(game.character('Smith'))
      game.days(1)
      return playerView(game.state)
    })
    expect(views.slice(1)).toEqual([views[0], views[0], views[0]])
  })

  test('a player’s die is asked for at the start if it can shorten the work, and otherwise at the end', () => {
    const asked = (...plan) => {
      const { game, smith } = smithy({ rollsOwnDice: true })
      const id = game.queue(smith, ...plan)
      game.days(10)
      expect(game.state.projects[id].attempt.needs).toMatchObject({ sides: 20, bonus: 8 })
      return { game, id, day: Math.floor(game.state.clock.now / (24 * HOUR)) }
    }
    expect(asked(WEEKLY_PLATE, WEEKLY).day).toBe(6)
    const { game, id, day } = asked(PLATE)
    game.rig(id, 20)
    expect([day, game.items[0].madeOn, game.state.clock.now, game.state.clock.goal]).toEqual([0, 1, 240 * HOUR, null])
  })
})
