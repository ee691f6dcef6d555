import { memoize, omit, pickBy } from 'es-toolkit'
import { onlyListed, shown, withoutSecrets, type Listing } from '../../core/secrets'
import type { Effect, EffectOf } from '../../rules/model/effects'
import { MADE_FROM_KEYS } from '../../rules/model/made-from'
import type { Fields } from '../../rules/model/world'
import { activityById, systemOfActivity } from '../../rules/registry'
import type { Attempt, ClosedProject, Project } from '../records/project'

type Part = 'order' | 'job' | 'state'

const listingsOf = memoize((id: string): Record<Part, Listing<Fields>> => {
  const listed = shown(...systemOfActivity(id).playersSee, ...MADE_FROM_KEYS)
  const { order, job } = activityById(id).secretCheck ?? {}
  return { order: { ...listed, ...order }, job: { ...listed, ...job }, state: listed } as Record<Part, Listing<Fields>>
})

/** An activity's order, job or state as players may see it. */
export const publicPart = (activity: string, part: Part, fields: Fields): Fields =>
  onlyListed(listingsOf(activity)[part], fields)

/** Whether players see a field of an order or a job as it truly is. */
export const playersSeeField = (activity: string, part: Part, key: string) =>
  listingsOf(activity)[part][key] === 'shown'

const always = () => true

/** Whether players may know of an effect that has yet to be applied. */
const EFFECTS: { [Kind in Effect['kind']]: (effect: EffectOf<Kind>) => boolean } = {
  ...{ pay: always, use: always, refund: always, earn: always },
  ...{ item: always, consume: always, xp: always, damage: always, standing: always },
  edit: ({ path }) => !path.includes('secret'),
  note: ({ gmOnly }) => !gmOnly,
}

const publicEffects = <E extends Effect>(effects: E[]): E[] =>
  withoutSecrets(effects.filter((effect) => EFFECTS[effect.kind](effect as never)))

const ATTEMPT: Listing<Attempt> = {
  ...shown('nominal', 'worked', 'mayEndEarly', 'running', 'paidFrom'),
  startEffects: publicEffects,
  waivers: 'hidden',
  // The faces at which a die's outcome changes tell its DC.
  needs: (request) => (request?.concealed ? omit(request, ['cuts']) : request),
}

/** The way of rolling a secret check can change its time, so players are given the time of the job as they see it. */
function publicAttempt(attempt: Attempt, { activity, job, state }: Project | ClosedProject): Attempt {
  const seen = onlyListed(ATTEMPT, attempt)
  const { secretCheck, start } = activityById(activity)
  if (!secretCheck) return seen
  return { ...seen, nominal: start(publicPart(activity, 'job', job!), publicPart(activity, 'state', state!)).seconds }
}

/** What players may see of an open or a closed project. */
export const PROJECT_LISTING: Listing<Project | ClosedProject> = {
  ...shown('activity', 'crafter', 'workshop', 'payers', 'recipient', 'useStock', 'stopOnFailure', 'capCp', 'deadline'),
  ...shown('id', 'title', 'notes', 'phase', 'priority', 'queuedOn', 'standingOrder', 'paused', 'lastWait', 'entered'),
  ...shown('attempts', 'workedSeconds', 'fellShort', 'spentCp', 'costedCp', 'earnedCp', 'stacks'),
  ...shown('houseRules', 'stream', 'stale', 'onHand', 'headStart', 'closedOn', 'finish'),
  order: (order, { activity }) => publicPart(activity, 'order', order),
  job: (job, { activity }) => publicPart(activity, 'job', job),
  state: (state, { activity }) => publicPart(activity, 'state', state),
  overruled: (figures, { activity }) =>
    pickBy(figures, (_, key) => playersSeeField(activity, 'job', key)) as typeof figures,
  attempt: publicAttempt,
  held: ({ effects, finish }) => ({ effects: publicEffects(effects), finish }),
  typed: () => [],
  base: () => ({}),
  ...shown('piecesChosen', 'madeFrom', 'stockUsed'),
  piecesUsed: (pieces) => pieces?.map((piece) => ({ ...withoutSecrets(piece), data: {} })),
  secret: 'hidden',
}
