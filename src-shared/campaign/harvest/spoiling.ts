import { minBy } from 'es-toolkit'
import { say } from '../../core/phrase'
import { OUTSIDE } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import { itemObstaclesIn } from '../links/obstacles'
import { piecesText } from '../work/ingredients'
import type { Routine } from '../work/routine'
import { retireItem } from '../work/stacks'

/** Removes each part as the day on which it spoils begins. One that work is being done to lasts until that ends. */
export function spoilingRoutine(tx: Transaction): Routine {
  // Nothing that spoils comes about while time passes, so the items are searched only once.
  const perishable = Object.values(tx.state.items).flatMap(({ id, spoilsOn }) =>
    spoilsOn == null ? [] : { id, spoilsOn },
  )
  const left = () => perishable.filter(({ id }) => id in tx.state.items)
  return {
    next(after) {
      const first = minBy(left(), ({ spoilsOn }) => spoilsOn)
      return first ? Math.max(first.spoilsOn, after + 1) : null
    },
    fire(day) {
      const due = left().filter(({ spoilsOn }) => spoilsOn <= day)
      if (due.length === 0) return
      const obstaclesTo = itemObstaclesIn(tx.state)
      for (const { id } of due.filter((each) => obstaclesTo(each.id).length === 0)) {
        const gone = retireItem(tx, id, Infinity, 'Spoiled')
        const who = gone.owner !== OUTSIDE && { who: gone.owner }
        tx.record({ kind: 'itemSpoiled', ...who, text: say`Spoiled: ${piecesText(gone)}`, about: [id] })
      }
    },
  }
}
