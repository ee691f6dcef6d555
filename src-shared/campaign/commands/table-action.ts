import { z } from 'zod'
import { typedDieSchema, type TypedDie } from '../../core/dice'
import { say } from '../../core/phrase'
import type { Effect } from '../../rules/model/effects'
import { activityById } from '../../rules/registry'
import { overruledAction, ruledAction, tableRulingSchema } from '../corrections/table-ruling'
import { told } from '../ledger/facts'
import { planSchema } from '../project'
import { findSources, isCharge } from '../work/charges'
import { applyEffects, NEW_BOOKS } from '../work/effects'
import { nextStream, prepareFresh } from '../work/jobs'
import { diceFor } from '../work/sealed'
import { command, refusal } from './command'
import { checkPlan } from './plans'

export const tableActionCommands = {
  /** Resolves an activity on the spot, with no queue and no time passing. The app rolls any die that is not typed. */
  'table.act': command(
    { ...planSchema.shape, dice: z.array(typedDieSchema).default([]), ruling: tableRulingSchema.optional() },
    (draft, { dice: typed, ruling, ...input }) => {
      const { state } = draft
      const plan = checkPlan(state, input, 'table')
      const activity = activityById(plan.activity)
      const prepared = prepareFresh(state, plan)
      if (!('job' in prepared))
        throw refusal(state, 'refusal' in prepared ? prepared.refusal : say`This needs ${prepared.wait} first.`)
      const action = overruledAction(state, { ...prepared, activity: plan.activity }, ruling?.figures ?? {})

      const subject = activity.title(plan.order, state)
      const item = typeof plan.order.itemId === 'string' ? [plan.order.itemId] : []
      const heading = { who: plan.crafter, subject, ...(item.length > 0 && { about: item }) }
      const stream = nextStream(draft, `${plan.crafter} ${plan.activity}`)
      let books = NEW_BOOKS
      const apply = (effects: Effect[]) => {
        const found = findSources(state, plan, effects.filter(isCharge))
        if ('lacking' in found) throw refusal(state, say`This needs ${found.lacking}.`)
        books = applyEffects(
          draft,
          { party: plan, heading, books, itemDice: () => diceFor(state, `${stream} item`, 0) },
          effects,
        ).books
      }

      apply(activity.start(action.job, action.state).effects)
      const diceOf = (faces: TypedDie[]) => diceFor(state, stream, 0, faces)
      const rolled = diceOf(typed)
      const own = { resolution: activity.resolve(action.job, action.state, rolled), dice: rolled }
      const ruled = ruling && ruledAction(action, ruling, own, diceOf)
      const { resolution, dice } = ruled ?? own
      if (ruled) draft.record({ ...heading, ...ruled.fact })
      draft.record({ kind: 'roll', ...heading, ...told(resolution.tell(), dice.rolls), headline: true })
      apply(resolution.effects)
      return subject
    },
  ),
}
