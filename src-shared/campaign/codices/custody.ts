import { sumBy } from 'es-toolkit'
import { named, say } from '../../core/phrase'
import { linksOf } from '../../rules/model/activity'
import {
  canRead,
  RECIPE_SOURCES,
  usableCodices,
  type Codex,
  type Recipe,
  type RecipeSource,
} from '../../rules/model/codex'
import { linkKey } from '../../rules/model/links'
import { activityById } from '../../rules/registry'
import { keyOf, type Id } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import { announce, reactionsTo } from '../work/happenings'
import { saveRecord } from '../edits/save-record'

/** How recipes were come by, where that is to give XP. */
export const sourceSchema = keyOf(RECIPE_SOURCES).nullable().default(null)

/** The XP for a character who gets some recipes. Null where none can be given. */
export function xpFor(state: CampaignState, who: Id, recipes: readonly Recipe[], source: RecipeSource | null) {
  const reactions = source && state.characters[who] ? reactionsTo(state, 'recipesGained', { who, recipes, source }) : []
  const effects = reactions.flatMap(({ effects }) => effects)
  return reactions.length > 0 ? sumBy(effects, (effect) => (effect.kind === 'xp' ? effect.amount : 0)) : null
}

/** Call it before the recipes change hands, since those that a character already has give nothing. */
export function awardXp(tx: Transaction, who: Id, recipes: readonly Recipe[], source: RecipeSource | null): void {
  if (source && recipes.length > 0 && tx.state.characters[who]) announce(tx, 'recipesGained', { who, recipes, source })
}

/** Reminds the GM of a trap or a curse when someone other than the owner takes a codex up. */
export function warnOfWards(tx: Transaction, { id, owner, holder, secret }: Codex): void {
  if (holder === owner) return
  for (const ward of ['trap', 'curse'] as const) {
    if (!secret?.[ward]) continue
    const text = say`${named(id)} carries a ${ward}: ${secret[ward]}`
    tx.record({ kind: 'note', text, about: [id, holder], gmOnly: true })
  }
}

/**
 * Takes a codex away from the jobs of whoever can no longer use it. They are prepared again for their next attempt.
 * One that would write into it goes on in another of the crafter's codices, or in a new one.
 */
export function withdrawFromWork(tx: Transaction, codex: Codex): void {
  for (const project of Object.values(tx.state.projects)) {
    const { crafter, order, job } = project
    const stillUsable = codex.holder === crafter && canRead(codex, crafter)
    const activity = activityById(project.activity)
    if (stillUsable || !linksOf(activity, project).some(({ id }) => id === codex.id)) continue
    const [inOrder, inJob] = [linkKey(activity.order, 'codices'), linkKey(activity.job, 'codices')]
    if (!inOrder || !inJob) {
      tx.update('projects', project.id, { stale: true })
      continue
    }
    const loose = {
      name: `Notes of ${tx.need('characters', crafter).name}`.slice(0, 200),
      owner: crafter,
      holder: crafter,
    }
    const next = job && (usableCodices(tx.state, crafter)[0] ?? saveRecord(tx, 'codices', undefined, loose).record)
    tx.update('projects', project.id, {
      order: { ...order, [inOrder]: null },
      ...(next && { job: { ...job, [inJob]: next.id }, stale: true }),
    })
  }
}
