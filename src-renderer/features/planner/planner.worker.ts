import { expose } from 'comlink'
import {
  goOn,
  OddsCache,
  optionOf,
  outlookOf,
  playingPurses,
  playingTreasury,
  type Choice,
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
let inHand: { state: CampaignState; key: string; playing: Generator<void, unknown> } | null = null

function oneTurn() {
  const end = performance.now() + TURN_MS
  return () => performance.now() > end
}

/** Null if its turn ran out. The same question goes on from there. */
function inTurns<T>(key: string, begin: () => Generator<void, T>): T | null {
  if (inHand?.state !== state || inHand.key !== key) inHand = { state, key, playing: begin() }
  const { done, value } = goOn(inHand.playing as Generator<void, T>, oneTurn())
  if (done) inHand = null
  return done ? value : null
}

const planner = {
  /** The calls that follow are about the state in this slot. With a patch, that is the last state with these changes. */
  use: (slot: number, patch?: StatePatch) => void (state = slots[slot] = patch ? patched(state, patch) : slots[slot]!),

  outlook: (project: Project) => outlookOf(cache, state, project, { shouldPause: oneTurn() }),

  option: (project: Project, choice: Choice | null) => optionOf(cache, state, project, choice, oneTurn()),

  /** The odds of a job that belongs to no campaign. */
  odds: (activity: string, prepared: Prepared) => oddsOf({ activity: activityById(activity), ...prepared }),

  purses: (lastDay: Day, first: number, count: number) =>
    inTurns(`purses ${lastDay} ${first} ${count}`, () => playingPurses(state, lastDay, first, count)),

  treasury: (account: string, lastDay: Day, run: number) =>
    inTurns(`treasury ${account} ${lastDay} ${run}`, () => playingTreasury(state, account, lastDay, run)),
}
export type Planner = typeof planner

expose(planner)
