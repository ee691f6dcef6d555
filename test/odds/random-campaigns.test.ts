import { expect, test } from 'vitest'
import { outlookAfter } from '@shared/campaign/forecast/advice'
import { choicesFor } from '@shared/campaign/forecast/choices'
import { forecaster, noRuns } from '@shared/campaign/forecast/guild'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { simulate, unattended } from '@shared/campaign/forecast/simulation'
import { planOf } from '@shared/campaign/records/project'
import { today } from '@shared/campaign/records/state'
import { playerView } from '@shared/campaign/player-view/player-view'
import { startOf } from '@shared/core/calendar'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { forkOf } from '../support/random-play'

const cache = new OddsCache(false)
const forEveryCampaign = randomCampaigns({ runs: 12, steps: 120, values: ORDINARY })
const someProjects = (state) => Object.values(state.projects).slice(0, 6)

test.each([
  ['the GM', (state) => state],
  ['players', playerView],
])('the projects of a random campaign have sound odds for %s', async (_, viewOf) => {
  const checked = await forEveryCampaign(({ game }) => {
    const view = viewOf(game.state)
    const outlooks = someProjects(view).flatMap((project) => outlookOf(cache, view, project) ?? [])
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
      const promised = choice && outlookAfter(cache, state, project, choice)
      return promised ? { project, choice, promised } : []
    })
    for (const { project, choice, promised } of advice) {
      const fork = forkOf(game)
      fork.run({ type: 'project.edit', id: project.id, ...planOf(project), ...choice.change })
      const { time, cost } = outlookOf(cache, fork.state, fork.state.projects[project.id])
      expect({ time, cost }, choice.label).toEqual({ time: promised.time, cost: promised.cost })
    }
    return advice.length
  })
  expect(checked).toBeGreaterThan(15)
})

test('a random campaign is forecast as its real purses would have it, whatever its seed', async () => {
  const checked = await forEveryCampaign(({ game: { state } }) => {
    const lastDay = today(state) + 200
    const runs = noRuns()
    forecaster({ ...state, settings: { ...state.settings, secret: { seed: 'another' } } }, lastDay)(0, runs)
    const { closed } = simulate(unattended(state), 0, startOf(lastDay + 1))
    expect(runs.closed).toEqual(new Map([...closed].map(([id, { day }]) => [id, new Map([[day, 1]])])))
    return closed.size
  })
  expect(checked).toBeGreaterThan(20)
})
