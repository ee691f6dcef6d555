import { flagAt, listAt, numberAt, systemOf, textAt, valuesAt } from './dig'
import { changed, formulaValue, isKnownMode } from './formula'

const MODES_BY_NUMBER = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override']

/** An item gives nothing while it is stowed, or while it waits to be attuned. */
function isDormant(item: unknown): boolean {
  const fields = systemOf(item)
  const [attunement, equipped] = valuesAt(fields, 'attunement', 'equipped')
  return equipped === false || attunement === 1 || (attunement === 'required' && !flagAt(fields, 'attuned'))
}

/** Older versions copy an item's effects to its owner, so those must not count twice. */
function effectsOn(actor: unknown): { effect: unknown; source: string }[] {
  const items = listAt(actor, 'items')
  const itemOf = (effect: unknown) =>
    items.find((item) => textAt(item, '_id') && textAt(effect, 'origin').endsWith(textAt(item, '_id')))
  const own = listAt(actor, 'effects').map((effect) => ({ effect, item: itemOf(effect) }))
  const lent = items
    .filter((item) => !own.some((each) => each.item === item))
    .flatMap((item) => listAt(item, 'effects').flatMap((effect) => (flagAt(effect, 'transfer') ? { effect, item } : [])))
  // A spell that is running now will have ended before any downtime.
  const lasts = (effect: unknown) => !['seconds', 'rounds', 'turns'].some((key) => numberAt(effect, `duration.${key}`))
  return [...own, ...lent]
    .filter(({ effect, item }) => !flagAt(effect, 'disabled') && !isDormant(item) && lasts(effect))
    .map(({ effect, item }) => ({ effect, source: textAt(item, 'name') || textAt(effect, 'name', 'label') }))
}

/** A dnd5e character's figures as its sheet shows them. `unread` gathers the sources of what cannot be worked out. */
export function figuresOf(actor: unknown) {
  const changes = effectsOn(actor).flatMap(({ effect, source }) =>
    listAt(effect, 'changes', 'system.changes').map((change) => ({
      source,
      key: textAt(change, 'key').replace(/^(?:system|data)\./, ''),
      mode: MODES_BY_NUMBER[numberAt(change, 'mode') ?? -1] ?? textAt(change, 'type'),
      value: valuesAt(change, 'value')[0],
    })),
  )
  const unread = new Set<string>()
  return {
    unread,
    keys: changes.map(({ key }) => key),
    /** The figure at a path, from what is stored there and the effects on it. */
    at(key: string, stored: unknown, data: object = {}): number {
      const base = stored ? formulaValue(stored, data) : 0
      if (base === undefined) unread.add(String(stored))
      const known = changes
        .filter((change) => change.key && change.key === key)
        .flatMap(({ source, mode, value }) => {
          const by = formulaValue(value, data)
          if (by !== undefined && isKnownMode(mode)) return { mode, by }
          unread.add(source)
          return []
        })
      return changed(base ?? 0, known)
    },
  }
}
