import { importBatchSchema, type ImportAction, type ImportBatch } from '../../campaign/imports'
import { Transaction } from '../../campaign/ledger'
import type { CampaignState, Project } from '../../campaign/records'
import { formatMoney, type Cp } from '../../core/money'
import { Refused } from '../../core/refused'
import type { Id } from '../../rules/model/world'
import type { Found, Reading, Skipped } from './reading'

export interface PreviewLine {
  row: number
  name: string
  action: ImportAction
  /** What it will be, in a few words. */
  detail: string
  notes: string[]
}

export interface Preview {
  /** For the command `import.bringIn`. */
  batch: ImportBatch
  lines: PreviewLine[]
  skipped: Skipped[]
}

export interface PreviewChoices {
  /** The key of the work that a project's row means if it names none. */
  offer?: string | undefined
  codexOwner?: Id
  /** Projects that have ended. Those that came from an import are not brought in again. */
  closed?: readonly Project[]
}

/** Tries each row in a transaction that is thrown away, so the preview shows just what the command will do. */
export class Trial {
  readonly preview: Preview
  readonly tx: Transaction

  constructor(
    readonly state: CampaignState,
    readonly reading: Reading,
  ) {
    this.tx = new Transaction(state, false)
    this.preview = { batch: importBatchSchema.parse({}), lines: [], skipped: [...reading.skipped] }
  }

  money = (cp: Cp) => formatMoney(cp, this.state.settings.coins)

  each<T>(all: Found<T>[], nameOf: (value: T) => string, attempt: (value: T) => Omit<PreviewLine, 'row' | 'name'>) {
    for (const { row, value, notes } of all) {
      const name = nameOf(value)
      try {
        const line = attempt(value)
        this.preview.lines.push({
          row,
          name,
          action: line.action,
          detail: line.detail,
          notes: [...line.notes, ...notes],
        })
      } catch (error) {
        if (!(error instanceof Refused)) throw error
        this.preview.skipped.push({ row, name, reason: error.message })
      }
    }
  }
}

export const byOwnName = ({ name }: { name: string }) => name
