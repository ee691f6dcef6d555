// What the forecast says is held against real advances of the clock, as the ledger records them.
import { mapValues, range, sumBy } from 'es-toolkit'
import { expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { today } from '@shared/campaign/records/state'
import { rollAttempt } from '@shared/campaign/work/dice'
import { dayOf } from '@shared/core/calendar'
import { activityById } from '@shared/rules/registry'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'

const DAYS = 45
const PLAYS = 30
const FORECAST_RUNS = 30
const forEveryCampaign = randomCampaigns({ runs: 12, steps: 70, values: ORDINARY })
const cache = new OddsCache(false)

/** The campaign on other dice, with nobody stopping the clock to ask. */
const onDice = (state, seed) => ({
  ...state,
  clock: { ...state.clock, goal: null },
  settings: { ...state.settings, secret: { seed } },
  characters: mapValues(state.characters, (character) => ({ ...character, rollsOwnDice: false })),
  projects: mapValues(state.projects, (project) => ({
    ...project,
    typed: [],
    secret: undefined,
    stopOnFailure: false,
  })),
})

/** Other dice are possible only if no attempt in hand would have ended already on them. */
const isPossible = (state) =>
  Object.values(state.projects).every(
    (project) =>
      !project.attempt?.mayEndEarly ||
      project.attempt.worked === 0 ||
      rollAttempt(state, project).resolution.seconds > project.attempt.worked,
  )

function realPlays(state, count) {
  const states = range(5 * count)
    .map((seed) => onDice(state, `real ${seed}`))
    .filter(isPossible)
    .slice(0, count)
  return states.map((each) => decide(each, { type: 'time.advance', to: { day: today(state) + DAYS + 1 } }, 0))
}

/** How a project ended in a real play, if it did. */
function endingIn({ changes, facts }, { id }) {
  const closed = changes.find((change) => change.collection === 'closedProjects' && change.id === id)?.after
  if (!closed) return null
  const own = facts.filter(({ project }) => project === id)
  const { at } = own.find(({ kind }) => kind === 'projectClosed')
  // Work that ends on the stroke of a new day was done the day before.
  const endsWork = own.findLast(({ kind }) => kind === 'attempt')?.did.seconds > 0
  const pieces = sumBy(
    own.filter(({ kind }) => kind === 'itemMade'),
    ({ quantity }) => quantity,
  )
  return { ...closed, pieces, days: [dayOf(at), endsWork ? dayOf(at - 1) : dayOf(at)] }
}

function forecasts(state) {
  const deadline = today(state) + DAYS
  return Object.values(state.projects).flatMap((project) => {
    if (project.paused) return []
    const ask = (shouldPause) => outlookOf(cache, state, { ...project, deadline }, { shouldPause })
    let outlook = ask(() => true)
    for (
      let turns = 0, steps = 0;
      outlook && !outlook.settled && (outlook.played?.runs ?? turns / 2) < FORECAST_RUNS;
      turns++
    )
      outlook = ask(() => ++steps % 30 === 0)
    return outlook ? { project, outlook } : []
  })
}

test('a stated chance and date agree with many real plays, within sampling error', async () => {
  const checked = await forEveryCampaign(({ game: { state } }) => {
    const plays = realPlays(state, PLAYS)
    if (plays.length < PLAYS) return 0
    const told = forecasts(state)
    for (const { project, outlook } of told) {
      const endings = plays.map((play) => endingIn(play, project))
      const share = (holds) => endings.filter((ending) => ending && holds(ending)).length / PLAYS
      // Four standard errors of both samples, and one play to spare.
      const error = (chance) => {
        const variance = Math.max(0.02, chance * (1 - chance))
        return 4 * Math.sqrt(variance / PLAYS + variance / (outlook.played?.runs ?? Infinity)) + 1 / PLAYS
      }
      const near = (real, stated) =>
        expect(Math.abs(real - stated), `${project.title}: ${real} against ${stated}`).toBeLessThan(
          error((real + stated) / 2),
        )

      near(
        share(() => true),
        outlook.endsInTime,
      )
      if (activityById(project.activity).product && !project.fellShort)
        near(
          share(({ pieces, fellShort }) => pieces >= outlook.pieces.left && !(outlook.pieces.left === 0 && fellShort)),
          outlook.inTime,
        )
      else
        near(
          share(({ fellShort }) => !fellShort),
          outlook.inTime,
        )
      for (const [day, chance] of [
        [outlook.likelyDay, 0.5],
        [outlook.lateDay, 0.9],
      ]) {
        if (day === null || day > today(state) + DAYS) continue
        expect(
          share(({ days }) => days[1] <= day),
          project.title,
        ).toBeGreaterThan(chance - error(chance))
        expect(
          share(({ days }) => days[0] < day),
          project.title,
        ).toBeLessThan(chance + error(chance))
      }
    }
    return told.length
  })
  expect(checked).toBeGreaterThan(40)
})

test('a certain job costs and takes what was quoted', async () => {
  const checked = await forEveryCampaign(({ game: { state } }) => {
    const [play] = realPlays(state, 2)
    const certain = Object.values(state.projects).flatMap((project) => {
      const ending = play && endingIn(play, project)
      const outlook = ending && outlookOf(cache, state, project, { shouldPause: () => true })
      return outlook?.time.certain && outlook.cost.certain ? { project, ending, outlook } : []
    })
    for (const { project, ending, outlook } of certain) {
      const workedBefore = project.workedSeconds + (project.attempt?.worked ?? project.headStart?.worked ?? 0)
      expect(
        { cp: ending.spentCp - project.spentCp, seconds: ending.workedSeconds - workedBefore },
        project.title,
      ).toEqual({
        cp: outlook.cost.likely,
        seconds: outlook.time.likely,
      })
      if (outlook.settled && !outlook.played && outlook.curve.every(({ chance }) => chance === 0 || chance === 1))
        expect(ending.days, project.title).toContain(outlook.likelyDay)
    }
    return certain.length
  })
  expect(checked).toBeGreaterThan(10)
})
