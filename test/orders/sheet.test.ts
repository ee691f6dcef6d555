import { pick } from 'es-toolkit'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { offersIn } from '@shared/campaign/catalog/offers'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { queueCommand } from '@shared/campaign/orders/sheet'
import { rewritten } from '@shared/campaign/orders/steps'
import { inOrder } from '@shared/campaign/records/project'
import { EXAMPLES } from '@shared/rules/systems/custom'
import { SYSTEMS } from '@shared/rules/systems'
import { NOT_PLAIN } from '../support/random-play'
import { tableOf } from './table'

const titles = ({ ready }) => ready.map(({ work, says }) => work?.quote.project.title ?? says)

describe('the order sheet', () => {
  test('queues all rows in one commit, which one Undo takes back', async () => {
    const { game, read, ada, bram, wren } = await tableOf('5e')
    const before = game.state
    game.run(
      queueCommand(
        read({ crafter: ada, text: 'shield for Wren, then 5 healing potions' }, { crafter: bram, text: 'carouse' }),
      ),
    )
    expect(inOrder(game.state.projects)).toMatchObject([
      { crafter: ada, title: 'Shield', recipient: wren },
      { crafter: ada, recipient: ada },
      { crafter: bram, title: 'Carousing' },
    ])
    game.undo()
    expect(game.state).toMatchObject({ projects: before.projects, lastOrders: before.lastOrders })
    expect(game.state.projects).toEqual({})
  })

  test('takes “keep going” for the work in the queue, and orders no second one', async () => {
    const { game, read, row, ada, bram } = await tableOf('5e', ['srd52', 'custom'])
    expect(row('finish the splint').ready).toEqual([])
    game.run(queueCommand(read({ crafter: ada, text: 'splint armour, then carouse' })))
    for (const text of ['continue', 'keep going', 'keep working on the splint', 'I’ll finish my armour', 'carry on'])
      expect(titles(row(text)), text).toEqual(['Goes on with Splint armour'])
    expect(titles(row('finish carousing, then a shield'))).toEqual(['Goes on with Carousing', 'Shield'])
    expect(row('finish the longbow').ready).toEqual([])
    expect(row('help Ada', bram).steps[0].problem).toContain('Splint armour is already queued')
  })

  test('a helper goes on with the work that they already help with', async () => {
    const { game, read, row, ada, bram } = await tableOf('5e', ['srd52', 'custom'])
    game.run(queueCommand(read({ crafter: ada, text: 'splint armour with Bram' })))
    game.days(2)
    for (const text of ['help Ada', 'keep helping Ada', 'still helping Ada', 'continue to help Ada'])
      expect(titles(row(text, bram)), text).toEqual(['Helps Ada Quill with Splint armour'])
    expect(titles(row('keep going', bram))).toEqual(['Goes on with Splint armour'])
  })

  test('promises no helper for a potion of healing, which is brewed alone', async () => {
    const { read, row, ada, bram } = await tableOf('5e', ['srd52'])
    const [step] = row('2 healing potions with Bram').ready
    expect(step.work.plan.order.helpers ?? []).toEqual([])
    expect(step.notes).toEqual(['These rules have no helpers for it, so it leaves out Bram Stoutfoot.'])
    const helperWhen = (text) => read({ crafter: ada, text }, { crafter: bram, text: 'help Ada' })[1]
    expect(helperWhen('2 healing potions').steps[0].problem).toContain('no order ready')
    expect(titles(helperWhen('2 healing potions, then a shield'))).toEqual(['Helps Ada Quill with Shield'])
  })

  test('tells the GM where to bank the days of a player who is missing', async () => {
    const { row } = await tableOf('5e')
    for (const text of ['sorry, can’t make it this week, bank my days', 'away this week'])
      expect(row(text).steps[0].problem, text).toContain('Bank the days of')
  })

  test('puts crafting in the crafter’s own workshop, and other downtime only where it is asked for', async () => {
    const { game, row, ada } = await tableOf('5e')
    const forge = game.add('workshops', { type: 'workshop.save', record: { name: 'Forge', owner: ada } })
    const placeOf = (text) => row(text).ready[0].work.plan.workshop
    expect(['a shield', 'pray', 'run the shop at the Forge'].map(placeOf)).toEqual([forge, null, forge])
  })

  test('forecasts each row with what the others spend from the same purse', async () => {
    const { game, read, ada, bram } = await tableOf('5e', ['srd52'])
    const guild = game.add('guilds', { type: 'guild.save', record: { name: 'The Hammermen' }, openingCp: 12_000 })
    const terms = { payers: [{ account: guild, share: 1 }], recipient: guild }
    const rowsFor = (...texts) => read(...[ada, bram].map((crafter, at) => ({ crafter, text: texts[at], terms })))
    const datesOf = ({ state, project }) =>
      pick(outlookOf(new OddsCache(false), state, project), ['likelyDay', 'short'])

    const [, filling] = rowsFor('splint', 'daggers for the rest of the time')
    expect(filling.steps[0].work.plan.order.quantity).toBe(20)
    const rows = rowsFor('a longsword, then splint', 'chain mail')
    const previews = rows.flatMap(({ ready }) => ready.map(({ proposal }) => datesOf(proposal)))
    expect(previews.map(({ short }) => short.length)).toEqual([0, 1, 0])
    game.run(queueCommand(rows))
    expect(inOrder(game.state.projects).map((project) => datesOf({ state: game.state, project }))).toEqual(previews)
  })

  test('remembers who pays and receives, until that account is gone', async () => {
    const { game, read, row, ada, wren } = await tableOf('5e')
    const guild = game.add('guilds', { type: 'guild.save', record: { name: 'The Hammermen', keptByPlayer: true } })
    const terms = { payers: [{ account: guild, share: 1 }], recipient: guild }
    game.run(queueCommand(read({ crafter: ada, text: 'a dagger for Wren', terms })))
    expect(row('a shield').steps[0].work.plan).toMatchObject(terms)
    expect(row('same as last time').steps[0].work.plan).toMatchObject({ order: { item: 'Dagger' }, recipient: wren })
    game.run({ type: 'project.cancel', id: inOrder(game.state.projects)[0].id })
    game.run({ type: 'record.archive', collection: 'guilds', id: guild, archived: true })
    expect(row('a shield').terms).toEqual({ payers: [{ account: ada, share: 1 }], recipient: ada })
  })

  test('ends an order at a full stop after a price', async () => {
    const { row } = await tableOf('5e')
    expect(titles(row('gamble 20 gp. Also make a shield'))).toEqual(['Gambling', 'Shield'])
  })

  test('counts free days, and has work take what is left of them', async () => {
    const { game, read, row, ada } = await tableOf('5e')
    game.run(queueCommand(read({ crafter: ada, text: '5 healing potions' })))
    game.run({ type: 'absence.mark', characters: [ada], from: 19, to: 30 })
    expect(row('4 healing potions')).toMatchObject({ freeDays: 14, daysLeft: 10 })
    expect(row('4 healing potions, then work').steps[1].work.plan.order.days).toBe(10)
  })

  test.each([
    ['potions of healing, 10', 'Potion of healing (10 pieces)'],
    ['carouse for the next 3 weeks', 'Carousing (3 weeks)'],
    ['two dozen arrows', 'Arrows (40 pieces)'],
    ['twenty-five torches', 'Torch (25 pieces)'],
    ['ring of three wishes', 'Ring of three wishes'],
    ['scroll of protection from evil and good', 'Scroll of protection from evil and good'],
    ['a pair of boots of elvenkind', 'Boots of elvenkind'],
  ])('tells a number or a clause from a name in “%s”', async (text, title) => {
    const { row } = await tableOf('5e')
    expect(row(text).steps.map(({ work }) => work?.quote.project.title)).toEqual([title])
  })

  test('finds the crafter’s own broken item', async () => {
    const { game, row, ada, bram } = await tableOf('5e')
    const [, own] = [bram, ada].map((owner) =>
      game.add('items', { type: 'item.save', record: { name: 'Shield', owner, broken: true, valueCp: 1000 } }),
    )
    expect(row('fix my shield').ready[0].work.plan.order.itemId).toBe(own)
  })

  test('makes as many as the purse allows', async () => {
    const { game, row } = await tableOf('5e')
    const poor = game.character('Pip', { gp: 110, data: { fifth: { tools: ['herbalism'] } } })
    expect(row('as many healing potions as I can', poor).steps[0].work.plan.order.quantity).toBe(4)
  })

  test('a later order waits for the tool that an earlier one teaches', async () => {
    const { game, row } = await tableOf('5e')
    const novice = game.character('Pip')
    expect(row('longsword', novice).steps[0]).toMatchObject({
      problem: /smith’s tools/,
      work: { quote: { remedy: { id: novice } } },
    })
    expect(titles(row('learn smith’s tools, then a longsword', novice))).toEqual(['Learn smith’s tools', 'Longsword'])
  })

  test.each([
    ['plate armour', 'I’ll help Ada'],
    ['plate armour with Bram', 'plate armour with Ada'],
  ])('“%s” and “%s” are one job for two', async (first, second) => {
    const { read, ada, bram } = await tableOf('5e')
    const rows = read({ crafter: ada, text: first }, { crafter: bram, text: second })
    expect(queueCommand(rows).rows).toMatchObject([{ plans: [{ order: { helpers: [bram] } }] }])
    expect(rows[1]).toMatchObject({ daysLeft: 0, ready: [{ says: 'Helps Ada Quill with Plate armour' }] })
  })

  test('what is unclear holds back what follows, and a match mends it with its count and clauses', async () => {
    const { row, wren } = await tableOf('5e')
    const reading = row('a net, then 3 long for Wren, then a shield')
    expect(titles(reading)).toEqual(['Net'])
    const unclear = reading.steps[1]
    const mended = row(
      rewritten(reading.steps, unclear, unclear.suggestions.find(({ label }) => label === 'Longbow').words),
    )
    expect(titles(mended)).toEqual(['Net', 'Longbow (3 pieces)', 'Shield'])
    expect(mended.steps[1].work.plan.recipient).toBe(wren)
  })

  test.each([
    'I don’t want a dagger',
    'not carousing',
    'longsword 2',
    '+9 longsword',
    'gold ring',
    'learn about dragons',
    'work on my tan',
    'run away',
    'a dagger for Zed',
    'a dagger, but only if it is cheap',
    'a shield, using the wyvern hide',
    'potions',
    'some daggers',
    '0 daggers',
    '20000 daggers',
    'constructor',
  ])('does not guess at “%s”', async (text) => {
    const { row } = await tableOf('5e')
    expect(row(text)).toMatchObject({ ready: [], steps: [{ problem: expect.any(String) }] })
  })

  test('knows every kind of work by its name, and one of the GM’s own by its verb', async () => {
    const { game, row } = await tableOf(
      '5e',
      SYSTEMS.map(({ id }) => id),
    )
    for (const { name } of offersIn(game.state, 'queue')) {
      const [{ work, draft }] = row(name).steps
      const { activity } = work?.plan ?? draft
      expect(
        offersIn(game.state, 'queue')
          .filter((offer) => offer.activity.id === activity)
          .map((offer) => offer.name),
      ).toContain(name)
    }
    const activities = [{ ...EXAMPLES[0], key: 'falcons', name: 'Taming falcons' }]
    game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: { activities } })
    expect(titles(row('I’d like to tame a falcon for three weeks'))).toEqual(['Taming falcons (3 weeks)'])
  })

  test('whatever is typed, it answers in plain words, and what it calls ready can be queued', async () => {
    const { game, row } = await tableOf('5e')
    const words =
      `10 two a dozen x3 +1 longsword healing potions with for Bram Wren then and , ( ) : work carouse learn weeks
      0 99999999999999999999 rest of the time worth 5gp using __proto__ $& 🙂 help repair research`.split(/\s+/)
    let queued = 0
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 6 }), (picked) => {
        const reading = row(picked.join(' '))
        for (const { problem = '', notes } of reading.steps)
          expect([problem, ...notes].join(' ')).not.toMatch(NOT_PLAIN)
        const command = queueCommand([reading])
        if (!command) return
        queued += game.run(command).facts.length
        game.undo()
      }),
      { seed: 16, numRuns: 600 },
    )
    expect(queued).toBeGreaterThan(20)
  })
})
