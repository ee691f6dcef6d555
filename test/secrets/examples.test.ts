import { describe, expect, test } from 'vitest'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { revealed } from '@shared/campaign/ledger/facts'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { gmViewer, playerViewer } from '@shared/campaign/player-view/viewer'
import { sparingSecrets } from '@shared/campaign/players-watching'
import { figuresOf, quote } from '@shared/campaign/projects/quote'
import { queueEntries } from '@shared/campaign/projects/status'
import { planOf } from '@shared/campaign/records/project'
import { markdownOf } from '@shared/handouts/render/markdown'
import { printed } from '@shared/handouts/render/page'
import { correct, linesOf } from '../business/history'
import { Game, GP } from '../support/campaign'
import { readText } from '../support/files'
import { handoutOf } from '../support/handouts'
import { archivesOf } from '../support/twins'
import { fixture } from '../support/version-1'
import { Scene } from '../table/scene'

/** The state, the ledger, and the figures and odds of each project, open or closed. */
function seenBy(viewerOf, game) {
  const viewer = viewerOf(game.state)
  const { state } = viewer
  const open = Object.values(state.projects)
  const closed = archivesOf(game).map(({ collection, after }) => viewer.archived(collection, after))
  return {
    state,
    closed,
    facts: game.facts.flatMap((fact) => viewer.fact(fact) ?? []),
    figures: [...open, ...closed].map((project) => figuresOf(state, project)),
    odds: open.map((project) => outlookOf(new OddsCache(false), state, project)),
  }
}

describe('a secret check', () => {
  const CLOAK = { item: 'Cloak of resistance +1', priceCp: 1000 * GP, casterLevel: 5, hurry: true }
  function enchanting(order) {
    const game = new Game({ systems: ['enchanting'] })
    const wizard = game.character('Wizard', { data: { enchanting: { bonus: 11 } } })
    return { game, id: game.queue(wizard, { ...CLOAK, ...order }, { activity: 'enchanting.enchant' }) }
  }

  test('nothing tells a cloak that had to be cursed from a sound one, queued, in hand or finished', async () => {
    const cursed = enchanting({ missing: 3, take10: true }).game
    const { game: sound, id } = enchanting({})
    sound.run({ type: 'project.overrule', id, key: 'dc', value: 2, reason: 'A boon', shared: true })
    for (const hours of [1, 48, 1]) {
      expect(seenBy(playerViewer, cursed)).toEqual(seenBy(playerViewer, sound))
      for (const game of [cursed, sound]) game.run({ type: 'time.advance', to: { count: hours, unit: 'hours' } })
    }
    expect([cursed, sound].map(({ items }) => items[0].secret !== undefined)).toEqual([true, false])
    const tells = /DC:? 30|aking 10|miss by/
    expect(JSON.stringify(seenBy(gmViewer, cursed).facts)).toMatch(tells)
    expect(JSON.stringify(seenBy(playerViewer, cursed))).not.toMatch(tells)
    expect(markdownOf(await handoutOf(cursed, 'report')).join()).not.toMatch(tells)
  })

  describe('that is corrected', () => {
    function finished() {
      const { game, id } = enchanting({})
      game.rig(id, { label: 'Spellcraft check', sides: 20, die: 20 })
      game.run({ type: 'project.overrule', id, key: 'dc', value: 25, reason: 'Fate' })
      game.days(3)
      return { game, id }
    }
    const roll = (value) => ({ of: 'roll', attempt: 0, place: 0, value })

    test.each([
      ['to a curse', roll(1), {}],
      ['to another success', roll(19), {}],
      ['in its DC', { of: 'figure', key: 'dc', value: 90 }, {}],
      ['with its days left alone', roll(1), { waived: ['time'] }],
    ])('%s shows players nothing', (_, fix, more) => {
      const { game, id } = finished()
      const before = seenBy(playerViewer, game)
      const { facts } = correct(game, id, fix, more)
      expect(facts.map(({ kind }) => kind)).toContain('projectCorrected')
      expect(seenBy(playerViewer, game).facts).toEqual(before.facts)
    })

    test('shows players no flag about a cloak that has been sold', () => {
      const { game, id } = finished()
      game.run({ type: 'item.sellAll', ids: [game.items[0].id] })
      const { facts } = correct(game, id, roll(1))
      expect(JSON.stringify(facts.map(revealed))).toContain('Flagged')
      expect(playerFacts(facts)).toEqual([])
    })

    test.each([
      [roll(12), {}, /gives up Cloak/],
      [{ of: 'price', key: 'priceCp', value: 900 * GP }, { waived: ['money', 'items'] }, /900 gp, not 1,000 gp/],
      [roll(1), { shared: true }, /^Reason: Misread$/],
    ])('tells players what changes for them, or a shared reason: %j', (fix, more, told) => {
      const { game, id } = finished()
      const [fact] = playerFacts(correct(game, id, fix, more).facts)
      expect(linesOf(game, fact).join()).toMatch(told)
    })
  })

  test.each([
    ['modern.forge', { item: 'Pass', take10: true }, ['DC', 'Check']],
    ['modern.invent', { device: 'Ray', points: 1, take10Design: true }, ['Design DC', 'Design check', 'Design time']],
  ])('a quote for %s shows players neither its DC, its way of rolling nor its chances', (activity, order, labels) => {
    const scene = new Scene()
    const state = playerView(scene.state)
    const { figures, project } = quote(state, scene.plan(scene.hero, order, { activity }))
    expect(figures.filter(({ value }) => value === 'Secret').map(({ label }) => label)).toEqual(labels)
    expect(JSON.stringify(figures)).not.toMatch(/aking 10|Craft DC \d|passes for|000/)
    expect(outlookOf(new OddsCache(false), state, project)).toMatchObject({ results: [], outcomes: [] })
  })

  test('an edit made while players watch keeps the way of rolling and what is missing', () => {
    const { game, id } = enchanting({ missing: 3, take10: true })
    const seen = planOf(playerView(game.state).projects[id])
    game.run(sparingSecrets(game.state, { type: 'project.edit', id, ...seen, notes: 'Blue' }))
    expect(game.state.projects[id]).toMatchObject({ notes: 'Blue', order: { missing: 3, take10: true } })
  })

  test('taking 20 on a design shows in neither its order, its time nor its dates', () => {
    const twins = [true, false].map((take20Design) => {
      const scene = new Scene()
      scene.job('modern.invent', { device: 'Ray', points: 8, take20Design })
      return scene
    })
    for (let step = 0; step < 2; step++) {
      expect(seenBy(playerViewer, twins[0])).toEqual(seenBy(playerViewer, twins[1]))
      for (const scene of twins) scene.run({ type: 'time.advance', to: { count: 2, unit: 'hours' } })
    }
    expect(JSON.stringify(seenBy(gmViewer, twins[0]).figures)).toContain('Taking 20: × 20')
  })

  test('a hopeless design is refused without its DC, and one that a secret ruling allows does not seem to wait', () => {
    const scene = new Scene()
    const order = { device: 'Ray', points: 8 }
    const id = scene.job('modern.invent', order)
    scene.run({ type: 'project.overrule', id, key: 'designDc', value: 2, reason: 'Inspired' })
    const modern = { ...scene.state.characters[scene.hero].data.modern, technology: -5 }
    scene.run({ type: 'character.save', id: scene.hero, record: { data: { modern } } })
    expect(() => scene.job('modern.invent', order)).toThrow(/^The design cannot succeed(?!.*(DC|18|15))/)
    expect(queueEntries(playerView(scene.state))).toMatchObject([{ status: 'ready', why: null }])
  })

  test('a forgery that failed in the first release keeps its check from players', async () => {
    const { parts } = await readText(fixture('failed-forgery.guildwright'))
    const facts = parts.flatMap((part) => part.facts)
    expect(JSON.stringify(facts.map(revealed))).toMatch(/Craft DC 20.*against DC 20.*was 3, not 2/)
    const seen = JSON.stringify(playerFacts(facts))
    expect(seen).toMatch(/Wealth DC.*Failed, and the materials are wasted.*Materials/)
    expect(seen).not.toMatch(/DC:? 20|Craft check/)
  })

  test('is covered in a ledger of the first release too', async () => {
    const { state, parts } = await readText(fixture('campaigns/every-activity.guildwright'))
    const facts = parts.flatMap((part) => part.facts)
    const id = facts.find(({ secret }) => /Spellcraft/.test(JSON.stringify(secret?.rolls))).project
    const begun = facts.find(({ kind, project }) => kind === 'projectBegun' && project === id)
    const [gm, players] = [gmViewer, playerViewer].map((viewerOf) => JSON.stringify(viewerOf(state).fact(begun)))
    expect(gm).toMatch(/DC: \d+.*A miss by/)
    expect(players).toMatch(/DC: Secret"},{"text":"Check: Secret"},{"text":"Time/)
  })
})

describe('a codex in cipher', () => {
  function cinders(options) {
    const game = new Game(options)
    const [master, hero] = [game.character('Master', { kind: 'npc' }), game.character('Hero')]
    const id = game.add('codices', { type: 'codex.save', record: { name: 'Cinders', owner: master, notes: 'Brine' } })
    game.run({ type: 'codex.saveRecipe', id, recipe: { item: 'Lantern', ingredients: [{ name: 'Mithral' }] } })
    game.run({ type: 'codex.cipher', id, ciphered: true })
    return { game, id, master, hero }
  }
  const wordsSeen = (game) => new Set(JSON.stringify(seenBy(playerViewer, game)).match(/Lantern|Mithral|Brine/g))

  test('is hidden, with the lines that wrote it, until a player character can read it', () => {
    const { game, id, hero } = cinders()
    expect(wordsSeen(game).size).toBe(0)
    game.run({ type: 'codex.decipher', id, reader: hero, by: 'magic' })
    expect(wordsSeen(game).size).toBe(3)
  })

  test('is not given away by the XP of an NPC who deciphers it', () => {
    const { game, id } = cinders({ systems: ['guild'] })
    const reader = game.character('Rival', { kind: 'npc' })
    game.run({ type: 'codex.decipher', id, reader, by: 'magic', source: 'treasure' })
    expect(JSON.stringify(seenBy(gmViewer, game))).toMatch(/Lantern[^"]* XP × difficulty/)
    expect(wordsSeen(game).size).toBe(0)
  })

  test('prints deciphered only for the GM who asks', async () => {
    const { game } = cinders()
    const isPlain = async (source, switched) =>
      printed(await handoutOf(source, 'codex', { switched }), { style: 'ink', paper: 'a4', fonts: '' }).html.includes(
        'Mithral',
      )
    const watching = { state: playerView(game.state), commits: game.commits }
    expect([await isPlain(game, false), await isPlain(game, true), await isPlain(watching, true)]).toEqual([
      false,
      true,
      false,
    ])
  })

  test('is not overwritten with its own glyphs while players watch', () => {
    const { game, id } = cinders()
    const { notes, recipes } = playerView(game.state).codices[id]
    game.run(sparingSecrets(game.state, { type: 'codex.save', id, record: { name: 'Ashes', notes } }))
    expect(game.state.codices[id]).toMatchObject({ name: 'Ashes', notes: 'Brine' })
    expect(() => sparingSecrets(game.state, { type: 'codex.saveRecipe', id, place: 0, recipe: recipes[0] })).toThrow(
      'in cipher',
    )
  })

  test('does not make its reader’s work stand otherwise for players', () => {
    const { game, master } = cinders()
    game.queue(master, { item: 'Lantern', priceCp: 700 })
    const standing = (state) => queueEntries(state).map(({ status, why }) => [status, why])
    expect(standing(playerView(game.state))).toEqual(standing(game.state))
    expect(JSON.stringify(standing(game.state))).toMatch(/mithral/i)
  })
})
