import { escape } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { sessionsIn } from '@shared/campaign/sessions/sessions'
import { HANDOUTS } from '@shared/handouts'
import { firstPagesOf } from '@shared/handouts/first-pages'
import { produce } from '@shared/handouts/model/kind'
import { statementOf } from '@shared/handouts/parts/purse'
import { spanChoices, spanOfSession } from '@shared/handouts/parts/span'
import { linesOf } from '@shared/handouts/parts/wrap'
import { DISCORD_LIMIT, markdownOf } from '@shared/handouts/render/markdown'
import { printed } from '@shared/handouts/render/page'
import { rulesSchema } from '@shared/rules/systems/pf2/rules'
import { awkwardCampaign, GUILD, RECIPE, SECRET } from '../support/awkward-campaign'
import { Game, GP, PLATE } from '../support/campaign'
import { handoutOf, readerOf } from '../support/handouts'
import { playRandomly } from '../support/random-play'

const LOOK = { style: 'parchment', paper: 'a4', fonts: '' }
const htmlOf = async (...asked) => printed(await handoutOf(...asked), LOOK).html
const textOf = async (...asked) => markdownOf(await handoutOf(...asked)).join('\n')

describe('secrets and awkward names', () => {
  const { game, smith } = awkwardCampaign()

  test.each(HANDOUTS.map(({ id }) => id))('%s keeps secrets, and keeps text as text', async (id) => {
    const kind = HANDOUTS.find((each) => each.id === id)
    for (const { value: subject } of kind.subject?.options(game.state) ?? [{ value: '' }]) {
      const made = await handoutOf(game, id, { subject })
      const { html } = printed(made, LOOK)
      expect(html + markdownOf(made)).not.toMatch(new RegExp(`${SECRET}|GM’s copy|Forgery’s DC`))
      expect(html).not.toMatch(/<b>Hanzō|<u>|<Bell>|<steel>|<@/)
      expect(html.split('</style>')).toHaveLength(2)
    }
  })

  test('a GM’s copy has the secrets, and every message of it says what it is', async () => {
    expect(await htmlOf(game, 'cards', { gmCopy: true })).toContain('Forgery’s DC')
    expect(await htmlOf(game, 'codex', { gmCopy: true })).toContain(`Trap: A ${SECRET} trap`)
    const pieces = markdownOf(await handoutOf(game, 'report', { subject: smith, gmCopy: true }))
    expect(pieces.join()).toContain(SECRET)
    for (const piece of pieces) expect(piece).toMatch(/^\*\*GM’s copy/)
  })

  test('a secret roll leaves no trace: other dice give the same player’s packet', async () => {
    const forgedWith = async (die) => {
      const forger = new Game({ systems: ['modern'] })
      const who = forger.character('Odalie', { data: { modern: { artistic: 10 } } })
      const order = { item: 'Pass', specialty: 'artistic', complexity: 'simple', materialsCp: 3 * GP }
      forger.rig(forger.queue(who, order, { activity: 'modern.forge' }), die)
      forger.days(5)
      return Promise.all([
        htmlOf(forger, 'packet'),
        htmlOf(forger, 'cards'),
        htmlOf(forger, 'report', { gmCopy: true, switched: true }),
      ])
    }
    const [low, high] = [await forgedWith(9), await forgedWith(19)]
    expect(low.slice(0, 2)).toEqual(high.slice(0, 2))
    expect(low[2]).not.toEqual(high[2])
  })

  test('a ciphered codex prints as cipher, unless it is deciphered', async () => {
    expect(await htmlOf(game, 'codex')).not.toMatch(/Moonsilver|midnight/i)
    const read = await htmlOf(game, 'codex', { switched: true })
    expect(read).toContain(RECIPE)
    expect(read).not.toContain(SECRET)
  })

  test('the crest is that of the character’s own guild, or the one asked for', async () => {
    const { game: fresh, guild, smith: member } = awkwardCampaign()
    fresh.run({ type: 'crest.set', guild, tincture: 'blue', motto: 'We <mend>' })
    const made = await handoutOf(fresh, 'standing', { subject: member })
    expect(printed(made, LOOK).html).toContain(`${escape(GUILD)}</span> <i>We &lt;mend&gt;`)
    expect(printed(made, { ...LOOK, house: 'campaign' }).html).not.toContain('mend')
    expect(() => fresh.run({ type: 'crest.set', guild, picture: 'https://example.invalid/a.png' })).toThrow(
      'not a picture',
    )
  })
})

describe('the purse', () => {
  test('says what to deduct since it last agreed with the sheet', async () => {
    const game = new Game()
    const smith = game.character('Smith', { keptByPlayer: true, gp: 0 })
    game.rig(game.queue(smith), 17)
    game.days(10)
    expect(await textOf(game, 'report')).toContain('Deduct 500 gp from')
    game.run({ type: 'purse.set', account: smith, cp: 900 * GP })
    game.run({ type: 'money.move', from: smith, to: ['outside'], cp: 1234 })
    expect(await textOf(game, 'report')).toContain('Deduct 12 gp 3 sp 4 cp from')
  })

  test('two sessions on one day are told apart, and an undone payment is in neither', async () => {
    const game = new Game()
    const smith = game.character('Smith', { gp: 100 })
    for (const gp of [7, 11, 0]) {
      game.run({ type: 'session.begin', record: { playedOn: '2026-03-14' } })
      if (gp) game.run({ type: 'money.move', from: smith, to: ['outside'], cp: gp * GP })
      game.run({ type: 'money.move', from: smith, to: ['outside'], cp: 1 })
      game.undo()
    }
    const texts = await Promise.all(
      sessionsIn(game.state).map((session) => textOf(game, 'report', { span: spanOfSession(session) })),
    )
    const balances = texts.map((text) => [...text.matchAll(/balance: \*\*(\d+) gp\*\*/g)].map(([, gp]) => Number(gp)))
    expect(balances).toEqual([
      [100, 93],
      [93, 82],
      [82, 82],
    ])
  })

  test('the span offered first reaches back to the last session in which time passed', () => {
    const { game } = awkwardCampaign()
    game.run({ type: 'session.begin', record: { playedOn: '2026-03-21' } })
    expect(spanChoices(game.state)[0]).toMatchObject({ label: 'Since session 1 began', span: { from: 0, to: null } })
  })
})

test('a shopping list counts the whole batch, less what is in stock and what is paid', async () => {
  const { game, smith } = awkwardCampaign()
  expect(await textOf(game, 'shopping', { subject: smith })).toContain(
    'Moonsilver · Needed: 6 · In stock: 2 · To find: **4**',
  )
  const batch = new Game()
  batch.queue(batch.character('Smith'), { ...PLATE, quantity: 3 })
  expect(await textOf(batch, 'shopping')).toContain('Total · To pay: 1,500 gp')
  batch.days(1)
  expect(await textOf(batch, 'shopping')).toContain('Total · To pay: 1,000 gp')
})

test('a batch is counted whole in what was made, and in the recap', async () => {
  const game = new Game()
  game.queue(game.character('Smith', { bonus: 30 }), { ...PLATE, quantity: 3 })
  game.days(30)
  const text = await textOf(game, 'recap')
  expect(text).toContain('**3 × Full plate** · Worth: 4,500 gp')
  expect(text).toContain('Made 3 × Full plate')
})

test('the house rules list a ruling made in play, but not a peek at the dice', async () => {
  const { game, project } = awkwardCampaign()
  game.run({ type: 'project.overrule', id: project, key: 'dc', value: 15, reason: 'A dwarven anvil', shared: true })
  game.run({ type: 'project.overrule', id: project, key: 'dc', value: 25, reason: 'A saboteur' })
  const before = await textOf(game, 'house-rules')
  expect(before).toContain('A dwarven anvil')
  expect(before).not.toContain('A saboteur')
  game.run({ type: 'project.peek', id: project })
  expect(await textOf(game, 'house-rules')).toBe(before)
})

test('house rules give the book’s value beside ours', async () => {
  expect(await textOf(awkwardCampaign().game, 'house-rules')).toContain('prototype, in per cent · 50 · **40**')
})

test('Markdown comes in pieces that fit a message, lose nothing and ping nobody', async () => {
  const game = new Game()
  const smith = game.character('@everyone <@&1> https://x.invalid')
  const notes = ['*🔨'.repeat(3000), '@here word '.repeat(1500)]
  for (const note of notes) game.run({ type: 'money.move', from: smith, to: ['outside'], cp: 1, note })
  const pieces = markdownOf(await handoutOf(game, 'treasury'))
  for (const piece of pieces) {
    expect(piece.length).toBeLessThanOrEqual(DISCORD_LIMIT)
    expect(piece).not.toMatch(/@(?!\u200b)|:\/\/|\p{Cs}|\\$/u)
  }
  expect(pieces.join('').match(/\\\*🔨/gu)).toHaveLength(3000)
  expect(pieces.join('').match(/word/g)).toHaveLength(1500)
})

test('wrapping for cards keeps every letter', () => {
  const text = `Two  spaces\n\n${'W'.repeat(90)} 刀鍛冶 🔨\n`
  expect(linesOf(text, 10).join('')).toBe(text)
})

test('the preview of a long handout is cut, and a short one is whole', async () => {
  const game = new Game()
  const smith = game.character('Smith')
  expect(firstPagesOf(await handoutOf(game, 'treasury')).isCut).toBe(false)
  for (let count = 0; count < 900; count++) game.run({ type: 'money.move', from: smith, to: ['outside'], cp: 1 })
  const first = firstPagesOf(await handoutOf(game, 'treasury', { switched: true }))
  expect(first.isCut).toBe(true)
  expect(first.handouts[0].blocks.at(-1).rows.length).toBeLessThan(800)
})

test.each([1, 2, 3, 4])('in random campaign %i every handout is made, and every statement adds up', async (seed) => {
  const { game, random } = playRandomly(seed, 250)
  let linesChecked = 0
  for (const reader of [readerOf(game, false, 3), readerOf(game, true, 3)]) {
    for (const kind of HANDOUTS) {
      const subjects = kind.subject?.options(reader.state).slice(0, 3) ?? [{ value: '' }]
      for (const { value: subject } of subjects) {
        const { html } = printed(await produce(kind, reader, { subject }), LOOK)
        expect(html, kind.id).not.toMatch(/undefined|NaN|\[object|Infinity/)
      }
    }
    for (const account of Object.keys({ ...game.state.characters, ...game.state.guilds })) {
      const from = random.int(0, reader.today)
      const span = { from, to: random.int(from, reader.today) }
      const { openingCp, lines, closingCp } = await statementOf(
        reader,
        account,
        span,
        (await reader.digest(span)).purses.get(account),
      )
      let running = openingCp
      for (const { change, balance } of lines) expect(balance).toBe((running += change))
      expect(running).toBe(closingCp)
      linesChecked += lines.length
    }
  }
  expect(linesChecked).toBeGreaterThan(0)
})

test('a changed row of the PF2 income table is called by its level', async () => {
  const game = new Game({ systems: ['pf2'] })
  const { levels } = rulesSchema.parse({})
  game.run({
    type: 'campaign.setHouseRules',
    system: 'pf2',
    rules: { levels: levels.with(5, { ...levels[5], expert: 3 * GP }) },
  })
  expect(await textOf(game, 'house-rules')).toContain('level 5: Expert · 1 gp · **3 gp**')
})

test('a shopping list counts what falls due after a PF2 check', async () => {
  const game = new Game({ systems: ['pf2'] })
  const ana = game.character('Ana', { level: 5, data: { pf2: { rank: 'expert', bonus: 13 } } })
  const order = { item: 'Potion', kind: 'consumable', priceCp: 12 * GP, itemLevel: 3, quantity: 6, extraDays: 3 }
  game.rig(game.queue(ana, order, { activity: 'pf2.craft' }), { label: 'Crafting check', sides: 20, die: 10 })
  expect(await textOf(game, 'shopping')).toContain(`Total · To pay: ${72 - 2 * 3} gp`)
  game.days(4)
  expect(await textOf(game, 'shopping')).toContain(`Total · To pay: ${72 - 2 * 3 - 24} gp`)
})

test('a shopping list counts materials that have yet to be found on sale', async () => {
  const game = new Game({ systems: ['srd52'] })
  const ana = game.character('Ana', { data: { fifth: { tools: ['smith'], arcana: true } } })
  game.queue(ana, { item: 'Wand', rarity: 'uncommon' }, { activity: 'srd52.magicItem' })
  expect(await textOf(game, 'shopping')).toContain('Total · To pay: 200 gp')
})
