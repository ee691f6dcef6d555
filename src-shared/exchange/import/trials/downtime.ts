import { isEqual, omit } from 'es-toolkit'
import type { z } from 'zod'
import { designsIn } from '../../../campaign/facilities'
import {
  activityNamed,
  differencesIn,
  importActivity,
  importDesign,
  importMarket,
  OWN_ACTIVITIES,
} from '../../../campaign/imports'
import { marketNamed, marketText } from '../../../campaign/trade'
import { counted } from '../../../core/words'
import { designSchema } from '../../../rules/kits/facility/design'
import { sameName } from '../../../rules/model/codex'
import { fieldsOf } from '../../../rules/model/fields'
import type { Fields } from '../../../rules/model/world'
import { rulesOf } from '../../../rules/registry'
import type { Steps } from '../steps'
import { byOwnName, changesAmong, type LineOutcome, type Trial, type ValueChange } from '../trial'

const activityShape = fieldsOf(OWN_ACTIVITIES.rules).flatMap((field) =>
  field.key === 'activities' && field.control === 'list' ? field.shape : [],
)[0]!

/** What the GM has already is never replaced unasked. */
function outcomeOf(what: string, mine: unknown, theirs: unknown, changes: () => ValueChange[]): LineOutcome {
  if (!mine) return { action: 'add', detail: what }
  if (isEqual(mine, theirs)) return { action: 'same', detail: what }
  return { action: 'update', ticked: false, detail: 'Yours stays, unless you tick this.', changes: changes() }
}

/** Each activity, facility template and market is one line, which is taken whole. */
export function* tryDowntime(trial: Trial): Steps {
  const { tx, state, reading } = trial
  function changesIn(shape: z.ZodObject, mine: Fields, theirs: Fields) {
    const context = { world: state, crafter: null, rules: rulesOf(OWN_ACTIVITIES, tx.state.settings), values: {} }
    return differencesIn(shape, { mine, theirs, base: mine }, context).map(trial.changeOf)
  }
  const bringing = (outcome: LineOutcome, brings: LineOutcome['brings']) =>
    outcome.action === 'same' ? outcome : { ...outcome, brings }

  const isOff = !state.settings.systems.includes(OWN_ACTIVITIES.id)
  const notes = isOff ? [`This campaign does not use “${OWN_ACTIVITIES.name}”. It is kept for when it does.`] : []
  yield* trial.each(reading.activities, byOwnName, (value) => {
    importActivity(tx, value)
    const [mine, theirs] = [activityNamed(state, value.name), activityNamed(tx.state, value.name)!]
    const outcome = outcomeOf('An activity', mine, theirs, () => changesIn(activityShape, mine!, theirs))
    return bringing({ ...outcome, notes }, { list: 'activities', value })
  })

  yield* trial.each(reading.facilities, byOwnName, (value) => {
    importDesign(tx, value)
    const [mine, theirs] = [state, tx.state].map((each) =>
      designsIn(each).find(({ name }) => sameName(name, value.name)),
    )
    const what = `A facility template, with ${counted(value.orders.length, 'order')}`
    const outcome = outcomeOf(what, mine, theirs, () => changesIn(designSchema, mine!, theirs!))
    return bringing(outcome, { list: 'facilities', value })
  })

  yield* trial.each(reading.markets, byOwnName, (value) => {
    importMarket(tx, value)
    const found = marketNamed(state, value.name)
    const mine = found && omit(found, ['id', 'bought'])
    const terms = trial.words(marketText(value))
    const outcome = outcomeOf(terms, mine, value, () => changesAmong(['Terms', trial.words(marketText(mine!)), terms]))
    return bringing(outcome, { list: 'markets', value })
  })
}
