import fc from 'fast-check'
import { expect, test } from 'vitest'
import { offersFor, statusOf } from '@shared/campaign/items/status'
import { isArchival } from '@shared/campaign/ledger/apply'
import { revealed } from '@shared/campaign/ledger/facts'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { publicRecord } from '@shared/campaign/player-view/records'
import { progressOf } from '@shared/campaign/projects/progress'
import { quote } from '@shared/campaign/projects/quote'
import { queueEntries } from '@shared/campaign/projects/status'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { randomFrom, tryTo } from '../support/random-play'
import { d20, Scene } from './scene'

/** All that the screens are made from while players watch. */
function seenBy(scene) {
  const state = playerView(scene.state)
  const items = Object.values(state.items)
  const archived = scene.commits.flatMap(({ changes }) => changes.filter((each) => isArchival(each) && each.after))
  return {
    state,
    facts: playerFacts(scene.facts),
    archived: archived.map(({ collection, after }) => publicRecord(collection, after)),
    queueEntries: queueEntries(state).map((standing) => [standing, progressOf(standing.project)]),
    statuses: items.map((item) => [statusOf(state, item), offersFor(state, item)]),
    quotes: items.map(({ id }) =>
      quote(state, scene.plan(scene.hero, { itemId: id }, { activity: 'modern.spotForgery' })),
    ),
  }
}

const times = (count, make) => Array.from({ length: count }, make)

// `open` draws what players are told, and is the same in both campaigns. `hidden` draws the rest, and differs.
const STEPS = [
  function forge(scene, open, hidden) {
    const made = times(open.int(1, 3), () => open.chance(0.7))
    const project = scene.job('modern.forge', { item: 'Pass', quantity: made.length })
    scene.rig(project, ...made.map((succeeds) => (succeeds ? hidden.int(11, 13) : open.int(1, 10))))
  },
  function invent(scene, open, hidden) {
    const failures = times(open.int(0, 2), () => hidden.int(7, 15))
    const soundOrFlawed = hidden.pick([hidden.int(1, 6), hidden.int(16, 20)])
    const project = scene.job('modern.invent', { device: 'Ray', points: 8 })
    scene.rig(project, ...[...failures, soundOrFlawed].map((die) => d20('Design check', die)), open.int(1, 8), 20)
  },
  function enchant(scene, open, hidden) {
    const cursedOrSound = () => hidden.pick([hidden.int(1, 5), hidden.int(10, 20)])
    const dice = times(open.int(1, 2), () => (open.chance(0.8) ? cursedOrSound() : hidden.int(6, 9)))
    const order = { item: 'Ring', priceCp: 1000, casterLevel: 5, quantity: dice.length }
    scene.rig(scene.job('enchanting.enchant', order), ...dice.map((die) => d20('Spellcraft check', die)))
  },
  function scheme(scene, _, hidden) {
    const id = scene.add('codices', { type: 'codex.save', record: { name: 'Notebook', owner: scene.hero } })
    scene.run({ type: 'codex.ward', id, trap: hidden.pick(['', 'Needle']), curse: hidden.pick(['', 'Boils']) })
    if (hidden.chance(0.5))
      scene.run({ type: 'draft.save', ...scene.plan(scene.hero, { item: 'Bomb' }, { activity: 'modern.make' }) })
  },
  function placeCharge(scene, _, hidden) {
    scene.act(
      'modern.placeCharge',
      { itemId: scene.own('Dynamite', { modern: { explosive: true } }) },
      hidden.int(1, 20),
    )
  },
  function failToSpot(scene, open) {
    const itemId = open.id(scene.state.items)
    if (itemId) scene.act('modern.spotForgery', { itemId }, open.int(1, 19))
  },
  function keepSecrets(scene, open, hidden) {
    const id = scene.own('Painting')
    const secret = { noticeDc: hidden.int(20, 40), flawed: hidden.chance(0.5) }
    if (hidden.chance(0.5)) scene.run({ type: 'item.save', id, record: { data: { modern: { secret } } } })
    if (hidden.chance(0.5))
      scene.run({ type: 'character.save', id: scene.hero, record: { secret: { note: `${secret.noticeDc}` } } })
    if (open.chance(0.3)) scene.run({ type: 'item.discard', id, quantity: 1, fate: 'Lost' })
  },
  function thinkBetterOfIt(scene, _, hidden) {
    if (hidden.chance(0.5)) return
    scene.run({ type: 'character.save', id: scene.hero, record: { secret: { note: 'A traitor' } } })
    scene.undo()
  },
  (scene, open) => scene.run({ type: 'time.advance', to: { count: open.int(1, 90), unit: 'hours' } }),
  (scene, open) => scene.days(open.int(1, 4)),
  (scene) => tryTo(scene, { type: 'encounter.end' }),
  (scene, open) => tryTo(scene, { type: 'project.cancel', id: open.id(scene.state.projects) }),
]

test('campaigns whose secret dice fell otherwise give the same players’ view', () => {
  let differed = 0
  const history = (openSeed, ...hiddenSeeds) => {
    const twins = hiddenSeeds.map((seed) => ({
      scene: new Scene({ seed: `seed ${seed}`, systems: ['modern', 'prototype', 'enchanting'] }),
      open: randomFrom(openSeed),
      hidden: randomFrom(seed),
    }))
    for (let step = 0; step < 20; step++) {
      for (const { scene, open, hidden } of twins) open.pick(STEPS)(scene, open, hidden)
      expect(seenBy(twins[0].scene)).toEqual(seenBy(twins[1].scene))
    }
    const [one, other] = twins.map(({ scene }) => JSON.stringify(scene.facts.map(revealed)))
    differed += Number(one !== other)
  }
  const seed = fc.noShrink(fc.noBias(fc.nat()))
  fc.assert(fc.property(seed, seed, seed, history), { seed: 4, numRuns: 25 })
  expect(differed).toBeGreaterThan(20)
})

test('no secret of any system, and no seed, is left in the player’s view of a random campaign', async () => {
  const hidden = await randomCampaigns({ runs: 12, steps: 120, values: ORDINARY })(({ game }) => {
    const seen = JSON.stringify([playerView(game.state), playerFacts(game.facts)])
    expect(seen).not.toMatch(/"secret"|"gmOnly"|"typed":\[\{|seed \d/)
    return game.facts.filter(({ secret, gmOnly, kind }) => secret || (gmOnly && kind !== 'undo')).length
  })
  expect(hidden).toBeGreaterThan(20)
})

test('what a held project keeps back is hidden too', () => {
  const scene = new Scene()
  const id = scene.job('modern.make', { item: 'Lock' })
  const project = scene.state.projects[id]
  const owed = { kind: 'pay', cp: 5, reason: 'Fee' }
  const effects = [
    owed,
    { kind: 'note', text: 'Cursed', gmOnly: true },
    { kind: 'edit', collection: 'items', id: 'i1', path: ['secret', 'note'], action: 'set', value: 'Cursed' },
  ]
  expect(publicRecord('projects', { ...project, held: { effects, finish: null } }).held.effects).toEqual([owed])
})

test('the GM reads the truth, and players learn of a charge only when it goes off', () => {
  const scene = new Scene()
  const itemId = scene.own('Dynamite', { modern: { explosive: true } })
  const { facts } = scene.act('modern.placeCharge', { itemId }, 16)
  expect([revealed(facts[0]).text, playerFacts(facts)[0].text]).toEqual([
    'Placed, for +10 damage to the structure',
    'Placed',
  ])
  expect(playerFacts(scene.act('modern.detonate', { itemId }).facts)[0].text).toBe(
    'It explodes, for +10 damage to the structure',
  )
})

test('an edit made while players watch leaves the secrets as they were', () => {
  const scene = new Scene()
  const id = scene.own('Pass', { modern: { secret: { noticeDc: 23 } } }, { secret: { note: 'From the duke' } })
  scene.run({ type: 'item.save', id, record: { name: 'Old pass', data: { modern: { specialty: 'artistic' } } } })
  expect(scene.state.items[id]).toMatchObject({
    secret: { note: 'From the duke' },
    data: { modern: { specialty: 'artistic', secret: { noticeDc: 23 } } },
  })
})

test('a forgery cannot be planted in a stack that a batch is still adding to', () => {
  const scene = new Scene()
  scene.rig(scene.job('modern.make', { item: 'Lock', quantity: 2 }), 20, 20)
  while (scene.items.length === 0) scene.days(1)
  const [{ id, data }] = scene.items
  const save = (modern) =>
    scene.run({ type: 'item.save', id, record: { data: { modern: { ...data.modern, ...modern } } } })
  const plant = () => save({ secret: { noticeDc: 20 } })
  expect(plant).toThrow('still adding to this stack')
  save({ specialty: 'artistic' })
  scene.undo()
  scene.days(9)
  plant()
  expect(scene.items).toMatchObject([{ quantity: 2, data: { modern: { secret: { noticeDc: 20 } } } }])
})
