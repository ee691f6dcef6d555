import { isEqual } from 'es-toolkit'
import { Verifier } from '@shared/campaign/ledger'
import { partSchema, type CampaignState } from '@shared/campaign/records'
import { Refused } from '@shared/core/refused'
import { checked } from '@shared/core/validate'
import { damageOf } from '@shared/exchange/campaign-file'
import { startingWith, type Database } from './database'
import { partIn, rowsBetween, writeParts, type Job } from './rows'

export interface Audit {
  commits: number
  facts: number
  /** What is wrong with the ledger itself, which only a backup can mend. */
  fault: string | null
  /** Whether the state that was in use is the one that the ledger gives. */
  agrees: boolean
}

function sumsToZero({ balances }: CampaignState) {
  const totals = new Map<string, bigint>()
  for (const [asset, amount = 0] of Object.values(balances).flatMap((held) => Object.entries(held))) {
    totals.set(asset, (totals.get(asset) ?? 0n) + BigInt(amount))
  }
  return [...totals.values()].every((total) => total === 0n)
}

/** Checks a campaign's whole ledger as an import would, and holds the given state against it. */
export async function auditCampaign(db: Database, campaign: string, state: CampaignState, job?: Job): Promise<Audit> {
  const verifier = new Verifier()
  const commits = state.head.seq
  let facts = 0
  try {
    for await (const rows of rowsBetween(db, campaign, 0, commits, job)) {
      for (const row of rows) {
        const part = checked(partSchema, partIn(row))
        verifier.add(part)
        facts += part.facts.length
      }
    }
    if (verifier.state.head.seq < commits) throw new Refused('It is missing.')
  } catch (error) {
    if (!(error instanceof Refused || error instanceof SyntaxError)) throw error
    const cause = error instanceof Refused ? damageOf(error) : 'It cannot be read.'
    return { commits, facts, agrees: false, fault: `Entry ${verifier.state.head.seq + 1}: ${cause}` }
  }
  return { commits, facts, fault: null, agrees: sumsToZero(state) && isEqual(verifier.state, state) }
}

/** Throws away the snapshot, and makes the indexes again from the ledger alone. */
export const rebuildCaches = (db: Database, campaign: string) =>
  db.transaction('rw', db.tables, async () => {
    await db.snapshots.delete(campaign)
    for (const table of db.indexes)
      await table
        .where(':id')
        .between(...startingWith(campaign))
        .delete()
    const rows = await db.rows
      .where(':id')
      .between(...startingWith(campaign))
      .primaryKeys()
    for (const key of rows) {
      const row = (await db.rows.get(key))!
      await writeParts(db, campaign, [{ part: partIn(row), json: row.json }])
    }
  })
