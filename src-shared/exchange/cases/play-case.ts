import { isEqual, sumBy } from 'es-toolkit'
import { z } from 'zod'
import { calendarOf } from '../../core/calendar'
import type { Dice } from '../../core/dice'
import { GREGORIAN } from '../../core/gregorian'
import { STANDARD_COINS } from '../../core/money'
import { phraseText } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { HOUR } from '../../core/work-time'
import { counted } from '../../core/words'
import { mean, oddsOf, quantile } from '../../odds'
import { amountsOf } from '../../odds/attempt'
import type { Refusal, Wait } from '../../rules/model/activity'
import type { Effect } from '../../rules/model/effects'
import { fieldsSchema, type Fields } from '../../rules/model/world'
import { prepareCase, runToEnd, settingSchema } from './run-case'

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

function listedDice(rolls: readonly number[]): Dice & { left: number[] } {
  return {
    left: [...rolls],
    oneOff: 0,
    roll({ sides, label }) {
      const die = this.left.shift()
      if (die === undefined) throw new Refused(`The rolls ran out: the rules ask for a d${sides} (${label}).`)
      if (die < 1 || die > sides) throw new Refused(`${die} is not a face of the d${sides} (${label}).`)
      return die
    },
  }
}

function playedFaults(played: z.infer<typeof playedSchema>): string[] {
  const { activity, adapter, given, prepared } = prepareCase(played)
  const dice = listedDice(played.rolls)
  let actual: Fields = { refused: true }
  if ('job' in prepared) {
    const run = runToEnd(activity, prepared, dice)
    const total = (amountOf: (effect: Effect) => number) => sumBy(run.effects, amountOf)
    const { cost, income, worth } = amountsOf(run.effects)
    actual = {
      refused: false,
      hours: run.seconds / HOUR,
      result: run.result,
      costCp: cost,
      incomeCp: income,
      valueCp: worth,
      xp: total((effect) => (effect.kind === 'xp' ? effect.amount : 0)),
      damage: total((effect) => (effect.kind === 'damage' ? effect.amount : 0)),
      ...adapter.report?.(run, given),
    }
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
  return dice.left.length > 0 ? [...faults, `${counted(dice.left.length, 'roll')} left unused`] : faults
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
