import { sortBy, uniqBy } from 'es-toolkit'
import { TableDice } from '../../core/dice'
import { diceStream } from '../../core/dice-stream'
import { workAttempts, type AttemptDriver } from '../../rules/model/attempt'
import { codexSchema } from '../../rules/model/codex'
import type { Id } from '../../rules/model/links'
import type { Prepared } from '../../rules/model/prepare'
import type { Character } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { coursesFor } from '../guilds/training'
import { Transaction } from '../ledger/transaction'
import { titleOfWork } from '../links/titles'
import type { Plan } from '../records/project'
import type { CampaignState } from '../records/state'
import type { WorkChoice } from '../records/trade'
import {
  atEveryAim,
  inEqualGroups,
  isProspect,
  planFor,
  prospectOf,
  rankChoices,
  type Prospect,
  type Setting,
} from '../trade/prospects'
import { usualSetting } from '../trade/standing-orders'
import { applyEffects, NEW_BOOKS } from '../work/effects'
import { prepareFresh, situationOf } from '../work/jobs'

/** Something that would raise what a crafter can clear in a day. */
export interface Payback {
  label: string
  /** The course or the research to queue. A workshop has none. */
  plan?: Plan
  workshop?: Id
  /** What would then pay best. */
  best: Prospect
  gainCp: number
  /** Its price, with the profit that is lost while they learn. */
  outlayCp: number
  /** Days of work, once it is done, until the gain has covered the outlay. */
  days: number
}

/** Research is weighed for only so many of the best-paying items. */
const MOST_RESEARCHED = 12
const MOST_ATTEMPTS = 2000

/** The campaign as it would be once some training or research had succeeded, with nothing paid for it. */
function onceLearned(state: CampaignState, plan: Plan): CampaignState | null {
  const prepared = prepareFresh(state, plan)
  if (!('job' in prepared)) return null
  const tx = new Transaction(state, false)
  const stream = diceStream('payback', plan.activity)
  const context = { party: plan, heading: {}, books: NEW_BOOKS, itemDice: () => new TableDice(stream(0)) }
  const driver: AttemptDriver = {
    diceFor: (attempt) => new TableDice(stream(attempt)),
    ended: ({ effects }) =>
      applyEffects(
        tx,
        context,
        effects.filter(({ kind }) => kind === 'edit'),
      ),
  }
  return workAttempts({ activity: activityById(plan.activity), ...prepared }, driver, MOST_ATTEMPTS).finish && tx.state
}

/** Research needs a codex to write in, and the form offers to start one. */
function withCodexFor(state: CampaignState, plan: Plan): CampaignState {
  const prepared = prepareFresh(state, plan)
  const remedy = 'refusal' in prepared && prepared.remedy
  if (typeof remedy !== 'object' || !('noun' in remedy) || remedy.noun !== 'codex') return state
  const codex = codexSchema.parse({ ...remedy.record, id: 'cx0', holder: plan.crafter })
  return { ...state, codices: { ...state.codices, [codex.id]: codex } }
}

/** The research that the rules have for some work, with the work that it would help. */
function researchFor(state: CampaignState, setting: Setting, work: WorkChoice) {
  const view = situationOf(state, planFor(setting, work))
  return (activityById(work.activity).groundwork?.(view, work.order) ?? []).map(({ activity, order }) => ({
    work,
    learning: { activity, order: activityById(activity).order.parse(order) },
  }))
}

/** Which research, training and workshops would raise a crafter's profit, the soonest to pay for itself first. */
export function paybacksFor(campaign: CampaignState, setting: Setting, ranked: readonly Prospect[]): Payback[] {
  // More skill or better tools can lift any item to the top, so all are weighed again.
  const usual = inEqualGroups(ranked).flatMap(([first]) => atEveryAim(first!))
  const finer = uniqBy(
    ranked
      .slice(0, MOST_RESEARCHED)
      .flatMap(atEveryAim)
      .flatMap((choice) => researchFor(campaign, setting, choice)),
    ({ learning }) => JSON.stringify(learning),
  )
  const [now] = rankChoices(campaign, setting, usual)
  const nowCp = Math.max(0, now?.dailyProfitCp ?? 0)

  function payback(
    best: Prospect | undefined,
    outlayCp: number,
    what: Pick<Payback, 'label' | 'plan' | 'workshop'>,
  ): Payback[] {
    const gainCp = (best?.dailyProfitCp ?? 0) - nowCp
    return best && gainCp >= 1 ? [{ ...what, best, gainCp, outlayCp, days: outlayCp / gainCp }] : []
  }

  function byLearning(learning: WorkChoice, works: readonly WorkChoice[], trainer?: Character | null): Payback[] {
    const plan = { ...planFor(setting, learning), recipient: setting.crafter }
    const state = withCodexFor(campaign, plan)
    const learned = onceLearned(state, plan)
    const [best] = learned ? rankChoices(learned, setting, works) : []
    const course = best && best.dailyProfitCp > nowCp && prospectOf(state, setting, learning)
    if (!course || !isProspect(course)) return []
    const { job, state: start } = prepareFresh(state, plan) as Prepared
    const isWaived = activityById(plan.activity)
      .start(job, start)
      .effects.some((each) => each.kind === 'pay' && each.to === setting.account)
    const teacher = trainer && { ...setting, crafter: trainer.id }
    const teacherCp =
      teacher && usualSetting(state, teacher.crafter).account === setting.account
        ? (rankChoices(state, teacher, usual)[0]?.dailyProfitCp ?? 0)
        : 0
    const label = `${titleOfWork(state, plan)}${trainer ? `, under ${trainer.name}` : ''}`
    return payback(best, (isWaived ? 0 : course.costCp) + course.days * (nowCp + Math.max(0, teacherCp)), {
      label,
      plan,
    })
  }

  const crafter = campaign.characters[setting.crafter]!
  const courses = coursesFor(campaign, crafter)
  // The best chance comes first. An unlisted trainer is weighed only where no listed one could teach.
  const course = courses.find(({ trainer }) => trainer) ?? courses[0]
  const workshops = Object.values(campaign.workshops).filter(({ id, archived }) => !archived && id !== setting.workshop)
  return sortBy(
    [
      ...(course ? byLearning({ activity: course.activity, order: course.order }, usual, course.trainer) : []),
      ...finer.flatMap(({ work, learning }) => byLearning(learning, [work])),
      ...workshops.flatMap(({ id, name, owner, valueCp }) => {
        const isTheirs = [setting.account, setting.crafter].includes(owner)
        const [best] = rankChoices(campaign, { ...setting, workshop: id }, usual)
        return payback(best, isTheirs ? 0 : valueCp, { label: `${isTheirs ? 'Work at' : 'Buy'} ${name}`, workshop: id })
      }),
    ],
    ['days'],
  )
}
