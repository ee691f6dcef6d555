import { describe, expect, test } from 'vitest'
import { compared, comparedCrafter, comparisonState } from '@shared/campaign/forecast/compare'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import {
  chanceRows,
  costSentence,
  lossSentence,
  optionSummary,
  shortSentence,
  timeSentence,
} from '@shared/campaign/forecast/words'
import { quote } from '@shared/campaign/projects/quote'
import { planOf } from '@shared/campaign/records/project'
import { actionOutlook } from '@shared/campaign/table/choices'
import { mean } from '@shared/odds'
import { modifiersBonus } from '@shared/rules/model/activity'
import { activityById, rulesOf, systemOfActivity } from '@shared/rules/registry'
import { casterSheet } from '@shared/rules/systems/enchanting/sheets'
import { Game, GP, PLATE } from '../support/campaign'
import { Scene } from '../table/scene'
import { adviceOn } from './advice'

const seen = (state, project) => outlookOf(new OddsCache(false), state, project)
const outlook = (game, id) => seen(game.state, game.state.projects[id])
const quoted = (game, ...plan) => seen(game.state, quote(game.state, game.plan(...plan)).project)
const rowsOf = (outlook) => chanceRows(outlook).map(({ text, chance }) => `${text}: ${chance}`)
const edit = (game, id, change) => {
  const plan = planOf(game.state.projects[id])
  game.run({ type: 'project.edit', id, ...plan, order: { ...plan.order, ...change } })
}

/** Advances a day at a time, and gives the day on which the project was closed. */
function lastDayOf(game, id) {
  for (;;) {
    const closed = game.days(1).changes.find((change) => change.collection === 'closedProjects' && change.id === id)
    if (closed) return closed.after.closedOn
  }
}

const ENCHANT = { activity: 'enchanting.enchant' }
const POTIONS = {
  item: 'Potion of cure serious wounds',
  priceCp: 750 * GP,
  casterLevel: 5,
  potionOrScroll: true,
  quantity: 3,
}
const FIFTH = { activity: 'srd51.craft' }
const tools = (...tools) => ({ gp: 10_000, data: { fifth: { tools, arcana: true } } })
const RUNE = { item: 'Striking rune', priceCp: 65 * GP, itemLevel: 4 }
const PF2 = { activity: 'pf2.craft' }
const ARTISAN = { level: 5, data: { pf2: { rank: 'expert', bonus: 13 } } }

describe('a batch succeeds only if all of it is made', () => {
  function brewer() {
    const game = new Game({ systems: ['enchanting'] })
    return { game, mage: game.character('Mage', { data: { [casterSheet.key]: { bonus: 2 } } }) }
  }

  test('three potions', () => {
    const { game, mage } = brewer()
    const one = quoted(game, mage, { ...POTIONS, quantity: 1 }, ENCHANT).success
    const three = quoted(game, mage, POTIONS, { ...ENCHANT, deadline: 30 })
    expect([one, three.success, three.inTime, mean(three.pieces.made)]).toEqual(
      [0.8, 0.512, 0.512, 2.4].map((each) => expect.closeTo(each)),
    )
    expect(rowsOf(three).slice(0, 2)).toEqual(['All 3 made: 51%', 'Pieces not made (0.6 on average): 49%'])
  })

  test('the chance is the same when other work makes the dates a matter of play', () => {
    const { game, mage } = brewer()
    const id = game.queue(mage, POTIONS, { ...ENCHANT, deadline: 30 })
    game.queue(mage, { ...POTIONS, priceCp: 50 * GP }, ENCHANT)
    expect(outlook(game, id)).toMatchObject({ played: { runs: 1000 }, inTime: expect.closeTo(0.512, 9) })
  })

  test('a piece that is already lost counts, until that is undone', () => {
    const game = new Game({ systems: ['pf2'] })
    const id = game.queue(game.character('Ana', ARTISAN), { ...RUNE, quantity: 3 }, { ...PF2, deadline: 90 })
    expect(outlook(game, id).success).toBeCloseTo(0.75 ** 3)
    game.rig(id, { label: 'Crafting check', sides: 20, die: 2 })
    game.days(2)
    expect(outlook(game, id)).toMatchObject({ success: 0, inTime: 0, pieces: { ordered: 3, left: 2 } })
    game.undo()
    expect(outlook(game, id).inTime).toBeCloseTo(0.75 ** 3)
  })

  test('one of the GM’s own activities, twelve times', () => {
    const game = new Game({ systems: ['custom'] })
    const ada = game.character('Ada', { gp: 100_000 })
    const times = (quantity) =>
      quoted(
        game,
        ada,
        { definition: 'carousing', called: 'Carousing', option: 'Among merchants', quantity },
        { activity: 'custom.pursue' },
      )
    expect(times(1).success).toBeCloseTo(0.45)
    expect(times(12).success).toBeCloseTo(0.45 ** 12, 9)
    expect(rowsOf(times(12))[1]).toBe('Some fail (6.6 on average): over 99%')
  })

  test('in Compare, ordering more never raises the chance', () => {
    const state = comparisonState(null, comparedCrafter(null))
    const chance = (quantity) =>
      seen(state, compared(state, activityById('pf2.craft'), { ...RUNE, quantity }).project).success
    expect(chance(1)).toBeLessThan(1)
    expect(chance(2)).toBeCloseTo(chance(1) ** 2)
  })

  test('5.2 scrolls are counted as pieces', () => {
    const game = new Game({ systems: ['srd52'] })
    const order = {
      spell: 'Light',
      spellLevel: rulesOf(systemOfActivity('srd52.scribeScroll'), new Game().state.settings).scrolls[0].key,
      quantity: 4,
    }
    const { pieces } = quoted(game, game.character('Ada', tools()), order, { activity: 'srd52.scribeScroll' })
    expect([pieces.ordered, pieces.left, mean(pieces.made)]).toEqual([4, 4, 4])
  })
})

describe('no date assumes what will not be there', () => {
  test('a helper who is taken from other work', async () => {
    const game = new Game({ systems: ['srd51'] })
    const [ada, bo] = ['Ada', 'Bo'].map((name) => game.character(name, tools('smith')))
    const plate = game.queue(ada, { item: 'Plate', priceCp: 1500 * GP }, FIFTH)
    const splint = game.queue(bo, { item: 'Splint', priceCp: 150 * GP }, { ...FIFTH, deadline: 35 })
    game.days(3)
    expect(outlook(game, splint)).toMatchObject({ likelyDay: 29, inTime: 1 })
    const advice = await adviceOn(game.state, game.state.projects[plate])
    const addBo = advice.find(({ choice }) => choice?.label === 'Other crafters: add Bo')

    edit(game, plate, { helpers: [bo] })
    const [forPlate, forSplint] = [plate, splint].map((id) => outlook(game, id))
    expect(forSplint).toMatchObject({ inTime: 0, played: null })
    expect(addBo.outlook.likelyDay).toBe(forPlate.likelyDay)
    expect(addBo.losses.map((loss) => game.words(lossSentence(loss)))).toEqual([
      game.words([
        'Bo’s Splint would end 147 days later, on ',
        { day: forSplint.likelyDay },
        ', and would be 0% on time, not 100%.',
      ]),
    ])
    expect([lastDayOf(game, plate), lastDayOf(game, splint)]).toEqual([forPlate.likelyDay, forSplint.likelyDay])
  })

  test('a station', () => {
    const game = new Game()
    const workshop = game.add('workshops', { type: 'workshop.save', record: { name: 'Forge', stations: 1 } })
    const [ada, bo] = ['Ada', 'Bo'].map((name) => game.character(name))
    const plate = { ...PLATE, take10: true }
    game.queue(ada, plate, { workshop })
    expect(quoted(game, bo, plate, { workshop })).toMatchObject({ beginsDay: 7, likelyDay: 13 })
    expect(lastDayOf(game, game.queue(bo, plate, { workshop }))).toBe(13)
  })

  test('money, which may yet be earned', () => {
    const game = new Game()
    const ada = game.character('Ada', { gp: 490 })
    const id = game.queue(ada, { ...PLATE, take10: true }, { deadline: 99 })
    expect(outlook(game, id)).toMatchObject({ likelyDay: null, inTime: 0 })
    expect(game.words(shortSentence(outlook(game, id)))).toBe(
      'It cannot be finished as things stand. Ada would be 10 gp short.',
    )
    game.queue(ada, { weeks: 5, take10: true }, { activity: 'weekly.practise' })
    expect(outlook(game, id).likelyDay).toBe(lastDayOf(game, id))
  })

  test('a working hour for a last step that takes no time', () => {
    const game = new Game({ systems: ['pf2'] })
    const id = game.queue(game.character('Ana', ARTISAN), { ...RUNE, extraDays: 10 }, PF2)
    game.rig(id, { label: 'Crafting check', sides: 20, die: 10 })
    game.days(4)
    game.run({ type: 'time.advance', to: { count: 2, unit: 'hours' } })
    edit(game, id, { extraDays: game.state.projects[id].state.extra })
    expect([outlook(game, id).likelyDay, lastDayOf(game, id)]).toEqual([5, 5])
  })
})

describe('a quote’s words', () => {
  test('one job has one unit', () => {
    const game = new Game({ systems: ['srd51'] })
    const plate = quoted(game, game.character('Ada', tools('smith')), { item: 'Plate', priceCp: 1500 * GP }, FIFTH)
    expect(timeSentence(plate.time)).toBe('Takes 300 days of work.')
    expect(game.words(optionSummary(plate, false))).toMatch(/^300 days, by/)
  })

  test('weeks are not used where the calendar’s are of another length', () => {
    const game = new Game()
    const plan = game.plan(game.character('Ada'), { ...PLATE, take10: true })
    const { calendar } = game.state.settings
    const weekdays = Array.from({ length: 10 }, (_, day) => ({ name: `Day ${day}`, rest: false }))
    const tendays = { ...game.state, settings: { ...game.state.settings, calendar: { ...calendar, weekdays } } }
    expect([game.state, tendays].map((state) => timeSentence(seen(state, quote(state, plan).project).time))).toEqual([
      'Takes 1 week of work.',
      'Takes 7 days of work.',
    ])
  })

  test('an average above the usual cost is explained', () => {
    expect(new Game().words(costSentence({ mean: 105 * GP, likely: 100 * GP, late: 100 * GP, certain: false }))).toBe(
      'Nine times in ten costs at most 100 gp; rare mishaps raise the average to 105 gp.',
    )
  })
})

test('chances at the table count the one-off modifier', () => {
  const game = new Scene()
  const activity = activityById('modern.placeCharge')
  const { prepared } = quote(game.state, game.plan(game.hero, {}, { activity: activity.id }))
  const chances = (job, typed) => actionOutlook(activity, { ...prepared, job }, false, typed).chances
  const better = modifiersBonus.adding(prepared.job, { label: 'luck', amount: 3 })
  expect(chances(prepared.job, [{ oneOff: 3 }])).not.toEqual(chances(prepared.job, []))
  expect(chances(prepared.job, [{ oneOff: 3 }])).toEqual(
    chances(better, []).map(({ text, chance }) => ({ text, chance: expect.closeTo(chance) })),
  )
})

test.each([
  ['srd51', { item: 'Plate', priceCp: 150 * GP }, tools('smith'), tools('herbalism')],
  [
    'weekly',
    { item: 'Scale mail', priceCp: 50 * GP, category: 'gm', dc: 15, craft: 'armour' },
    { skill: 'Armoursmithing' },
    { skill: 'Alchemy' },
  ],
])('advice offers no herbalist for armour, in %s', async (system, order, smith, herbalist) => {
  const game = new Game({ systems: [system] })
  const [ada] = [game.character('Ada', smith), game.character('Bo', smith), game.character('Fern', herbalist)]
  const { project } = quote(game.state, game.plan(ada, order, { activity: `${system}.craft` }))
  const labels = (await adviceOn(game.state, project)).map(({ choice }) => choice?.label).join()
  expect(labels).toMatch(/add Bo.*Give it to Bo/)
  expect(labels).not.toContain('Fern')
})
