import { uniq } from 'es-toolkit'
import type { Cp } from '../../core/money'
import { joined, money, say, type Phrase } from '../../core/phrase'
import { validated } from '../../core/validate'
import { covered, type Activity, type Figure, type Remedy } from '../../rules/model/activity'
import type { Prepared } from '../../rules/model/prepare'
import type { Item } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { Transaction } from '../ledger/transaction'
import { isPlayerView } from '../player-view/player-view'
import { planOf, planSchema, type PlanInput, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { purchaseText } from '../work/buying'
import { piecesFor, piecesText } from '../work/ingredients'
import { nextJob } from '../work/jobs'
import { findSources, purchasesIn, spendingOn, type Charge } from '../work/payment'
import { withRulings } from '../work/rulings'
import { startOf, whyUnpaid } from '../work/waits'
import { checkPlan, projectFrom, replanned } from './plans'
import { movedIn, underWaySchema, type UnderWay } from './under-way'

export interface Quote {
  /** The project as it would be. A new one has no id yet. */
  project: Project
  activity: Activity
  /** Null while the job is refused, or waits for what another job will supply. */
  prepared: Prepared | null
  figures: Figure[]
  /** What its next attempt costs to start. */
  startCp: Cp
  /** The items that the GM could choose for it to use up. */
  pieces: Item[]
  refusal: Phrase | null
  remedy?: Remedy
  /** Why it could not start today. */
  wait: Phrase | null
}

const shownIn = (state: CampaignState, figures: Figure[]) => (isPlayerView(state) ? covered(figures) : figures)

/** Names the items that the next attempt would take as ingredients, and those that it would buy. */
function usesUpFigure(state: CampaignState, project: Project, uses: Charge[]): Figure[] {
  const found = findSources(state, project, uses)
  const taken = 'sources' in found ? found.sources.flat().filter((source) => 'item' in source) : []
  const pieces = taken.map(({ item, amount }) => piecesText(state.items[item]!, amount))
  const bought = purchasesIn('sources' in found ? found.sources : []).map(
    (each) => say`${purchaseText(each)}, for ${money(each.cp)}`,
  )
  return Object.entries({ 'Uses up': pieces, 'Buys first': bought }).flatMap(([label, parts]) =>
    parts.length > 0 ? { label, value: joined(parts, '; '), workings: [] } : [],
  )
}

/** What a plan would come to, as a new project or as a change to one. It throws `Refused` for a plan that is not filled in rightly. */
export function quote(state: CampaignState, input: PlanInput, editing?: Project): Quote {
  const activity = activityById(input.activity)
  const plan = checkPlan(state, validated(planSchema, input), activity.place)
  const project = editing ? replanned(state, editing, plan) : projectFrom(state, plan, 'p0')
  const next = nextJob(state, project)
  const blank = { project, activity, prepared: null, figures: [], startCp: 0, pieces: [], refusal: null, wait: null }
  if ('refusal' in next) return { ...blank, ...next }
  if ('wait' in next) return { ...blank, wait: say`Waits for ${next.wait}` }
  const effects = project.attempt ? [] : startOf(project, next).effects
  const uses = effects.filter((effect) => effect.kind === 'use')
  return {
    ...blank,
    prepared: next,
    figures: [...shownIn(state, activity.figures(next.job)), ...usesUpFigure(state, project, uses)],
    pieces: uniq(
      uses.filter(({ item }) => !item).flatMap((use) => Object.values(piecesFor(state, project, use)).flat()),
    ),
    startCp: spendingOn(project, effects),
    wait: whyUnpaid(state, project, effects)?.why ?? null,
  }
}

/** The quote for what is left of a new project that was begun outside the app. */
export function quoteUnderWay(state: CampaignState, fresh: Quote, entered: UnderWay): Quote {
  if (!fresh.prepared) return fresh
  const project = movedIn(new Transaction(state, false), fresh.project, validated(underWaySchema, entered))
  return quote(state, planOf(project), project)
}

/** A project's figures: those of its attempt in hand, or else those that its next attempt would have. */
export function figuresOf(state: CampaignState, project: Project): Figure[] {
  const isOpen = project.id in state.projects
  const next = isOpen && !project.attempt ? nextJob(state, project) : null
  const job = next && 'job' in next ? next.job : project.job
  return job ? shownIn(state, withRulings(activityById(project.activity).figures(job), project)) : []
}
