import { pickBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { line, say, type Line, type Phrase } from '../../core/phrase'
import { textSchema, type Id } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import type { Fact, Move, NewFact } from '../records/facts'

export const reasonSchema = textSchema.trim().min(1, 'Give a reason, for the ledger.')

/** Why the GM overrules. It may give a plot away, so players read it only if it is `shared`. */
export const groundsFields = { reason: reasonSchema, shared: z.boolean().default(false) }

/** One entry of the ledger, gathered from everything that a ruling or a correction does. */
export class Entry {
  readonly lines: Line[] = []
  /** What could not be put right, because later play stands. */
  readonly flags: Phrase[] = []
  private readonly confided = new Map<Line, Id[]>()
  private readonly moves: Move[] = []
  private readonly about: Id[] = []
  /** By how much it changes what its project has spent and earned. */
  readonly books = { spentCp: 0, earnedCp: 0 }

  constructor(private readonly tx: Transaction) {}

  tell(text: Phrase, ...about: Id[]): void {
    this.lines.push(line(text))
    this.about.push(...about)
  }

  /** If the entry has a secret, players may neither read this line nor learn what it is about. */
  confide(text: Phrase, ...about: Id[]): void {
    this.tell(text)
    this.confided.set(this.lines.at(-1)!, about)
  }

  add({ moves = [], about = [], workings = [] }: { moves?: Move[]; about?: Id[]; workings?: Line[] }): void {
    this.moves.push(...moves)
    this.about.push(...about)
    this.lines.push(...workings)
  }

  /** Takes in, as lines of its own, the public facts that a step records. */
  absorb(step: () => unknown, words: (fact: Fact) => Phrase | null = (fact) => fact.text): void {
    const { facts } = this.tx
    const from = facts.length
    step()
    for (const fact of facts.splice(from)) {
      if (fact.gmOnly) {
        facts.push(fact)
        continue
      }
      const text = words(fact)
      this.add({ moves: fact.moves, about: fact.about, workings: text ? [line(text)] : [] })
    }
  }

  record(fact: NewFact<'ruling' | 'projectCorrected' | 'paymentCorrected'>): void {
    const flags = this.flags.map((flag) => line(say`Flagged: ${flag}`))
    const closing = [...this.lines, ...flags]
    this.tx.record({
      ...fact,
      about: uniq([...(fact.about ?? []), ...this.about, ...(fact.secret ? [] : [...this.confided.values()].flat())]),
      workings: [...(fact.workings ?? []), ...closing.filter((each) => !(fact.secret && this.confided.has(each)))],
      ...(fact.secret && { secret: { ...fact.secret, workings: [...(fact.secret.workings ?? []), ...closing] } }),
      ...(this.moves.length > 0 && { moves: this.moves }),
      ...pickBy(this.books, (cp) => cp !== 0),
    })
  }
}
