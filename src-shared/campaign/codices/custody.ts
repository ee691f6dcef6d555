import { sumBy } from 'es-toolkit'
import { z } from 'zod'
import { named, say } from '../../core/phrase'
import { counted } from '../../core/words'
import { canRead, usableCodices, type Codex, type Recipe } from '../../rules/model/codex'
import { guild } from '../../rules/systems/guild'
import { acquiredXp } from '../../rules/systems/guild/acquire'
import { SOURCES, type Rules, type Source } from '../../rules/systems/guild/rules'
import { rulesOf } from '../../rules/registry'
import type { Id } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import { recordHappening } from '../work/happenings'
import { saveRecord } from '../edits/save-record'

/** How recipes were come by, where that is to give XP. */
export const sourceSchema = z
  .enum(Object.keys(SOURCES) as Source[])
  .nullable()
  .default(null)

/** What some recipes are worth to the character who gets them. Null where no XP can be given. */
export function xpFor(state: CampaignState, who: Id, recipes: readonly Recipe[], source: Source | null) {
  if (!source || !state.characters[who] || !state.settings.systems.includes(guild.id)) return null
  const worths = recipes.map(acquiredXp(rulesOf(guild, state.settings.houseRules) as Rules, state, who, source))
  return { xp: sumBy(worths, ({ xp }) => xp), workings: worths.map(({ line }) => line) }
}

/** Call it before the recipes change hands, since those that a character already has give nothing. */
export function awardXp(tx: Transaction, who: Id, recipes: readonly Recipe[], source: Source | null): void {
  const worth = recipes.length > 0 && xpFor(tx.state, who, recipes, source)
  if (!worth) return
  const reason = recipes.length > 1 ? 'new recipes' : 'a new recipe'
  recordHappening(tx, {
    who,
    text: `${SOURCES[source!]}: ${counted(recipes.length, 'recipe')}`,
    workings: worth.workings,
    effects: [{ kind: 'xp', amount: worth.xp, reason }],
  })
}

/** Reminds the GM of a trap or a curse when someone other than the owner takes a codex up. */
export function warnOfWards(tx: Transaction, { id, owner, holder, secret }: Codex): void {
  if (holder === owner) return
  for (const ward of ['trap', 'curse'] as const) {
    if (!secret?.[ward]) continue
    const text = say`${named(id)} carries a ${ward}: ${secret[ward]}`
    tx.record({ kind: 'note', text, about: [id, holder], gmOnly: true, headline: true })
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
    if (stillUsable || (job?.codex !== codex.id && order.codex !== codex.id)) continue
    if (!('codex' in order)) {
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
      order: { ...order, codex: null },
      ...(next && { job: { ...job, codex: next.id }, stale: true }),
    })
  }
}
