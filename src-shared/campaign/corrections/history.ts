import { z } from 'zod'
import { rollSchema, type Roll } from '../../core/dice'
import type { Cp } from '../../core/money'
import { Refused } from '../../core/refused'
import { MATERIALS, OUTSIDE, type Id } from '../../rules/model/world'
import { revealed } from '../ledger/facts'
import { ARCHIVES } from '../records/collections'
import { factSchema, type Fact } from '../records/facts'
import { closedProjectSchema, materialsHeldSchema } from '../records/project'
import type { CampaignState } from '../records/state'
import { settledSchema, type Did, type Settled } from '../records/work-done'

/** The state holds no history, so a correction brings what it needs of the ledger with it. */
export const historySchema = z.strictObject({
  /** The ledger's last commit when this was read. */
  seq: z.int(),
  closed: closedProjectSchema.nullable(),
  formerItems: z.array(ARCHIVES.formerItems),
  /** The dice of each attempt that has ended, oldest first. */
  dice: z.array(z.array(rollSchema)),
  settled: settledSchema,
  /** The materials that it has taken from each account's stock, less those that it has put back. */
  drawn: materialsHeldSchema,
})
export type ProjectHistory = z.infer<typeof historySchema>

/** Refuses history that was read before the ledger last changed, as it is when another tab has entered the same correction. */
export function checkUpToDate({ head }: CampaignState, { seq }: { seq: number }): void {
  if (seq !== head.seq) throw new Refused('The campaign has changed meanwhile. Look over the difference again.')
}

/** The attempts without the last one's final effects, which were held back for want of money. */
export function withoutHeld(attempts: readonly Did[], count: number): Did[] {
  const last = attempts.at(-1)
  return last && count > 0 ? attempts.with(-1, { ...last, effects: last.effects.slice(0, -count) }) : [...attempts]
}

/** What the facts of one project or action say that it has done. They are the facts that stand, oldest first. */
export function historyIn(facts: readonly Fact[]): Pick<ProjectHistory, 'dice' | 'settled' | 'drawn'> {
  const dice: Roll[][] = []
  const drawn = new Map<Id, Cp>()
  let settled: Settled = { attempts: [], gainedSeconds: 0, absences: [], missingStock: [] }
  for (const fact of facts) {
    if ((fact.kind === 'attempt' || fact.kind === 'action') && fact.did) {
      dice.push(revealed(fact).rolls ?? [])
      settled.attempts.push(fact.did)
    } else if (fact.kind === 'projectClosed' && fact.cutShort) {
      settled.attempts = [...withoutHeld(settled.attempts, fact.cutShort.heldEffects), fact.cutShort.did]
    } else if (fact.kind === 'projectCorrected' && fact.settled) {
      settled = { ...fact.settled, attempts: [...fact.settled.attempts] }
    }
    for (const { from, to, asset, amount } of fact.moves ?? []) {
      if (asset !== MATERIALS) continue
      drawn.set(from, (drawn.get(from) ?? 0) + amount)
      drawn.set(to, (drawn.get(to) ?? 0) - amount)
    }
  }
  drawn.delete(OUTSIDE)
  return { dice, settled, drawn: [...drawn].map(([account, cp]) => ({ account, cp })) }
}

/** A line of the ledger, with its corrections, oldest first. */
export const correctedLineSchema = z.strictObject({
  /** The ledger's last commit when these were read. */
  seq: z.int(),
  key: z.string().max(100),
  fact: factSchema,
  corrections: z.array(factSchema),
})

export type CorrectedLine = z.infer<typeof correctedLineSchema>
