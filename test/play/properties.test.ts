import { countBy, omit, range } from 'es-toolkit'
import { categoryOf } from '@shared/campaign/ledger/categories'
import { queueEntries } from '@shared/campaign/projects/status'
import { teamOf } from '@shared/campaign/work/jobs'
import { expect, test } from 'vitest'
import { forkOf, randomFrom, tryTo } from '../support/random-play'
import { Table } from './table'

const SEEDS = range(Number(process.env.PROPERTY_RUNS ?? 40))

/** Six people who all want the same three stations and each other's help, between absences and rest days. */
function crowdedGuild(seed) {
  const random = randomFrom(seed)
  const game = new Table({ seed: `crowd ${seed}` })
  const people = [...'ABCDEF'].map((name) => game.character(name, { hoursPerDay: random.pick([4, 8, 8, 12, 24]) }))
  const workshops = [game.workshop('Forge', 1), game.workshop('Hall', 2)]
  for (let count = 0; count < 14; count++) {
    const crafter = random.pick(people)
    const helpers = random.ids(game.state.characters, 2).filter((id) => id !== crafter)
    const workshop = random.pick([...workshops, null])
    if (random.chance(0.6)) game.practise(crafter, random.int(1, 2), { helpers }, { workshop })
    else game.queue(crafter, { item: 'Knife', priceCp: 200, quantity: 3, complexity: 'simple' }, { workshop })
  }
  for (let count = 0; count < 5; count++) {
    const from = random.int(0, 30)
    game.run({ type: 'absence.mark', characters: [random.pick(people)], from, to: from + random.int(0, 9) })
  }
  if (random.chance(0.5)) game.run({ type: 'namedDate.save', name: 'Feast', day: random.int(1, 9), rest: true })
  return { game, random, people }
}

const pass = (game, count, banking) =>
  game
    .run({ type: 'time.advance', to: { count, unit: 'hours' }, banking })
    .facts.filter((fact) => categoryOf(fact) !== 'time')
const hours = (random) => random.pick([random.int(1, 30), 24 * random.int(1, 6)])

test('no station and no person is booked twice, and jobs do have to wait for both', () => {
  const reasons = new Set()
  for (const seed of SEEDS) {
    const { game, random, people } = crowdedGuild(seed)
    for (let count = 0; count < 20; count++) {
      pass(game, hours(random), random.ids(game.state.characters, 2))
      tryTo(game, { type: 'bank.spend', character: random.pick(people), days: random.int(1, 4) })
      if (random.chance(0.3)) tryTo(game, { type: 'project.reorder', ids: random.ids(game.state.projects, 5) })
      const running = Object.values(game.state.projects).filter(({ attempt }) => attempt?.running)
      const booked = running.flatMap((project) => teamOf(project, project.job))
      expect(new Set(booked).size).toBe(booked.length)
      const taken = countBy(running, ({ workshop }) => workshop)
      for (const { id, stations } of Object.values(game.state.workshops))
        expect(taken[id] ?? 0).toBeLessThanOrEqual(stations)
      expect(Math.min(0, ...Object.values(game.state.bankedDays))).toBe(0)
      for (const { why } of queueEntries(game.state))
        reasons.add(/free station|other work|is away|$/.exec(game.words(why ?? ''))[0])
    }
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['free station', 'other work', 'is away']))
})

test('one long advance equals many short ones, with stations, helpers, absences and banking', () => {
  for (const seed of SEEDS) {
    const { game, random } = crowdedGuild(seed)
    pass(game, hours(random))
    const banking = random.ids(game.state.characters, 2)
    const spans = range(15).map(() => hours(random))
    const [long, short] = [forkOf(game), forkOf(game)]
    const inOne = pass(
      long,
      spans.reduce((a, b) => a + b),
      banking,
    )
    expect(spans.flatMap((count) => pass(short, count, banking))).toEqual(inOne)
    expect(omit(short.state, ['head'])).toEqual(omit(long.state, ['head']))
  }
})

test('banked days give the same whether spent together or one at a time', () => {
  for (const seed of SEEDS) {
    const { game, random, people } = crowdedGuild(seed)
    pass(game, hours(random))
    game.run({ type: 'bank.grant', characters: people, days: 12 })
    const character = random.pick(people)
    const [together, singly] = [forkOf(game), forkOf(game)]
    tryTo(together, { type: 'bank.spend', character, days: 12 })
    for (let count = 0; count < 12; count++) tryTo(singly, { type: 'bank.spend', character, days: 1 })
    expect(omit(singly.state, ['head'])).toEqual(omit(together.state, ['head']))
  }
})
