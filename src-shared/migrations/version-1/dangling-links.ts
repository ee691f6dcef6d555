import { isEqual } from 'es-toolkit'
import { release, replaceDependant } from '../../campaign/archiving'
import { Transaction } from '../../campaign/ledger'
import {
  COLLECTION_NAMES,
  everyDependant,
  isInUse,
  linksFrom,
  plannedWork,
  recordsIn,
  rowContextOf,
  rowLinksFrom,
  targetOf,
  titleOfWork,
  workOf,
} from '../../campaign/links'
import type { CampaignState, Commit } from '../../campaign/records'
import { named, say } from '../../core/phrase'
import { withLinksAt, type Id } from '../../rules/model/links'
import type { Old, OldChange } from './old-shapes'

// Version 1 let a record be archived or renamed with no thought for what needed it.

const craftNamesIn = (character: Old | null): string[] =>
  (character?.data?.guild?.crafts ?? []).map(({ name }: Old) => name)

/** Version 1 linked to a craft by its name, so only the ledger can tell what a name has become. */
export class CraftRenames {
  private readonly byCharacter = new Map<Id, Map<string, string>>()

  note({ table, id, before, after }: OldChange): void {
    if (table !== 'characters') return
    const [was, now] = [craftNamesIn(before), craftNamesIn(after)]
    was.forEach((name, place) => {
      const newName = now[place]
      if (newName === undefined || now.includes(name) || was.includes(newName)) return
      const names = this.byCharacter.get(id!) ?? new Map<string, string>()
      for (const [first, latest] of names) if (latest === name) names.set(first, newName)
      this.byCharacter.set(id!, names.set(name, newName))
    })
  }

  /** The present name of a craft that its character no longer has under this one. */
  of(state: CampaignState, character: Id, name: string): string {
    if (craftNamesIn(state.characters[character] ?? null).includes(name)) return name
    return this.byCharacter.get(character)?.get(name) ?? name
  }
}

function followRenames(tx: Transaction, renames: CraftRenames) {
  const { state } = tx
  for (const dependant of plannedWork(state)) {
    const work = workOf(dependant)!
    const context = rowContextOf(state, work)
    let { value } = dependant
    for (const { rows, key, path } of rowLinksFrom(dependant)) {
      const row = rows.find(context, key) ?? rows.find(context, renames.of(state, work.crafter, key))
      if (!row) continue
      if (!rows.find(context, key)) value = withLinksAt(value, path, (each) => (each === key ? row.key : each))
      if (rows.nameField) value = withLinksAt(value, path.with(-1, rows.nameField), () => row.name)
    }
    if (isEqual(value, dependant.value)) continue
    const title = titleOfWork(state, workOf({ ...dependant, value })!)
    replaceDependant(tx, dependant, { ...value, title })
    tx.record({ kind: 'edit', text: `“${dependant.title}” follows a change of name`, gmOnly: true })
  }
  for (const { id, maker, data } of Object.values(state.items)) {
    const craft = data.guild?.profitsCraft
    const profitsCraft = maker && typeof craft === 'string' ? renames.of(state, maker, craft) : craft
    if (profitsCraft !== craft) tx.update('items', id, { data: { ...data, guild: { ...data.guild, profitsCraft } } })
  }
}

const archivedButNeeded = (state: CampaignState): Id[] =>
  everyDependant(state)
    .filter(({ value }) => isInUse(value))
    .flatMap((dependant) => linksFrom(dependant))
    .flatMap((link) => (link.whenGone !== 'stays' && targetOf(state, link)?.archived ? link.id : []))

/** Work goes on without an archived record if it can, as it does today. If it cannot, the record comes back. */
function mendArchived(tx: Transaction) {
  const ids = new Set(archivedButNeeded(tx.state))
  for (const id of ids) {
    const gone = new Set([id])
    const work = release(new Transaction(tx.state, false), tx.state, gone).find(workOf)
    if (!work) {
      release(tx, tx.state, gone)
      continue
    }
    const collection = COLLECTION_NAMES.find((name) => id in recordsIn(tx.state, name))!
    tx.update(collection, id, { archived: false })
    tx.record({ kind: 'edit', text: say`Brought back ${named(id)}, since unfinished work needs it`, about: [id] })
    for (const next of archivedButNeeded(tx.state)) ids.add(next)
  }
}

/** One more commit, which can be undone like any other. Null if nothing dangles. */
export function mendingCommit(state: CampaignState, renames: CraftRenames, time: number): Commit | null {
  const tx = new Transaction(state)
  followRenames(tx, renames)
  mendArchived(tx)
  const changes = tx.changes()
  if (changes.length === 0) return null
  const { seq, undo } = state.head
  return { seq: seq + 1, time, label: 'Mend links after the upgrade', nextUndo: undo, facts: tx.facts, changes }
}
