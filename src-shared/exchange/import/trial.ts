import { importBatchSchema, type Difference, type ImportAction, type ImportBatch } from '../../campaign/imports'
import { Transaction } from '../../campaign/ledger'
import { vocabularyOf, type CampaignState, type Project } from '../../campaign/records'
import { formatMoney, type Cp } from '../../core/money'
import { phraseText, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import type { Id } from '../../rules/model/world'
import type { Found, Reading, Skipped } from './reading'
import type { Steps } from './steps'

export type ValueChange = { label: string; from: string; to: string }

/** What a line adds to the command. Lines that share a value each `take` one part of it. */
type Part = {
  [List in keyof ImportBatch]: { list: List; value: ImportBatch[List][number]; take?: string }
}[keyof ImportBatch]

export interface PreviewLine {
  /** It stays the same when the preview is worked out again. */
  key: string
  row: number
  name: string
  action: ImportAction
  /** What it will be, in a few words. */
  detail: string
  /** For an update, each old and new value. */
  changes: ValueChange[]
  notes: string[]
  /** Whether it is taken, unless the GM says otherwise. */
  ticked: boolean
  brings?: Part | undefined
  /** For a character whose name matches nobody here: the GM may say who it is. */
  canMatch?: boolean
}
export type LineOutcome = Pick<PreviewLine, 'action' | 'detail'> & Partial<Omit<PreviewLine, 'key' | 'row'>>

export interface Preview {
  /** For the command `import.bringIn`, if the GM changes no tick. */
  batch: ImportBatch
  lines: PreviewLine[]
  skipped: Skipped[]
}

export interface PreviewChoices {
  /** The key of the work that a project's row means if it names none. */
  offer?: string | undefined
  codexOwner?: Id
  /** By the name in the file, who a character is here. */
  sameAs?: ReadonlyMap<string, Id>
  /** Projects that have ended. Those that came from an import are not brought in again. */
  closed?: readonly Project[]
}

/** The command's input for the given lines. */
export function batchOf(lines: readonly PreviewLine[]): ImportBatch {
  const batch: ImportBatch = importBatchSchema.parse({})
  const takes = new Map<object, string[]>()
  for (const { brings } of lines) {
    if (!brings) continue
    const list: object[] = batch[brings.list]
    if (brings.take === undefined) list.push(brings.value)
    else if (takes.has(brings.value)) takes.get(brings.value)!.push(brings.take)
    else list.push({ ...brings.value, take: takes.set(brings.value, [brings.take]).get(brings.value) })
  }
  return batch
}

/** The values that differ, of some that are given as `[label, old, new]`. */
export const changesAmong = (...values: [string, string, string][]): ValueChange[] =>
  values.flatMap(([label, from, to]) => (from === to ? [] : { label, from: from || 'None', to: to || 'None' }))

/** Tries each row in a transaction that is thrown away, so the preview shows just what the command will do. */
export class Trial {
  readonly lines: PreviewLine[] = []
  readonly skipped: Skipped[]
  readonly tx: Transaction

  constructor(
    readonly state: CampaignState,
    readonly reading: Reading,
  ) {
    this.tx = new Transaction(state, false)
    this.skipped = [...reading.skipped]
  }

  money = (cp: Cp) => formatMoney(cp, this.state.settings.coins)
  words = (phrase: Phrase) => phraseText(phrase, vocabularyOf(this.state))
  changeOf = ({ label, from, to }: Difference): ValueChange => ({
    label,
    from: this.words(from) || 'None',
    to: this.words(to) || 'None',
  });

  *each<T>(all: Found<T>[], nameOf: (value: T) => string, attempt: (value: T) => LineOutcome | LineOutcome[]): Steps {
    for (const [index, { row, value, notes }] of all.entries()) {
      yield index / all.length
      const name = nameOf(value)
      try {
        for (const [part, outcome] of [attempt(value)].flat().entries())
          this.lines.push({
            key: `${row} ${name} ${part}`,
            row,
            name,
            changes: [],
            ticked: true,
            ...outcome,
            notes: [...(outcome.notes ?? []), ...(part === 0 ? notes : [])],
          })
      } catch (error) {
        if (!(error instanceof Refused)) throw error
        this.skipped.push({ row, name, reason: error.message })
      }
    }
  }
}

export const byOwnName = ({ name }: { name: string }) => name
