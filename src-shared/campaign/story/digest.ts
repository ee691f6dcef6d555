import { partition, sumBy, uniq } from 'es-toolkit'
import { grouped } from '../../core/groups'
import type { Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import { byName } from '../../core/words'
import type { Id } from '../../rules/model/links'
import { accountOf, OUTSIDE } from '../../rules/model/world'
import { idsIn, ofKind, workTotalsOf, xpGivenBy } from '../ledger/facts'
import type { Viewed } from '../player-view/viewer'
import { queueEntries, type QueueEntry } from '../projects/status'
import { employerOf } from '../records/crafters'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'
import { madeIn, type Made, type Pieces } from './pieces'
import { coinChangeOf, pursesIn, type PurseMoves } from './purses'
import { setbacksOf } from './setbacks'
import type { Thread } from './thread'
import { dealingsOf, threadsOf } from './threads'
import { asSentences } from './wording'

/** What a span came to for one character or guild. */
export interface Chapter {
  who: Id
  threads: Thread[]
  /** All that concerns them, oldest first. */
  facts: Fact[]
  /** What their purse gained, or below zero lost. */
  changeCp: Cp
  xp: number
  /** Null for a guild, and for a span in which no days were counted. */
  unused: { days: number; banked: number } | null
  /** Their projects, those that they help with, and those of their facilities. Empty for a span that ended before now. */
  inHand: QueueEntry[]
  /** Others spent banked days while the date stood still, and none of it concerns them. */
  isBystander: boolean
}

/** What people are told of a span. What happened, reports, the recap, the packet and chat messages are all drawn from it. */
export interface Digest {
  /** Coin counts only where it came from or went to the outside world. */
  totals: { made: number; receivedCp: Cp; paidCp: Cp; rolls: number }
  made: Pieces<Made>[]
  /** What went wrong, in a line for each character or guild. */
  setbacks: { who: Id; text: Phrase }[]
  /** Player characters, who always have one, then other characters, then guilds. */
  chapters: Chapter[]
  /** Characters of the GM's who have only unused days to tell of. */
  idle: Chapter[]
  /** What concerns no character or guild. */
  others: Thread[]
  purses: Map<Id, PurseMoves>
}

/** Whose chapters a fact belongs in. What a workshop or a facility does is told to its owner. */
function concernedBy(state: CampaignState, fact: Fact): Id[] {
  const owner = fact.who ? employerOf(state, fact.who) : state.workshops[fact.workshop ?? '']?.owner
  return uniq([...idsIn(fact), ...(owner ? [owner] : [])]).filter((id) => accountOf(state, id))
}

/** Coin that a ruling or a correction moves back comes off what it amends, so a refund is not income. */
function coinTotalsOf(facts: readonly Fact[]) {
  let [receivedCp, paidCp] = [0, 0]
  for (const fact of facts) {
    const cp = fact.kind === 'purseSet' ? 0 : -coinChangeOf([fact], OUTSIDE)
    const isIncome = ofKind('ruling', 'projectCorrected')(fact) ? workTotalsOf(fact).earnedCp !== 0 : cp > 0
    if (isIncome) receivedCp += cp
    else paidCp -= cp
  }
  // What is amended may lie before these facts, with too little here to take it from.
  return {
    receivedCp: Math.max(0, receivedCp) + Math.max(0, -paidCp),
    paidCp: Math.max(0, paidCp) + Math.max(0, -receivedCp),
  }
}

function totalsOf(facts: readonly Fact[], made: readonly Pieces<Made>[]): Digest['totals'] {
  return {
    made: sumBy(made, ({ quantity }) => quantity),
    ...coinTotalsOf(facts),
    rolls: sumBy(facts, ({ rolls }) => rolls?.length ?? 0),
  }
}

function unusedDaysIn(facts: readonly Fact[], wereCounted: boolean): Chapter['unused'] {
  const counts = facts.filter(ofKind('daysUnused'))
  if (counts.length === 0 && !wereCounted) return null
  return { days: sumBy(counts, ({ days }) => days), banked: sumBy(counts, ({ banked }) => banked) }
}

/** The facts come oldest first. Only a span that `reachesNow` tells of work under way. */
export function digestOf(state: Viewed<CampaignState>, facts: readonly Viewed<Fact>[], reachesNow = true): Digest {
  const characters = Object.values(state.characters).sort(byName)
  const [players, npcs] = partition(characters, ({ kind }) => kind === 'player')
  const accounts = [...players, ...npcs, ...Object.values(state.guilds).sort(byName)]
  const factsOf = new Map(accounts.map(({ id }) => [id, [] as Fact[]]))
  const nobodys: Fact[] = []
  for (const fact of facts) {
    const concerned = concernedBy(state, fact)
    for (const id of concerned) factsOf.get(id)!.push(fact)
    if (concerned.length === 0) nobodys.push(fact)
  }

  const purses = pursesIn(facts)
  const work = (reachesNow ? queueEntries(state) : []).flatMap((entry) =>
    entry.team.map((id) => ({ who: employerOf(state, id), entry })),
  )
  const workOf = grouped(work, ({ who }) => who)
  const party = new Set(players.filter(({ archived }) => !archived).map(({ id }) => id))
  const advances = facts.filter(ofKind('timePassed'))
  const daysWereCounted = advances.length > 0 && advances.every(({ days }) => days !== undefined)
  const isBankedWork = advances.length === 0 && facts.some(ofKind('bankedDaysWorked'))
  const everyone = [...factsOf].map(([who, theirs]): Chapter => {
    const { receivedCp = 0, paidCp = 0 } = purses.get(who) ?? {}
    return {
      who,
      threads: threadsOf(state, theirs, who),
      facts: theirs,
      changeCp: receivedCp - paidCp,
      xp: sumBy(theirs, (fact) => xpGivenBy(fact, who)),
      unused: unusedDaysIn(theirs, daysWereCounted && who in state.characters),
      inHand: workOf.get(who)?.map(({ entry }) => entry) ?? [],
      isBystander: isBankedWork && theirs.length === 0,
    }
  })
  const [chapters, rest] = partition(
    everyone,
    ({ who, threads, inHand, xp }) => party.has(who) || threads.length + inHand.length > 0 || xp !== 0,
  )
  const made = madeIn(facts)
  return {
    totals: totalsOf(facts, made),
    made,
    setbacks: chapters.flatMap(({ who, facts, inHand }) => {
      const setbacks = setbacksOf(state, who, facts, inHand)
      return setbacks.length > 0 ? [{ who, text: asSentences(setbacks) }] : []
    }),
    chapters,
    idle: rest.filter(({ unused }) => unused?.days),
    others: dealingsOf(nobodys, OUTSIDE),
    purses,
  }
}

export const emptyChapter = (who: Id): Chapter => ({
  who,
  threads: [],
  facts: [],
  changeCp: 0,
  xp: 0,
  unused: null,
  inHand: [],
  isBystander: false,
})
