import { expect, test } from 'vitest'
import { optionOf } from '@shared/campaign/forecast/advice'
import { choicesFor } from '@shared/campaign/forecast/choices'
import { circleOf } from '@shared/campaign/forecast/circle'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { simulate, unattended } from '@shared/campaign/forecast/simulation'
import { playerView } from '@shared/campaign/player-view/player-view'
import { planOf } from '@shared/campaign/records/project'
import { today } from '@shared/campaign/records/state'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { forkOf } from '../support/random-play'

const cache = new OddsCache(false)
const forEveryCampaign = randomCampaigns({ runs: 12, steps: 120, values: ORDINARY })
const after = (steps) => () => --steps <= 0
const atOnce = () => true
const someProjects = (state) => Object.values(state.projects).slice(0, 6)

test.each([
  ['the GM', (state) => state],
  ['players', playerView],
])('the projects of a random campaign have sound odds for %s', async (_, viewOf) => {
  const checked = await forEveryCampaign(({ game }) => {
    const view = viewOf(game.state)
    const outlooks = someProjects(view).flatMap(
      (project) => outlookOf(cache, view, project, { shouldPause: after(10) }) ?? [],
    )
    for (const { time, cost, curve } of outlooks) {
      expect(time.likely).toBeGreaterThanOrEqual(0)
      expect(time.late).toBeGreaterThanOrEqual(time.likely)
      expect(Number.isFinite(cost.mean)).toBe(true)
      const chances = curve.map(({ chance }) => chance)
      expect(chances).toEqual(chances.toSorted((a, b) => a - b))
    }
    return outlooks.length
  })
  expect(checked).toBeGreaterThan(40)
})

test('a project gets what advice promised, once the choice is applied', async () => {
  const checked = await forEveryCampaign(({ game, random }) => {
    const { state } = game
    const advice = someProjects(state).flatMap((project) => {
      const choice = random.pick(choicesFor(state, project).filter(({ first }) => !first))
      const promised = choice && optionOf(cache, state, project, choice, atOnce)?.outlook
      return promised ? { project, choice, promised } : []
    })
    for (const { project, choice, promised } of advice) {
      const fork = forkOf(game)
      fork.run({ type: 'project.edit', id: project.id, ...planOf(project), ...choice.change })
      const { time, cost } = outlookOf(cache, fork.state, fork.state.projects[project.id], { shouldPause: atOnce })
      expect({ time, cost }, choice.label).toEqual({ time: promised.time, cost: promised.cost })
    }
    return advice.length
  })
  expect(checked).toBeGreaterThan(15)
})

test('a project’s circle, played alone, gives the dates of the whole campaign, whatever its seed', async () => {
  const checked = await forEveryCampaign(({ game: { state } }) => {
    const lastDay = today(state) + 200
    const whole = simulate(unattended(state), 0, lastDay).closed
    const reseeded = { ...state, settings: { ...state.settings, secret: { seed: 'another' } } }
    for (const project of someProjects(state).filter(({ paused }) => !paused)) {
      const { closed } = simulate(unattended(circleOf(reseeded, project).played), 0, lastDay)
      expect(closed.get(project.id)?.day, project.title).toBe(whole.get(project.id)?.day)
    }
    return someProjects(state).filter(({ id }) => whole.has(id)).length
  })
  expect(checked).toBeGreaterThan(12)
})
