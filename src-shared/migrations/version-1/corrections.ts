import {
  attemptsAsSettled,
  compareWithLedger,
  historyIn,
  PARTS,
  secondsIn,
  withoutDays,
  type Part,
} from '../../campaign/corrections'
import { cutShortOf } from '../../campaign/projects'
import { hasBegun, type BegunProject, type CampaignState, type Fact, type Project } from '../../campaign/records'
import { remembered } from '../../core/remembered'
import type { Id } from '../../rules/model/world'
import type { FactContext, FactUpgrade } from './facts'
import { wordsOf } from './old-facts'
import type { Old, OldState } from './old-shapes'
import { upgradeRecord } from './records'

/** The facts that say what each project did, kept while a ledger is upgraded. */
class ProjectFacts {
  private readonly facts = new Map<Id, { seq: number; fact: Fact }[]>()
  private readonly undone = new Set<number>()

  note(fact: Old, { commit: { seq, undoes, redoes } }: FactContext) {
    if (undoes) this.undone.add(undoes)
    if (redoes) this.undone.delete(redoes)
    if (!fact.did && !fact.cutShort && !fact.settled) return
    if (!this.facts.has(fact.project)) this.facts.set(fact.project, [])
    this.facts.get(fact.project)!.push({ seq, fact: fact as Fact })
  }

  of(project: Id): Fact[] {
    return (this.facts.get(project) ?? []).filter(({ seq }) => !this.undone.has(seq)).map(({ fact }) => fact)
  }
}

// One ledger's state is the same object from its first commit to its last.
const projectFactsIn = remembered((_state: OldState) => new ProjectFacts())

function projectOn(side: 'before' | 'after', id: Id, context: FactContext): Project {
  const open = context[side].projects[id]
  const closed = context.commit.changes.find((each) => each.table === 'closedProjects' && each.id === id)?.[side]
  return upgradeRecord(open ? 'projects' : 'closedProjects', (open ?? closed)!, context[side]) as Project
}

/** The parts that the GM waived. An item that could not be taken back was left alone too. */
function waivedIn(fact: Old): Part[] {
  const lines: string[] = ((fact.secret ?? fact).workings ?? []).map(({ text }: Old) => wordsOf(text))
  const itemsStand = lines.some((text) => /^Flagged: .*should (never have been made|not have happened)/.test(text))
  return (Object.keys(PARTS) as Part[]).filter(
    (part) => lines.includes(`${PARTS[part]}: left as they were`) || (part === 'items' && itemsStand),
  )
}

function absencesAddedBy({ commit, before, after }: FactContext) {
  return commit.changes.flatMap(({ table, id }) => {
    if (table !== 'characters') return []
    const added = before.characters[id!]!.away.reduce(withoutDays, after.characters[id!]!.away)
    return added.map(({ from, to }: Old) => ({ who: id, from, to }))
  })
}

function settledBy(fact: Old, context: FactContext) {
  const [before, corrected] = (['before', 'after'] as const).map((side) => projectOn(side, fact.project, context))
  const history = historyIn(projectFactsIn(context.after).of(fact.project))
  // Of the campaign, working a project again reads only the seed of its dice, which has not changed shape.
  const state = context.after as unknown as CampaignState
  const comparison = compareWithLedger(state, before as BegunProject, corrected as BegunProject, history)
  const attempts = attemptsAsSettled(comparison, before!.attempts, waivedIn(fact))
  return {
    ...history.settled,
    attempts,
    gainedSeconds: history.settled.gainedSeconds + secondsIn(comparison.actual) - secondsIn(attempts),
    absences: [...history.settled.absences, ...absencesAddedBy(context)],
  }
}

function withWorkDone(fact: Old, context: FactContext): Old {
  if (fact.kind === 'projectCorrected') return { ...fact, settled: settledBy(fact, context) }
  const cancelled = fact.kind === 'projectClosed' && fact.result === 'cancelled'
  const project = cancelled && context.before.projects[fact.project] && projectOn('before', fact.project, context)
  return project && hasBegun(project) ? { ...fact, cutShort: cutShortOf(project) } : fact
}

/** Version 1 did not keep what a correction settled or what cancelling cut short, so both are worked out from the records around them. */
export const whatCorrectionsSettled: FactUpgrade = (fact, context) => {
  const upgraded = withWorkDone(fact, context)
  projectFactsIn(context.after).note(upgraded, context)
  return upgraded
}
