import { ofKind } from '../../campaign/ledger'
import { usesCoin, type Fact, type FactOf } from '../../campaign/records'
import { itemLabel, valueOfPieces } from '../../campaign/work'
import { joined, money, named, say, type Phrase } from '../../core/phrase'
import { OUTSIDE } from '../../rules/model/world'
import { present, table, type Block, type Cell } from '../model/document'
import type { Reader } from '../model/reader'
import { dateOf } from './span'

/** The last making of each stack, with the number of pieces made in all. */
export function stacksMadeIn(facts: readonly Fact[]) {
  const stacks = new Map<string, FactOf<'itemMade'>>()
  for (const fact of facts.filter(ofKind('itemMade')))
    stacks.set(fact.item, { ...fact, quantity: fact.quantity + (stacks.get(fact.item)?.quantity ?? 0) })
  return [...stacks.values()].sort((a, b) => a.at - b.at)
}

/** With a `maker`, only other makers are named. */
export async function madeTable(reader: Reader, facts: readonly Fact[], maker?: string): Promise<Block[]> {
  const rows = stacksMadeIn(facts).map(async (fact): Promise<Cell[]> => {
    const { item: id, recipient, quantity } = fact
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
