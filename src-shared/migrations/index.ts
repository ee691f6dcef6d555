import type { CampaignState, CommitPart } from '../campaign/records'
import { Refused } from '../core/refused'
import { Version1Ledger } from './version-1/ledger'
import { upgradeSharedFile as upgradeVersion1SharedFile } from './version-1/shared-files'

/** The version in which campaign files, backups, the database and the shared files are written. */
export const FORMAT_VERSION = 2

/** Turns one campaign's commits into today's. What comes out is not yet checked: it must go through the verifier. */
export interface LedgerUpgrade {
  /** Takes the next old part. It gives nothing until that part ends its commit, and then all of the commit's parts. */
  add(part: unknown): Iterable<CommitPart>
  /** Whether the last part ended its commit. */
  readonly isWhole: boolean
  /** Takes the campaign as the old parts leave it, and gives any commit that must follow them. */
  finish(state: CampaignState): CommitPart[]
}

export const newerFormat = (version: number) =>
  new Refused(`It is from a newer Guildwright (format ${version}). Update the app to open it.`)

/** Null for a ledger that needs no upgrade. */
export function ledgerUpgradeFrom(version: number): LedgerUpgrade | null {
  if (version > FORMAT_VERSION) throw newerFormat(version)
  return version === 1 ? new Version1Ledger() : null
}

/** A codex, catalog or house rules file as it would be written today. It is not yet checked. */
export function upgradeSharedFile(format: string, version: number, file: unknown): unknown {
  if (version > FORMAT_VERSION) throw newerFormat(version)
  return version === 1 ? upgradeVersion1SharedFile(format, file) : file
}
