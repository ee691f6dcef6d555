import { usesCoin, type Fact } from '../../campaign/records'
import { itemLabel, valueOfPieces } from '../../campaign/work'
import { joined, money, named, say, type Phrase } from '../../core/phrase'
import { OUTSIDE } from '../../rules/model/world'
import { present, table, type Block, type Cell } from '../model/document'
import type { Reader } from '../model/reader'
import { dateOf } from './span'

/** What the facts tell of making: one entry for each stack, with its last fact. */
export function stacksMadeIn(facts: readonly Fact[]) {
  const stacks = new Map<string, NonNullable<Fact['made']> & { fact: Fact }>()
  for (const fact of facts) {
    const { made } = fact
    if (made) stacks.set(made.item, { ...made, fact, quantity: made.quantity + (stacks.get(made.item)?.quantity ?? 0) })
  }
  return [...stacks.values()].sort((a, b) => a.fact.at - b.fact.at)
}

/** With a `maker`, only other makers are named. */
export async function madeTable(reader: Reader, facts: readonly Fact[], maker?: string): Promise<Block[]> {
  const rows = stacksMadeIn(facts).map(async ({ item: id, recipient, quantity, fact }): Promise<Cell[]> => {
    const item = await reader.item(id)
    const notes = present<Phrase>(
      fact.who && fact.who !== maker && say`by ${named(fact.who)}`,
      ![fact.who, OUTSIDE].includes(recipient) && say`for ${named(recipient)}`,
      item?.fate && `since ${item.fate.toLowerCase()}`,
    )
    return [
      dateOf(fact),
      {
        text: item ? itemLabel({ ...item, quantity }) : fact.text,
        strong: true,
        details: notes.length > 0 ? [joined(notes, ' · ')] : [],
      },
      item?.valueCp && usesCoin(reader.state) ? money(valueOfPieces(item, quantity)) : '',
    ]
  })
  return table(
    [{ label: 'Finished', kind: 'date' }, { label: 'Item' }, { label: 'Worth', kind: 'figure' }],
    await Promise.all(rows),
  )
}
