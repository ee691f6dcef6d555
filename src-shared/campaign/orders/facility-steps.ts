import { money, named, phraseText, say } from '../../core/phrase'
import { orRefused, Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { buildingTitle } from '../../rules/kits/facility/build'
import { activityById } from '../../rules/registry'
import { addFacility } from '../facilities/commands'
import { Transaction } from '../ledger/transaction'
import type { Plan } from '../records/project'
import { vocabularyOf, type CampaignState } from '../records/state'
import type { Reading } from './read-order'
import type { Step } from './sheet'

/** Why some work cannot be a standing order, which has one account and makes goods one bundle after another. */
function whyNotStanding({ payers, recipient, activity, madeFrom }: Plan): string | undefined {
  if (madeFrom?.length) return 'A standing order cannot use up one particular item.'
  if (payers.length > 1 || payers[0]!.account !== recipient)
    return 'A standing order is paid for by whoever gets what comes of it.'
  return activityById(activity).teaches ? 'That can be done only once.' : undefined
}

export function asStanding(step: Step): Step {
  if (!step.work || step.problem) return step
  const problem =
    whyNotStanding(step.work.plan) ??
    (step.work.quote.prepared ? undefined : 'It can take a standing order once it is built.')
  return {
    ...step,
    standing: true,
    ...(problem && { problem }),
    notes: ['A standing order: they do it whenever they have nothing else to do.'],
  }
}

/** A new facility has no record to quote from until it is ordered, so its figures come from its design. */
export function buildingStep(state: CampaignState, { words, design, workshop }: Reading & { kind: 'build' }): Step {
  const blank = { words, suggestions: [], notes: [] }
  const builds = { workshop, ...design, size: 0, people: '' }
  const tried = orRefused(() => addFacility(new Transaction(state, false), workshop, builds))
  if (tried instanceof Refused) return { ...blank, says: buildingTitle(design.name), problem: tried.message }
  const { costCp, days } = design.sizes[0]!
  const { owner } = state.workshops[workshop]!
  const says = say`${buildingTitle(design.name)} at ${named(workshop)}. ${counted(days, 'day')} and ${money(costCp)}, paid by ${named(owner)}`
  return { ...blank, builds, says: phraseText(says, vocabularyOf(state)) }
}
