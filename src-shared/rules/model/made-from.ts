import { sumBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import type { Dice } from '../../core/dice'
import { incomeShare, type Cp } from '../../core/money'
import { line, money, say } from '../../core/phrase'
import { listed } from '../../core/words'
import type { Activity, Figure, Resolution, Shape, Start } from './activity'
import type { Effect, EffectOf, NewItem } from './effects'
import { stored } from './stored'
import type { Fields } from './world'

// Any order can be given items to use up, such as a wyvern's hide, whose worth counts toward its materials. The rule is
// laid over every activity, so play, the odds and corrections all follow it and no system knows of it.

/** The pieces that a job uses up as it begins, with their worth in all. */
const piecesSchema = z.array(
  z.strictObject({ item: z.string(), name: z.string(), quantity: stored.count, valueCp: stored.cp }),
)
export type MadeFrom = z.infer<typeof piecesSchema>

/** What has become of the pieces, once the first attempt has ended. */
const creditSchema = z.strictObject({
  /** Their worth that has not yet been counted toward any materials. */
  leftCp: stored.cp,
  /** Their worth among the materials on hand. */
  inHandCp: stored.cp,
  /**
   * They are `setAside` until materials are first due, and then `onHand`: in both stages cancelling gives them back
   * whole. After that, some of them is either in the thing being made (`workedIn`) or not (`spent`).
   */
  stage: z.enum(['setAside', 'onHand', 'workedIn', 'spent']),
})
type Credit = z.infer<typeof creditSchema>

type Job = Fields & { madeFrom?: MadeFrom }
type State = Fields & { madeFromCredit?: Credit }

/** The keys that this adds to jobs and states. Players may see both. */
export const MADE_FROM_KEYS = ['madeFrom', 'madeFromCredit']

export const madeFromIn = (job: Job | undefined) => job?.madeFrom

const paysMaterials = (effect: Effect): effect is EffectOf<'pay'> => effect.kind === 'pay' && effect.materials === true
const materialsIn = (effects: readonly Effect[]): Cp => sumBy(effects.filter(paysMaterials), ({ cp }) => cp)

/** The materials that the work left is sure to pay for as its parts begin. */
export function materialsAhead(activity: Activity, job: Fields, state: Fields): Cp {
  const shape = activity.shape?.(job, state)
  return shape?.kind === 'sequence'
    ? sumBy(shape.parts, (part) => part.times * materialsAhead(activity, part.job, part.state))
    : materialsIn(activity.start(job, activity.onceMaterialsFound?.(state) ?? state).effects)
}

/**
 * The worth of the pieces that cancelling gives back as materials, where it is too late to give them back whole.
 * They are no longer `kept` once a correction has reopened finished work.
 */
export function creditLeftOver(
  { madeFromCredit: credit }: State,
  [unworked, whole]: [number, number],
  kept: boolean,
): Cp {
  if (!credit || (kept && (credit.stage === 'setAside' || credit.stage === 'onHand'))) return 0
  return credit.leftCp + incomeShare(credit.inHandCp, unworked, whole)
}

const namesOf = (pieces: MadeFrom) => uniq(pieces.map(({ name }) => name))

/** Takes as much as `creditCp` off the materials that some effects pay for. */
function lessCredit(effects: Effect[], creditCp: Cp, pieces: MadeFrom) {
  let countedCp = 0
  const reduced = effects.map((effect) => {
    const cp = paysMaterials(effect) ? Math.min(effect.cp, creditCp - countedCp) : 0
    if (cp === 0 || effect.kind !== 'pay') return effect
    countedCp += cp
    return { ...effect, cp: effect.cp - cp, reason: `${effect.reason}, besides ${listed(namesOf(pieces))}` }
  })
  return { effects: reduced, countedCp }
}

/** Makes what a job has made remember the pieces, and takes their worth off any cost that it names for itself. */
function remembering(effects: Effect[], job: Job, inHandCp: Cp, materialsCp: Cp): Effect[] {
  // A failure can leave something else, such as a base item that was bought.
  const name = (job.item as Partial<NewItem> | null | undefined)?.name
  return effects.map((effect) => {
    if (effect.kind !== 'item' || effect.gained || (name ?? effect.item.name) !== effect.item.name) return effect
    const { costCp } = effect.item
    const cost = costCp && {
      costCp: Math.max(0, costCp - incomeShare(inHandCp, costCp, Math.max(costCp, materialsCp))),
    }
    return { ...effect, item: { ...effect.item, ...cost, madeFrom: namesOf(job.madeFrom!) } }
  })
}

/** An activity whose jobs can be made from pieces. A job with none runs as it would without this. */
export function acceptingPieces(work: Activity): Activity {
  const worthOf = (job: Job) => sumBy(job.madeFrom!, ({ valueCp }) => valueCp)

  /** Worth beyond the order's materials is lost, so that a dagger does not turn a dragon's hide into stock. */
  function creditOf(job: Job, state: State): Credit {
    if (state.madeFromCredit) return state.madeFromCredit
    const mostCp = work.paysMaterialsLater?.(job) ? Infinity : materialsAhead(work, job, state)
    return { leftCp: Math.min(worthOf(job), mostCp), inHandCp: 0, stage: 'setAside' }
  }

  function start(job: Job, state: State): Start {
    const plain = work.start(job, state)
    if (!job.madeFrom) return plain
    const uses = (state.madeFromCredit ? [] : job.madeFrom).map(({ item, name, quantity }): Effect => ({
      kind: 'use',
      ingredient: name,
      quantity,
      item,
    }))
    return {
      ...plain,
      effects: [...uses, ...lessCredit(plain.effects, creditOf(job, state).leftCp, job.madeFrom).effects],
    }
  }

  function resolve(job: Job, state: State, dice: Dice): Resolution {
    const plain = work.resolve(job, state, dice)
    if (!job.madeFrom) return plain
    const before = creditOf(job, state)
    const dueCp = materialsIn(work.start(job, state).effects)
    const atStartCp = Math.min(before.leftCp, dueCp)
    // Materials that a failure ruins are bought afresh.
    const atEnd = lessCredit(plain.effects, plain.failed ? 0 : before.leftCp - atStartCp, job.madeFrom)
    const countedCp = atStartCp + atEnd.countedCp
    const inHandCp = before.inHandCp + countedCp

    let { stage } = before
    if (stage === 'setAside' && dueCp + materialsIn(plain.effects) > 0) stage = 'onHand'
    if (stage === 'spent' && countedCp > 0) stage = 'workedIn'
    const effects = stage === 'spent' ? atEnd.effects : remembering(atEnd.effects, job, inHandCp, dueCp)
    if (!('next' in plain)) return { ...plain, effects }

    const keepsMaterials = Boolean(plain.keepsMaterials) || (stage === 'setAside' && !plain.endsPiece)
    if (!keepsMaterials) stage = plain.endsPiece || plain.failed || stage === 'spent' ? 'spent' : 'workedIn'
    const madeFromCredit = { leftCp: before.leftCp - countedCp, inHandCp: keepsMaterials ? inHandCp : 0, stage }
    return { ...plain, effects, keepsMaterials, next: { ...plain.next, madeFromCredit } }
  }

  /** Shares the worth out among the parts of a sequence. However the dice move it between them, the total is the same. */
  function shape(job: Job, state: State): Shape | null {
    const plain = work.shape?.(job, state) ?? null
    if (!job.madeFrom || plain?.kind !== 'sequence') return plain
    let { leftCp } = creditOf(job, state)
    if (leftCp > materialsAhead(work, job, state)) return null
    const parts: typeof plain.parts = []
    for (const part of plain.parts) {
      const eachCp = materialsAhead(work, part.job, part.state)
      for (let left = part.times; left > 0;) {
        const cp = Math.min(leftCp, eachCp)
        const isFirst = parts.length === 0
        const times = isFirst ? 1 : cp === 0 ? left : Math.min(left, Math.floor(leftCp / cp))
        // A first part that has yet to use the pieces up takes its share as their worth.
        const credit = isFirst ? state.madeFromCredit : { inHandCp: 0, stage: 'spent' }
        const own = credit && { madeFromCredit: { ...credit, leftCp: cp } }
        const madeFrom = credit
          ? job.madeFrom
          : job.madeFrom!.map((piece, place) => ({ ...piece, valueCp: place === 0 ? cp : 0 }))
        parts.push({ job: { ...part.job, madeFrom }, state: { ...part.state, ...own }, times })
        leftCp -= times * cp
        left -= times
      }
    }
    return { kind: 'sequence', parts }
  }

  function figures(job: Job): Figure[] {
    if (!job.madeFrom) return work.figures(job)
    const initial = work.initial(job)
    const { leftCp } = creditOf(job, initial)
    const lostCp = worthOf(job) - leftCp
    const upTo = leftCp > materialsAhead(work, job, initial) ? 'Up to ' : ''
    const lost = lostCp > 0 ? say`. The other ${money(lostCp)} of its worth is not needed, and is lost` : ''
    const workings = job.madeFrom.map(({ name, quantity, valueCp }) =>
      line(say`${quantity} × ${name}, worth ${money(valueCp)}`),
    )
    const value = say`${upTo}${money(leftCp)}, from ${listed(namesOf(job.madeFrom))}${lost}`
    const caution = lostCp > 0 && { caution: say`${money(lostCp)} of what it is made from is not needed, and is lost.` }
    return worthOf(job) > 0
      ? [...work.figures(job), { label: 'Off the materials', value, workings, ...caution }]
      : work.figures(job)
  }

  return {
    ...work,
    job: work.job.extend({ madeFrom: piecesSchema.optional() }),
    state: work.state.extend({ madeFromCredit: creditSchema.optional() }),
    start,
    resolve,
    figures,
    ...(work.shape && { shape }),
  }
}
