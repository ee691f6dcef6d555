import { ProfitBook } from '../../campaign/business'
import type { Outlook } from '../../campaign/forecast'
import { categoryOf, idsIn, type FactCategory } from '../../campaign/ledger'
import { factsShown, gmViewer, playerViewer, publicRecord, type Viewed, type Viewer } from '../../campaign/player-view'
import {
  today,
  usesCoin,
  vocabularyOf,
  type ArchivedOf,
  type CampaignState,
  type Fact,
  type Project,
} from '../../campaign/records'
import { digestOf, unsettledOf, type Digest, type UnsettledPurse } from '../../campaign/story'
import type { Day } from '../../core/calendar'
import { phraseText, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { formatNumber } from '../../core/words'
import type { Codex } from '../../rules/model/codex'
import { accountOf, type Id, type Item } from '../../rules/model/world'

/** A stretch of the campaign, both ends included. */
export interface Span {
  from: Day | null
  to: Day | null
  /** For game sessions, which can share a day: the commits that it covers, and its name. */
  session?: { firstSeq: number; lastSeq: number | null; name: string }
}
export const ALL_TIME: Span = { from: null, to: null }

interface EntryFilter extends Pick<Span, 'from' | 'to'> {
  about: Id[]
  category: FactCategory | null
  firstSeq?: number
  lastSeq?: number
}

/** A campaign with its secrets, wherever it is kept. */
export interface Source {
  state: CampaignState
  /** The facts that stand, newest first. */
  entries(filter: EntryFilter): AsyncIterable<{ key: string; fact: Fact }>
  /** With all its runs played. That is slow, so the app has a worker do it. */
  outlook(state: CampaignState, project: Project): Promise<Outlook | null>
  /** Awaited between the handouts of a set. It throws once nobody waits for them. */
  pause?(): Promise<void>
  formerItem(id: Id): Promise<ArchivedOf<'formerItems'> | undefined>
}

const MOST_FACTS = 200_000

/** All that a handout can see. Unless it is for a GM's copy, no secret gets through it. */
export class Reader {
  readonly state: Viewed<CampaignState>
  readonly today: Day
  readonly words: (phrase: Phrase) => string
  readonly #source: Source
  readonly #viewer: Viewer
  readonly #wholeSpans = new Map<Span, Viewed<Fact>[]>()
  readonly #digests = new Map<Span, Digest>()

  constructor(
    source: Source,
    readonly gmCopy = false,
  ) {
    this.#source = source
    this.#viewer = (gmCopy ? gmViewer : playerViewer)(source.state)
    this.state = this.#viewer.state
    this.today = today(this.state)
    const vocabulary = vocabularyOf(this.state)
    this.words = (phrase) => phraseText(phrase, vocabulary)
  }

  async *#newestFirst({ from, to, session }: Span, about?: Id, category: FactCategory | null = null) {
    const commits = {
      ...(session && from !== null && { firstSeq: session.firstSeq }),
      ...(session?.lastSeq && { lastSeq: session.lastSeq }),
    }
    for await (const { fact } of this.#source.entries({
      from,
      to,
      ...commits,
      category,
      about: about ? [about] : [],
    })) {
      const shown = this.#viewer.fact(fact)
      if (shown) yield shown
    }
  }

  /** Oldest first. */
  async facts(span: Span, about?: Id, category?: FactCategory): Promise<Viewed<Fact>[]> {
    const whole = this.#wholeSpans.get(span)
    if (whole)
      return whole.filter(
        (fact) => (!category || categoryOf(fact) === category) && (!about || idsIn(fact).includes(about)),
      )
    const facts: Viewed<Fact>[] = []
    for await (const fact of this.#newestFirst(span, about, category)) {
      if (facts.push(fact) > MOST_FACTS)
        throw new Refused(`That is more than ${formatNumber(MOST_FACTS)} lines of the ledger. Choose a shorter period.`)
    }
    return facts.reverse()
  }

  /** Takes the facts of a span that are already in hand, so that they need not be read from storage. */
  provide(span: Span, facts: readonly Fact[]): this {
    this.#wholeSpans.set(span, factsShown(this.#viewer, facts))
    return this
  }

  async digest(span: Span): Promise<Digest> {
    if (!this.#digests.has(span))
      this.#digests.set(span, digestOf(this.state, await this.facts(span), this.reachesNow(span)))
    return this.#digests.get(span)!
  }

  /** Whatever span is told, this is all that is unsettled now. Null unless the player keeps the purse. */
  async unsettled(account: Id): Promise<UnsettledPurse | null> {
    if (!usesCoin(this.state) || !accountOf(this.state, account)?.keptByPlayer) return null
    return unsettledOf(this.state, account, this.#newestFirst(ALL_TIME, account))
  }

  /** It reads the whole ledger, since a sale counts for whoever made the goods, however long ago. */
  async profitBook(): Promise<ProfitBook> {
    const entries = []
    for await (const { key, fact } of this.#source.entries({ ...ALL_TIME, about: [], category: null })) {
      const shown = this.#viewer.fact(fact)
      if (shown) entries.push({ key, fact: shown })
    }
    const book = new ProfitBook()
    for (const entry of entries.reverse()) book.add(entry)
    return book
  }

  /** Makes a handout for each of many, one after another, from one reading of their span. */
  async each<Subject, Made>(span: Span, subjects: readonly Subject[], make: (subject: Subject) => Promise<Made>) {
    this.#wholeSpans.set(span, await this.facts(span))
    const made: Made[] = []
    for (const subject of subjects) {
      made.push(await make(subject))
      await this.#source.pause?.()
    }
    return made
  }

  /** The latest fact up to the end of a span that passes a test. */
  async latest(span: Span, about: Id, passes: (fact: Fact) => boolean): Promise<Fact | null> {
    for await (const fact of this.#newestFirst({ ...span, from: null }, about)) if (passes(fact)) return fact
    return null
  }

  reachesNow(span: Span): boolean {
    return span.session ? span.session.lastSeq === null : (span.to ?? Infinity) >= this.today
  }

  outlook(project: Project) {
    return this.#source.outlook(this.state, project)
  }

  /** A codex in plain writing, for when the GM asks for that. While players watch, the source itself has only glyphs. */
  deciphered(id: Id): Codex {
    const codex = this.#source.state.codices[id]!
    return this.gmCopy ? codex : publicRecord('codices', codex)
  }

  /** An item, even one since sold or used up. */
  async item(id: Id): Promise<(Item & { fate?: string }) | undefined> {
    const held = this.state.items[id]
    const former = held ? undefined : await this.#source.formerItem(id)
    return held ?? (former && this.#viewer.archived('formerItems', former))
  }
}
