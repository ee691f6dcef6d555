import { expose } from 'comlink'
import {
  goOn,
  OddsCache,
  optionOf,
  outlookOf,
  playingPurses,
  type Choice,
  type PurseRuns,
} from '@shared/campaign/forecast'
import { patched, type StatePatch } from '@shared/campaign/ledger'
import { BLANK_STATE, type CampaignState, type Project } from '@shared/campaign/records'
import type { Day } from '@shared/core/calendar'
import { oddsOf } from '@shared/odds'
import type { Prepared } from '@shared/rules/model/prepare'
import { activityById } from '@shared/rules/registry'

/** No question keeps the worker much longer than this, so one that is cancelled soon gives way to the next. */
const TURN_MS = 40

const cache = new OddsCache(false)
const slots: CampaignState[] = []
let state = BLANK_STATE
let purses: { state: CampaignState; key: string; playing: Generator<void, PurseRuns> } | null = null

function oneTurn() {
  const end = performance.now() + TURN_MS
  return () => performance.now() > end
}

const planner = {
  /** The calls that follow are about the state in this slot. With a patch, that is the last state with these changes. */
  use: (slot: number, patch?: StatePatch) => void (state = slots[slot] = patch ? patched(state, patch) : slots[slot]!),

  outlook: (project: Project) => outlookOf(cache, state, project, { shouldPause: oneTurn() }),

  option: (project: Project, choice: Choice | null) => optionOf(cache, state, project, choice, oneTurn()),

  /** The odds of a job that belongs to no campaign. */
  odds: (activity: string, prepared: Prepared) => oddsOf({ activity: activityById(activity), ...prepared }),

  /** Null if its turn ran out. The same question goes on from there. */
  purses(lastDay: Day, first: number, count: number): PurseRuns | null {
    const key = `${lastDay} ${first} ${count}`
    if (purses?.state !== state || purses.key !== key)
      purses = { state, key, playing: playingPurses(state, lastDay, first, count) }
    const { done, value } = goOn(purses.playing, oneTurn())
    if (done) purses = null
    return done ? value : null
  },
}
export type Planner = typeof planner

expose(planner)
