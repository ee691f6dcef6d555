import type { BegunProject, Did } from '../../campaign/records'
import { didOf, firstStateOf, jobAt } from '../../campaign/work'
import { TableDice } from '../../core/dice'
import { remembered } from '../../core/remembered'
import { workAttempts, type AttemptDriver } from '../../rules/model/attempt'
import type { Fields, Id } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { FactContext, FactUpgrade } from './facts'
import type { Old, OldCommit } from './old-shapes'
import { upgradeRecord } from './records'

/** A project that a commit worked at, and where its next attempt begins. */
type Cursor = { project: BegunProject; attempt: number; state: Fields }

const cursorsOf = remembered((_commit: OldCommit) => new Map<Id, Cursor>())

function cursorAtStart(id: Id, { commit, before, after }: FactContext): Cursor {
  const open = after.projects[id]
  const closed = commit.changes.find((change) => change.table === 'closedProjects' && change.id === id)?.after
  const project = upgradeRecord(open ? 'projects' : 'closedProjects', (open ?? closed)!, after) as BegunProject
  const earlier = before.projects[id]
  const begun = earlier?.job && (upgradeRecord('projects', earlier, before) as BegunProject)
  return { project, attempt: earlier?.attempts ?? 0, state: begun ? begun.state : firstStateOf(project) }
}

/** Version 1 kept only an attempt's dice, so what it did is worked out from them and from the figures of the time. */
export const whatAttemptsDid: FactUpgrade = (fact, context) => {
  if (fact.kind !== 'attempt') return fact
  const cursors = cursorsOf(context.commit)
  const { project, attempt, state } = cursors.get(fact.project) ?? cursorAtStart(fact.project, context)
  const { rolls = [] }: Old = fact.secret ?? fact
  const work = { activity: activityById(project.activity), job: jobAt(project, attempt), state }
  let did!: Did
  const driver: AttemptDriver = {
    diceFor: () => new TableDice(() => 1, rolls),
    ended: (resolution, start) => (did = didOf(start.effects, resolution, project)),
  }
  cursors.set(fact.project, { project, attempt: attempt + 1, state: workAttempts(work, driver, 1).state })
  return { ...fact, did }
}
