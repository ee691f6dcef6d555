import { expect, test } from 'vitest'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { figuresOf, quote } from '@shared/campaign/projects/quote'
import { actionOutlook } from '@shared/campaign/table/choices'
import { Scene } from './scene'

const TOTAL = /\d+, taking [12]0/

test.each([
  ['modern.forge', { item: 'Pass', take10: true }],
  ['modern.invent', { device: 'Ray', points: 9, take20Design: true }],
  ['enchanting.enchant', { item: 'Ring', priceCp: 200_000, casterLevel: 10, take10: true }],
])('only the GM reads the total that is taken for %s', (activity, order) => {
  const scene = new Scene({ systems: ['modern', 'enchanting'] })
  const id = scene.job(activity, order)
  scene.days(1)
  const data = { modern: { mechanical: 12, technology: 4 }, enchanting: { bonus: 3 } }
  const { modern } = scene.state.characters[scene.hero].data
  scene.run({
    type: 'character.save',
    id: scene.hero,
    record: { data: { ...data, modern: { ...modern, ...data.modern } } },
  })
  scene.run({ type: 'project.refresh', id })
  const shown = (state) =>
    [figuresOf(state, state.projects[id]), quote(state, scene.plan(scene.hero, order, { activity })).figures].map(
      (each) => TOTAL.test(JSON.stringify(each)),
    )
  expect([shown(scene.state), shown(playerView(scene.state))]).toEqual([
    [true, true],
    [false, false],
  ])
  expect(JSON.stringify(playerFacts(scene.facts))).not.toMatch(TOTAL)
})

test('taking 10 to place a charge shows players no total', () => {
  const scene = new Scene()
  const plan = scene.plan(scene.hero, { take10: true }, { activity: 'modern.placeCharge' })
  const { activity, prepared } = quote(scene.state, plan)
  const check = (forPlayers) => actionOutlook(activity, prepared, forPlayers).figures[0].value
  expect([check(false), check(true)]).toEqual(['19, taking 10', 'Secret'])
})

test('players are not shown that taking 10 is sure to make a cursed item', () => {
  const scene = new Scene({ systems: ['modern', 'enchanting'] })
  const id = scene.job('enchanting.enchant', { item: 'Ring', priceCp: 200_000, casterLevel: 20, take10: true })
  const outcomes = (state) =>
    outlookOf(new OddsCache(false), state, state.projects[id]).outcomes.map(({ text }) => text)
  expect([outcomes(scene.state), outcomes(playerView(scene.state))]).toEqual([['Cursed item'], []])
})
