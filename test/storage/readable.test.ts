// Whatever the app wrote, it can read.
import { expect, test } from 'vitest'
import { acceptCommit } from '@shared/campaign/ledger/check'
import { calendarIn, today } from '@shared/campaign/records/state'
import { LIMITS } from '@shared/core/limits'
import { Game, PLATE } from '../support/campaign'
import { fileText, readText } from '../support/files'

const FROM_OUTSIDE = { payers: [{ account: 'outside', share: 1 }] }
const DEAREST = { ...PLATE, priceCp: LIMITS.amountCp, complexity: 'verySimple', take10: true }

const expectReadable = async (game) => expect((await readText(await fileText(game))).state).toEqual(game.state)

test.each([
  ['a batch of five', { quantity: 5 }, 5e14],
  ['a masterwork', { masterwork: true }, 1e14 + 15_000],
])('%s at the highest price is made, and comes back from a file', async (_, order, valueCp) => {
  const game = new Game()
  game.queue(game.character('Ana', { bonus: 30 }), { ...DEAREST, ...order }, FROM_OUTSIDE)
  game.days(60)
  expect(game.items).toMatchObject([{ valueCp }])
  await expectReadable(game)
})

test('work whose amounts would stop being exact waits and says so, while other work goes on', async () => {
  const game = new Game()
  const huge = game.queue(game.character('Ana', { bonus: 30 }), { ...DEAREST, quantity: 1000 }, FROM_OUTSIDE)
  game.days(1000)
  const { facts } = game.commits.at(-1)
  expect(facts.map(({ text }) => game.words(text))).toContain(
    'Stopped, since its amounts would be too large to keep exactly',
  )
  game.queue(game.character('Bo', { bonus: 30 }), { ...PLATE, item: 'Small work' })
  game.days(30)
  expect(game.items.map(({ name }) => name)).toContain('Small work')
  await expectReadable(game)
  game.run({ type: 'project.cancel', id: huge })
  await expectReadable(game)
})

test('an activity that pays the largest amount every day stops before its total is inexact', async () => {
  const game = new Game({ systems: ['custom'] })
  const rich = { name: 'Rich', days: '1', target: '0', bands: [{ name: 'Paid', from: null, earn: '1000000000000' }] }
  game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: { activities: [rich] } })
  const order = { definition: 'Rich', called: 'Rich', quantity: 120 }
  const [kept, givenAway] = ['c1', 'outside'].map((recipient) =>
    game.queue(game.character('Ana'), order, { activity: 'custom.pursue', recipient }),
  )
  game.days(130)
  for (const id of [kept, givenAway])
    expect(game.state.projects[id]).toMatchObject({ phase: 'held', lastWait: expect.stringContaining('too large') })
  await expectReadable(game)
})

test('the year can go from one end of its range to the other', async () => {
  const game = new Game()
  game.days(400)
  for (const year of [1_000_000, -1_000_000]) {
    const date = { year, month: 0, day: 1 }
    game.run({ type: 'calendar.set', calendar: game.state.settings.calendar, today: date })
    expect(calendarIn(game.state).dateOf(today(game.state))).toEqual(date)
    await expectReadable(game)
  }
  const beyond = { year: 1_000_001, month: 0, day: 1 }
  expect(() => game.run({ type: 'calendar.set', calendar: game.state.settings.calendar, today: beyond })).toThrow(
    'Enter a year from −1,000,000 to 1,000,000.',
  )
})

test('a commit that could not be read back is refused in plain words', () => {
  const game = new Game()
  const ana = game.character('Ana')
  const project = game.queue(ana)
  const accepting = (contents) => () =>
    acceptCommit(game.state, { ...game.commits.at(-1), seq: game.state.head.seq + 1, changes: [], ...contents })
  const changing = (collection, id, after) => accepting({ changes: [{ collection, id, before: {}, after }] })

  expect(changing('characters', ana, { xp: 2 ** 53 })).toThrow(
    'A number of “Ana” would be too large to keep exactly. Nothing was changed.',
  )
  expect(changing('characters', ana, { level: 101 })).toThrow('A number of “Ana” would pass its limit of 100.')
  expect(changing('characters', ana, { notes: 'x'.repeat(20_001) })).toThrow('would pass its limit of 20,000.')
  expect(changing('characters', ana, { data: { d20: { reflex: 'quick' } } })).toThrow('would leave “Ana” in a form')
  expect(changing('projects', project, { order: { item: 7 } })).toThrow('would leave “Full plate” in a form')
  expect(accepting({ facts: [{ kind: 'note', at: NaN, text: '' }] })).toThrow('could not be read back')
})
