import { expose } from 'comlink'
import { forecaster, noRuns, OddsCache, outlookAfter, type Choice } from '@shared/campaign/forecast'
import { patched, type StatePatch } from '@shared/campaign/ledger'
import { BLANK_STATE, type Project } from '@shared/campaign/records'
import type { Day } from '@shared/core/calendar'
import { oddsOf } from '@shared/odds'
import type { Prepared } from '@shared/rules/model/prepare'
import { activityById } from '@shared/rules/registry'

const cache = new OddsCache(false)
let state = BLANK_STATE

const planner = {
  /** The calls that follow are about the campaign with these changes. */
  load: (patch: StatePatch) => void (state = patched(state, patch)),

  outlook: (project: Project, choice: Choice | null) => outlookAfter(cache, state, project, choice),

  /** The odds of a job that belongs to no campaign. */
  odds: (activity: string, prepared: Prepared) => oddsOf({ activity: activityById(activity), ...prepared }),

  play(lastDay: Day, first: number, count: number) {
    const play = forecaster(state, lastDay)
    const runs = noRuns()
    for (let run = first; run < first + count; run++) play(run, runs)
    return runs
  },
}
export type Planner = typeof planner

expose(planner)
