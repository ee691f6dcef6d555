import { countBy, omit, range, sum } from 'es-toolkit'
import { expect, test } from 'vitest'
import { categoryOf } from '@shared/campaign/ledger/categories'
import { queueEntries } from '@shared/campaign/projects/status'
import { today } from '@shared/campaign/records/state'
import { teamOf } from '@shared/campaign/work/jobs'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { forkOf, tryTo } from '../support/random-play'

const hours = (random) => random.pick([random.int(1, 30), 24 * random.int(1, 6)])
const advance = (count, banking) => ({ type: 'time.advance', to: { count, unit: 'hours' }, banking })
const pass = (game, count, banking) =>
  game.run(advance(count, banking)).facts.filter((fact) => categoryOf(fact) !== 'time')

function job(state, random) {
  const crafter = random.id(state.characters)
  const helpers = random.ids(state.characters, 2).filter((id) => id !== crafter)
  return {
    crafter,
    payers: [{ account: crafter, share: 1 }],
    recipient: crafter,
    workshop: random.pick([...Object.keys(state.workshops), null]),
    ...(random.chance(0.6)
      ? { activity: 'weekly.practise', order: { weeks: random.int(1, 2), helpers } }
      : { activity: 'complexity.craft', order: { item: 'Knife', priceCp: 200, quantity: 3, complexity: 'simple' } }),
  }
}

const smith = (name, hoursPerDay) => ({
  type: 'character.save',
  record: { name, hoursPerDay, data: { d20: { skills: [{ name: 'Craft', bonus: 8 }] } } },
  openingCp: 200_000,
})

/** Six people who all want the same three stations and each other's help, between absences and rest days. */
const CROWDED_GUILD = [
  {
    setUp: (random) => [
      ...[...'ABCDEF'].map((name) => smith(name, random.pick([4, 8, 8, 12, 24]))),
      { type: 'workshop.save', record: { name: 'Forge', stations: 1 } },
      { type: 'workshop.save', record: { name: 'Hall', stations: 2 } },
    ],
  },
  {
    setUp: (random, state) => range(12).map(() => ({ type: 'project.queue', ...job(state, random) })),
    weights: { 'time.advance': 5, 'project.queue': 4, 'bank.spend': 3, 'absence.mark': 2 },
    generators: {
      'time.advance': (state, random) => advance(hours(random), random.ids(state.characters, 2)),
      'project.queue': job,
      'project.reorder': (state, random) => ({ ids: random.ids(state.projects, 5) }),
      'bank.spend': (state, random) => ({ character: random.id(state.bankedDays), days: random.int(1, 4) }),
      'absence.mark': (state, random) => {
        const from = today(state) + random.int(0, 10)
        return { characters: [random.id(state.characters)], from, to: from + random.int(0, 9) }
      },
      'namedDate.save': (state, random) => ({ name: 'Feast', day: today(state) + random.int(1, 9), rest: true }),
    },
  },
]

const forEveryGuild = randomCampaigns({ runs: 40, steps: 40, parts: CROWDED_GUILD, values: ORDINARY })

test('no station and no person is booked twice, and jobs do have to wait for both', async () => {
  const reasons = new Set()
  await forEveryGuild(({ game, turns }) => {
    for (const { after: state } of turns) {
      const running = Object.values(state.projects).filter(({ attempt }) => attempt?.running)
      const booked = running.flatMap((project) => teamOf(project, project.job))
      expect(new Set(booked).size).toBe(booked.length)
      const taken = countBy(running, ({ workshop }) => workshop)
      for (const { id, stations } of Object.values(state.workshops))
        expect(taken[id] ?? 0).toBeLessThanOrEqual(stations)
      expect(Math.min(0, ...Object.values(state.bankedDays))).toBe(0)
      for (const { why } of queueEntries(state))
        reasons.add(/free station|other work|is away|$/.exec(game.words(why ?? ''))[0])
    }
  })
  expect([...reasons]).toEqual(expect.arrayContaining(['free station', 'other work', 'is away']))
})

test('one long advance equals many short ones, with stations, helpers, absences and banking', async () => {
  const checked = await forEveryGuild(({ game, random }) => {
    const banking = random.ids(game.state.characters, 2)
    const spans = range(15).map(() => hours(random))
    const [long, short] = [forkOf(game), forkOf(game)]
    const inOne = pass(long, sum(spans), banking)
    expect(spans.flatMap((count) => pass(short, count, banking))).toEqual(inOne)
    expect(omit(short.state, ['head'])).toEqual(omit(long.state, ['head']))
    return inOne.length
  })
  expect(checked).toBeGreaterThan(1000)
})

test('banked days give the same whether spent together or one at a time', async () => {
  const spent = await forEveryGuild(({ game, random }) => {
    const characters = Object.keys(game.state.characters)
    if (!tryTo(game, { type: 'bank.grant', characters, days: 12 })) return 0
    const character = random.pick(characters)
    const [together, singly] = [forkOf(game), forkOf(game)]
    tryTo(together, { type: 'bank.spend', character, days: 12 })
    for (let count = 0; count < 12; count++) tryTo(singly, { type: 'bank.spend', character, days: 1 })
    expect(omit(singly.state, ['head'])).toEqual(omit(together.state, ['head']))
    return game.state.bankedDays[character] - together.state.bankedDays[character]
  })
  expect(spent).toBeGreaterThan(100)
})
