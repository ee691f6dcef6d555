import { range } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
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
import { forkOf, playRandomly, tryTo } from '../support/random-play'

const cache = new OddsCache(false)

describe.each(range(Number(process.env.PROPERTY_RUNS ?? 12)))('random campaign %i', (seed) => {
  const { game, random } = playRandomly(seed, 120)
  const { state } = game
  const projects = Object.values(state.projects).slice(0, 6)

  test('has sound odds for its projects, in the player’s view too', () => {
    for (const view of [state, playerView(state)]) {
      for (const project of Object.values(view.projects).slice(0, 6)) {
        const outlook = outlookOf(cache, view, project)
        if (!outlook) continue
        expect(outlook.time.likely).toBeGreaterThanOrEqual(0)
        expect(outlook.time.late).toBeGreaterThanOrEqual(outlook.time.likely)
        expect(outlook.cost.mean).not.toBeNaN()
        const chances = outlook.curve.map(({ chance }) => chance)
        expect(chances).toEqual(chances.toSorted((a, b) => a - b))
      }
    }
  })

  test('gets what advice promised, once the choice is applied', () => {
    for (const project of projects) {
      const choice = random.pick(choicesFor(state, project).filter(({ first }) => !first))
      const promised = choice && outlookAfter(cache, state, project, choice)
      if (!promised) continue
      const fork = forkOf(game)
      expect(
        tryTo(fork, { type: 'project.edit', id: project.id, ...planOf(project), ...choice.change }),
        choice.label,
      ).not.toBeNull()
      const { time, cost } = outlookOf(cache, fork.state, fork.state.projects[project.id])
      expect({ time, cost }, choice.label).toEqual({ time: promised.time, cost: promised.cost })
    }
  })

  test('is forecast as its real purses would have it, whatever its seed', () => {
    const lastDay = today(state) + 200
    const runs = noRuns()
    forecaster({ ...state, settings: { ...state.settings, secret: { seed: 'another' } } }, lastDay)(0, runs)
    const { closed } = simulate(unattended(state), 0, startOf(lastDay + 1))
    expect(runs.closed).toEqual(new Map([...closed].map(([id, { day }]) => [id, new Map([[day, 1]])])))
  })
})
