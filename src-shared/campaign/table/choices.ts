import { partition, uniqBy } from 'es-toolkit'
import { NeedsRoll, type Dice, type RollRequest, type TypedDie } from '../../core/dice'
import { withoutSecrets } from '../../core/secrets'
import { quickOdds } from '../../odds'
import { covered, type Activity } from '../../rules/model/activity'
import { defaultsOf } from '../../rules/model/fields'
import { itemFieldOf, itemWorkedOn, orderOnItem } from '../../rules/model/item-work'
import type { Prepared } from '../../rules/model/prepare'
import type { Fields, Id } from '../../rules/model/world'
import { systemsOf, type CampaignState } from '../records/state'
import { fitsOrderOf, whoCan } from '../items/status'

export const tableActivities = (state: CampaignState): Activity[] =>
  systemsOf(state).flatMap(({ activities }) => activities.filter(({ place }) => place === 'table'))

function needsItem(activity: Activity) {
  const field = itemFieldOf(activity)
  return field !== undefined && !field.optional
}

/** Those that have something to work on. */
export function possibleAtTable(state: CampaignState): Activity[] {
  const items = Object.values(state.items)
  return tableActivities(state).filter((activity) => !needsItem(activity) || items.some(fitsOrderOf(activity)))
}

const MOST_TRIED = 25

/** Who most likely acts, and on what, so that the usual action needs no typing. What is already known is kept. */
export function likeliestAction(
  state: CampaignState,
  activity: Activity,
  known: { crafter?: Id | null; order?: Fields },
) {
  const order = { ...defaultsOf(activity.order), ...known.order }
  if (!itemWorkedOn(activity, { order }) && needsItem(activity)) {
    const items = Object.values(state.items).filter(fitsOrderOf(activity))
    const ownFirst = partition(items, ({ owner }) => owner === known.crafter)
      .flat()
      .slice(0, MOST_TRIED)
    const item = ownFirst.find((item) => !whoCan(state, activity, item).refusal) ?? ownFirst[0]
    Object.assign(order, orderOnItem(activity, item?.id))
  }
  const item = state.items[itemWorkedOn(activity, { order }) ?? '']
  return { order, crafter: known.crafter ?? whoCan(state, activity, item).crafter }
}

/** The dice that an action asks for, as far as the faces typed so far tell. */
export function diceAskedFor(
  activity: Activity,
  { job, state }: Prepared,
  typed: readonly Pick<TypedDie, 'die' | 'oneOff'>[],
): RollRequest[] {
  const asked: RollRequest[] = []
  const dice: Dice & { oneOff: number } = {
    oneOff: 0,
    roll(request) {
      const { die = null, oneOff = 0 } = typed[asked.push(request) - 1] ?? {}
      if (die === null || !Number.isInteger(die) || die < 1 || die > request.sides) throw new NeedsRoll(request)
      this.oneOff = oneOff
      return die
    },
  }
  try {
    activity.resolve(job, state, dice)
  } catch (thrown) {
    if (!(thrown instanceof NeedsRoll)) throw thrown
  }
  return asked
}

/** The same activity, with the GM's one-off modifiers added to its dice in turn. */
function withOneOffs(activity: Activity, typed: readonly Pick<TypedDie, 'oneOff'>[]): Activity {
  if (!typed.some(({ oneOff }) => oneOff)) return activity
  const resolve: Activity['resolve'] = (job, state, dice) => {
    let place = 0
    const modified = {
      oneOff: 0,
      roll(request: RollRequest) {
        this.oneOff = typed[place++]?.oneOff ?? 0
        // A die's bands were cut for the check without the modifier.
        return dice.roll(this.oneOff ? { ...request, cuts: undefined } : request)
      },
    }
    return activity.resolve(job, state, modified)
  }
  return { ...activity, resolve }
}

/** An action's figures and the chance of each result. Players get no odds that rest on a secret. */
export function actionOutlook(
  activity: Activity,
  { job, state }: Prepared,
  forPlayers: boolean,
  typed: readonly Pick<TypedDie, 'oneOff'>[] = [],
) {
  const figures = forPlayers ? covered(activity.figures(withoutSecrets(job))) : activity.figures(job)
  const odds =
    forPlayers && ('secret' in job || activity.secretCheck)
      ? null
      : quickOdds({ activity: withOneOffs(activity, typed), job, state })
  const results = odds && diceAskedFor(activity, { job, state }, []).length > 0 ? odds.results : []
  const chances = uniqBy([...results, ...(odds?.outcomes ?? [])], ({ text }) => text)
  return { figures, chances: chances.map(({ text, chance }) => ({ text, chance })) }
}
