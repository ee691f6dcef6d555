import { z } from 'zod'
import { packPart, splitCommit, unpackPart, Verifier } from '../campaign/ledger'
import { partSchema, type CampaignState, type Commit, type CommitPart } from '../campaign/records'
import { Refused } from '../core/refused'
import { checked, validated } from '../core/validate'
import { FORMAT_VERSION, ledgerUpgradeFrom, type LedgerUpgrade } from '../migrations'
import { linesOf } from './lines'

const FORMAT = 'guildwright-campaign'

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })
const closingSchema = z.strictObject({ end: z.literal(true), commits: z.int() })

const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`

/**
 * A part as it is stored and exported: JSON in plain ASCII. One curly quote would make V8 and IndexedDB hold the whole
 * line at two bytes a letter, and only a trip through bytes brings it back to one.
 */
export const lineOf = (part: CommitPart) =>
  new TextDecoder().decode(
    new TextEncoder().encode(JSON.stringify(packPart(part)).replace(/[\u0080-\uffff]/g, escaped)),
  )

/** A header, each part of each commit on a line, and a closing count. `parts` are lines of JSON, in order. */
export async function* writeCampaignFile(
  name: string,
  commits: number,
  parts: AsyncIterable<string[]> | Iterable<string[]>,
  version = FORMAT_VERSION,
): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: FORMAT, version, name })}\n`
  for await (const lines of parts) for (const line of lines) yield `${line}\n`
  yield `${JSON.stringify({ end: true, commits })}\n`
}

/** The whole file of a campaign that is held in memory. */
export async function fileTextOf({
  state,
  commits,
}: {
  state: CampaignState
  commits: readonly Commit[]
}): Promise<string> {
  const parts = commits.map((commit) => splitCommit(commit).map(lineOf))
  let text = ''
  for await (const chunk of writeCampaignFile(state.settings.name, commits.length, parts)) text += chunk
  return text
}

/** A refusal of a file that stops early. So many whole commits came before the cut. */
export class Truncated extends Refused {
  constructor(
    line: number,
    readonly wholeCommits: number,
  ) {
    super(`The file is cut short at line ${line}: its closing line is missing.`)
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A schema's message asks for a field to be filled in, which is no help with stored data, so this names the place. */
export const damageOf = ({ field, message }: Refused) => (field ? `It is damaged at “${field}”.` : message)

function versionIn(header: unknown): number {
  const { data } = headerSchema.safeParse(header)
  if (!data) throw new Refused('This is not a Guildwright campaign file.')
  return data.version
}

/**
 * Reads and checks a campaign file as a stream, handing on each part with its line, in today's format. Nothing may be
 * shown until it returns, since any line can still refuse the whole file. With `lastCommit` it stops there, to recover
 * a cut file.
 */
export async function readCampaignFile(
  chunks: AsyncIterable<Uint8Array>,
  onPart: (part: CommitPart, line: string) => void | Promise<void>,
  lastCommit = Infinity,
): Promise<CampaignState> {
  const verifier = new Verifier()
  let upgrade: LedgerUpgrade | null = null
  let stage: 'header' | 'commits' | 'closed' = 'header'
  let number = 0

  for await (const { text, ended } of linesOf(chunks)) {
    number++
    if (text.trim() === '') continue
    const value = parsed(text)
    if (stage === 'commits' && value === undefined && !ended) break
    try {
      if (stage === 'closed') throw new Refused('There is more after the closing line.')
      if (stage === 'header') {
        upgrade = ledgerUpgradeFrom(versionIn(value))
        stage = 'commits'
      } else if (typeof value !== 'object' || value === null) {
        throw new Refused('It cannot be read.')
      } else if ('end' in value) {
        const { commits } = validated(closingSchema, value)
        const { seq } = verifier.state.head
        if (commits !== seq || seq === 0 || !verifier.isWhole || upgrade?.isWhole === false)
          throw new Refused(`A line is missing: the file should hold ${commits} entries, and holds ${seq}.`)
        for (const part of upgrade?.finish(verifier.state) ?? []) {
          verifier.add(part)
          await onPart(part, lineOf(part))
        }
        stage = 'closed'
      } else {
        for (const part of upgrade?.add(value) ?? [checked(partSchema, unpackPart(value))]) {
          verifier.add(part)
          await onPart(part, upgrade ? lineOf(part) : text.trim())
        }
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      throw new Refused(`Line ${number}: ${damageOf(error)}`)
    }
    if (verifier.state.head.seq === lastCommit) return verifier.state
  }
  if (stage === 'header') throw new Refused('The file is empty.')
  if (stage === 'commits') throw new Truncated(number, verifier.state.head.seq)
  return verifier.state
}
