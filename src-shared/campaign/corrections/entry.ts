import { pickBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { line, say, type Line, type Phrase } from '../../core/phrase'
import { textSchema, type Id } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import type { Fact, FactOf, Move, NewFact, RuledDebt } from '../records/facts'

/** Why the GM overrules or corrects. It may give a plot away, so players read it only if it is `shared`. */
export const reasonFields = {
  reason: textSchema.trim().min(1, 'Give a reason, for the ledger.'),
  shared: z.boolean().default(false),
}
export type Reason = { reason: string; shared: boolean }

type Wording = { text: Phrase; workings: Line[] }

/** A fact's words with the GM's reason. `cover` is what players are told, where that is not the truth. */
export function withReason({ reason, shared }: Reason, truth: Wording, cover?: Wording) {
  const explained = ({ text, workings }: Wording) => ({ text, workings: [...workings, line(`Reason: ${reason}`)] })
  if (shared && !cover) return explained(truth)
  return { ...(shared ? explained(cover!) : (cover ?? truth)), secret: explained(truth) }
}

/** Gathers all that a ruling or a correction does, to record it as one line of the ledger. */
export class Entry {
  readonly lines: Line[] = []
  /** What could not be put right, because later play has built on it. */
  readonly flags: Phrase[] = []
  /** By how much it changes what its project has spent and earned. */
  readonly totals = { spentCp: 0, earnedCp: 0 }
  /** The debts that it makes or brings back, and what it takes off earlier ones. */
  readonly debts: RuledDebt[] = []
  readonly struck: NonNullable<FactOf<'ruling'>['struck']> = []
  readonly remade: NonNullable<FactOf<'projectCorrected'>['remade']> = []
  private readonly xp: { who: Id; amount: number }[] = []
  private readonly gmOnlyLines = new Set<Line>()
  private readonly remarks = new Set<Line>()
  private readonly moves: Move[] = []
  private readonly about: Id[] = []

  constructor(private readonly tx: Transaction) {}

  tell(text: Phrase, ...about: Id[]): void {
    this.lines.push(line(text))
    this.about.push(...about)
  }

  /** Adds a line that players never read. */
  tellGm(text: Phrase): void {
    this.tell(text)
    this.gmOnlyLines.add(this.lines.at(-1)!)
  }

  /** Adds a line which says that something stays as it is. */
  remark(text: Phrase): void {
    this.tell(text)
    this.remarks.add(this.lines.at(-1)!)
  }

  add({ moves = [], about = [], workings = [] }: { moves?: Move[]; about?: Id[]; workings?: Line[] }): void {
    this.moves.push(...moves)
    this.about.push(...about)
    this.lines.push(...workings)
  }

  /** Runs a step, and turns the public facts that it records into lines of this entry. */
  include(step: () => unknown, words: (fact: Fact) => Phrase | null = (fact) => fact.text): void {
    const { facts } = this.tx
    const from = facts.length
    step()
    for (const fact of facts.splice(from)) {
      if (fact.gmOnly) {
        facts.push(fact)
        continue
      }
      if (fact.kind === 'itemMade') this.remade.push({ name: fact.name, quantity: fact.quantity, cp: fact.cp ?? 0 })
      if (fact.kind === 'xp') this.xp.push({ who: fact.who!, amount: fact.amount })
      const text = words(fact)
      this.add({ moves: fact.moves, about: fact.about, workings: text ? [line(text)] : [] })
    }
  }

  /** Of an entry about `secretWork`, players are told only what changes for them, and nothing if nothing does. */
  record(fact: NewFact<'ruling' | 'projectCorrected' | 'paymentCorrected'>, secretWork = false): void {
    const flags = this.flags.map((flag) => line(say`Flagged: ${flag}`))
    const lines = [...this.lines, ...flags]
    const hidden = new Set([...this.gmOnlyLines, ...(secretWork ? [...this.remarks, ...flags] : [])])
    const workings = [...(fact.workings ?? []), ...lines.filter((each) => !hidden.has(each))]
    const totals = pickBy(this.totals, (cp) => cp !== 0)
    const showsNothing = [workings, this.moves, Object.keys(totals)].every(({ length }) => length === 0)
    const truth = fact.secret ?? (this.gmOnlyLines.size > 0 && { text: fact.text, workings: fact.workings })
    this.tx.record({
      ...fact,
      about: uniq([...(fact.about ?? []), ...this.about, ...this.xp.map(({ who }) => who)]),
      workings,
      ...(secretWork && showsNothing && { gmOnly: true }),
      ...(truth && { secret: { ...truth, workings: [...(truth.workings ?? []), ...lines] } }),
      ...(this.moves.length > 0 && { moves: this.moves }),
      ...(this.remade.length > 0 && { remade: this.remade }),
      ...(this.debts.length > 0 && { debts: this.debts }),
      ...(this.struck.length > 0 && { struck: this.struck }),
      ...(this.xp.length > 0 && { xp: this.xp }),
      ...totals,
    })
  }
}
