import { z } from 'zod'
import { say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema } from '../../rules/model/world'
import { lapsesIn } from '../items/status'
import { applyEffects, NEW_BOOKS } from '../work/effects'
import { actingAlone } from '../work/happenings'
import { diceFor } from '../work/dice'
import { command } from '../ledger/command'

export const encounterCommands = {
  /** Ends whatever lasts for one encounter, but for the items in `spared`, which took no part in it. */
  'encounter.end': command({ spared: z.array(idSchema).default([]) }, (tx, input) => {
    const { state } = tx
    const spared = new Set(input.spared)
    const lapses = lapsesIn(state).filter(({ item }) => !spared.has(item.id))
    if (lapses.length === 0) throw new Refused('Nothing would end with this encounter.')
    for (const { item, text, effects } of lapses) {
      const heading = { subject: 'End of the encounter', ...(state.characters[item.owner] && { who: item.owner }) }
      tx.record({ kind: 'itemChanged', ...heading, text: say`${item.name}: ${text}`, about: [item.id] })
      const itemDice = () => diceFor(state, `${item.id} encounter`, state.clock.now)
      applyEffects(tx, { party: actingAlone(item.owner), heading, books: NEW_BOOKS, itemDice }, effects)
    }
    return 'End the encounter'
  }),
}
