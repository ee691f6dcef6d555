import { pick } from 'es-toolkit'
import { z } from 'zod'
import { typedDieSchema, type TypedDie } from '../../core/dice'
import { say } from '../../core/phrase'
import { workAttempts, type AttemptDriver } from '../../rules/model/attempt'
import type { Effect } from '../../rules/model/effects'
import { itemWorkedOn } from '../../rules/model/item-work'
import { activityById } from '../../rules/registry'
import { withEarlierValues } from '../corrections/earlier-values'
import { command, refusal } from '../ledger/command'
import { told } from '../ledger/facts'
import { titleOfWork } from '../links/titles'
import { checkPlan } from '../projects/plans'
import { planSchema } from '../records/project'
import { diceFor } from '../work/dice'
import { applyEffects, NEW_BOOKS } from '../work/effects'
import { nextStream, prepareFresh } from '../work/jobs'
import { findSources, isCharge } from '../work/payment'
import { didOf } from '../work/rolled'
import { overruledAction, ruledAction, tableRulingSchema } from './ruling'

export const tableActionCommands = {
  /** Resolves an activity on the spot, with no queue and no time passing. The app rolls any die that is not typed. */
  'table.act': command(
    { ...planSchema.shape, dice: z.array(typedDieSchema).default([]), ruling: tableRulingSchema.optional() },
    (tx, { dice: typed, ruling, ...input }) => {
      const { state } = tx
      const plan = checkPlan(state, input, 'table')
      const activity = activityById(plan.activity)
      const prepared = prepareFresh(state, plan)
      if (!('job' in prepared))
        throw refusal(state, 'refusal' in prepared ? prepared.refusal : say`This needs ${prepared.wait} first.`)
      const action = overruledAction(state, { ...prepared, activity: plan.activity }, ruling?.figures ?? {})

      const subject = titleOfWork(state, plan)
      const item = itemWorkedOn(activity, plan)
      const heading = { who: plan.crafter, subject, ...(item && { about: [item] }) }
      const stream = nextStream(tx, `${plan.crafter} ${plan.activity}`)
      let books = NEW_BOOKS
      const apply = (effects: Effect[]) => {
        const found = findSources(state, plan, effects.filter(isCharge))
        if ('lacking' in found) throw refusal(state, say`This needs ${found.lacking}.`)
        books = applyEffects(
          tx,
          { party: plan, heading, books, itemDice: () => diceFor(state, `${stream} item`, 0) },
          effects,
        ).books
      }

      const work = { ...action, activity }
      const diceOf = (faces: TypedDie[]) => diceFor(state, stream, 0, faces)
      const ruled = ruling && ruledAction(action, ruling, typed, diceOf)
      const dice = diceOf(ruled?.dice ?? typed)
      const driver: AttemptDriver = {
        diceFor: () => dice,
        started: ({ effects }) => apply(effects),
        ended(resolution, start) {
          if (ruled) tx.record({ ...heading, ...ruled.fact })
          const account = ruled?.account ?? told(resolution.tell(), dice.rolls)
          const terms = withEarlierValues(
            tx.state,
            {
              ...pick(plan, ['activity', 'order', 'crafter', 'payers', 'recipient', 'useStock']),
              ...{ job: action.job, state: action.state, stream, dice: dice.rolls },
              ...{ overwritten: [], usedUp: [] },
            },
            resolution.effects,
          )
          tx.record({ kind: 'action', ...heading, ...account, did: didOf(start.effects, resolution, plan), terms })
          apply(resolution.effects)
        },
      }
      workAttempts(work, driver, 1)
      return subject
    },
  ),
}
