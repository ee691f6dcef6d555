import { activityById } from '../../rules/registry'
import type { Old } from './old-shapes'
import type { RecordUpgrade } from './records'

/** Version 1 kept ingredients by name in a plain object, so one called “constructor” had its count joined to a function's text. */
const ingredientList = (ingredients: Old) =>
  Object.entries(ingredients).map(([name, count]) => ({ name, quantity: Number(/\d+$/.exec(String(count))?.[0]) }))

function rulingsOf({ recast, ...rest }: Old) {
  return { ...rest, ...(recast && { correctedDice: recast }) }
}

/** Version 1 had every field in every phase, with null for those that did not apply. */
export const projectByPhase: RecordUpgrade = (old) => {
  const { job, state, houseRules, stream, stale, onHand, base, attempt, held, headStart, waiting, secret, ...rest } =
    old
  const common = { ...rest, lastWait: waiting, ...(secret && { secret: rulingsOf(secret) }) }
  if (!job) return { ...common, phase: 'queued' }
  const ingredients = ingredientList(onHand.ingredients)
  const begun = { ...common, job, state, houseRules, stream, stale, base, onHand: { cp: onHand.cp, ingredients } }
  if (held) return { ...begun, phase: 'held', held }
  if (!attempt) return { ...begun, phase: 'betweenAttempts', ...(headStart && { headStart }) }
  const activity = activityById(old.activity)
  // An own activity's job needs today's defaults. Jobs that other upgrades have yet to change start as they are.
  const startEffects = activity.start(activity.job.safeParse(job).data ?? job, state).effects
  return { ...begun, phase: 'attempting', attempt: { ...attempt, startEffects } }
}
