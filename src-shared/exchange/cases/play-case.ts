import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import { calendarOf } from '../../core/calendar'
import type { Dice, TypedDie } from '../../core/dice'
import { GREGORIAN } from '../../core/gregorian'
import { STANDARD_COINS } from '../../core/money'
import { phraseText } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { counted } from '../../core/words'
import { HOUR } from '../../core/work-time'
import { mean, oddsOf, quantile } from '../../odds'
import type { Refusal, Wait } from '../../rules/model/activity'
import { workAttempts, type AttemptDriver, type Work } from '../../rules/model/attempt'
import { fieldsSchema, type Fields } from '../../rules/model/world'
import { playInCampaign } from './case-campaign'
import { prepareCase, settingSchema } from './prepare-case'

const playedSchema = settingSchema.extend({ rolls: z.array(z.int()).default([]), expect: fieldsSchema })
const oddsSchema = settingSchema.extend({
  odds: z
    .strictObject({ meanHours: z.number(), medianHours: z.number(), p90Hours: z.number(), meanCostCp: z.number() })
    .partial(),
})

const TOLERANCE = 0.001
const RELATIVE_TOLERANCE = 1e-6
const WORDS = { coins: STANDARD_COINS, calendar: calendarOf(GREGORIAN), nameOf: () => 'the crafter' }

const refusalFault = (why: Wait | Refusal) => `refused: ${phraseText('wait' in why ? why.wait : why.refusal, WORDS)}`

const MOST_ATTEMPTS = 1_000_000

/** A case lists bare faces. Working it through once tells which die each face is, so that they can be typed ahead. */
function readRolls(work: Work, faces: readonly number[]) {
  const typed: TypedDie[] = []
  const ingredients = new Set<string>()
  const outcomes: string[] = []
  const dice: Dice = {
    oneOff: 0,
    roll({ sides, label, roller }) {
      const die = faces[typed.length]
      if (die === undefined) throw new Refused(`The rolls ran out: the rules ask for a d${sides} (${label}).`)
      if (die < 1 || die > sides) throw new Refused(`${die} is not a face of the d${sides} (${label}).`)
      typed.push({ label, sides, die, ...(roller && { roller }) })
      return die
    },
  }
  const driver: AttemptDriver = {
    diceFor: () => dice,
    ended(resolution, start) {
      outcomes.push(...(resolution.outcomes ?? []))
      for (const effect of [...start.effects, ...resolution.effects])
        if (effect.kind === 'use') ingredients.add(effect.ingredient)
    },
  }
  const { finish } = workAttempts(work, driver, MOST_ATTEMPTS)
  if (!finish) throw new Refused(`The job did not end in ${counted(MOST_ATTEMPTS, 'attempt')}.`)
  return { typed, ingredients: [...ingredients], outcomes, finish }
}

function playedFaults(played: z.infer<typeof playedSchema>): string[] {
  const ready = prepareCase(played)
  const { activity, adapter, given, prepared } = ready
  let actual: Fields = { refused: true }
  let unused = played.rolls.length
  if ('job' in prepared) {
    const { typed, ingredients, outcomes, finish } = readRolls({ activity, ...prepared }, played.rolls)
    // An action at the table closes no project, so the ledger has no word for its result.
    const { books, effects, result = finish.result } = playInCampaign(ready, typed, ingredients)
    actual = { refused: false, result, ...books, ...adapter.report?.({ job: prepared.job, effects, outcomes }, given) }
    unused -= typed.length
  } else if (played.expect.refused !== true) {
    return [refusalFault(prepared)]
  }
  const faults = Object.entries(played.expect).flatMap(([key, expected]) => {
    if (!Object.hasOwn(actual, key))
      return [`${key}: expected ${JSON.stringify(expected)}, but ${activity.id} reports no such value`]
    const holds =
      key === 'hours' && typeof expected === 'number'
        ? Math.abs(Number(actual.hours) - expected) <= TOLERANCE
        : isEqual(actual[key], expected)
    return holds ? [] : [`${key}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual[key])}`]
  })
  return unused > 0 ? [...faults, `${counted(unused, 'roll')} left unused`] : faults
}

function oddsFaults(asked: z.infer<typeof oddsSchema>): string[] {
  const { activity, prepared } = prepareCase(asked)
  if (!('job' in prepared)) return [refusalFault(prepared)]
  const odds = oddsOf({ activity, ...prepared })
  if (!odds) return ['The job is too long for its odds to be worked out.']
  const actual: Record<string, number> = {
    meanHours: mean(odds.time) / HOUR,
    medianHours: quantile(odds.time, 0.5) / HOUR,
    p90Hours: quantile(odds.time, 0.9) / HOUR,
    meanCostCp: mean(odds.cost),
  }
  return Object.entries(asked.odds).flatMap(([key, expected = NaN]) =>
    Math.abs(actual[key]! - expected) <= Math.max(TOLERANCE, Math.abs(expected) * RELATIVE_TOLERANCE)
      ? []
      : `${key}: expected ${expected}, got ${odds.exact ? '' : 'an estimate of '}${Number(actual[key]!.toFixed(4))}`,
  )
}

/** Plays one rule case, and says each way in which it does not hold. */
export function caseFaults(input: unknown): string[] {
  try {
    const asksForOdds = typeof input === 'object' && input !== null && 'odds' in input
    return asksForOdds ? oddsFaults(validated(oddsSchema, input)) : playedFaults(validated(playedSchema, input))
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    return [error.field ? `${error.field}: ${error.message}` : error.message]
  }
}
