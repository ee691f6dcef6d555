import { Transaction } from '@shared/campaign/ledger/transaction'
import { Game } from '../support/campaign'

const ARMOUR = { item: 'Half-plate', priceCp: 60_000, kind: 'armour', category: 'armour', points: 8 }
const SWORDS = { item: 'Longsword', priceCp: 1500, kind: 'weapon', complexity: 'moderate' }

/** Crafters with a purse and twenty jobs each. `poor` of them have no coin, and all may share a workshop of so many stations. */
export function crowdedGuild(crafters: number, { poor = 0, stations = null } = {}) {
  const game = new Game()
  const workshop = stations && game.add('workshops', { type: 'workshop.save', record: { name: 'Forge', stations } })
  const plans = Array.from({ length: crafters }, (_, number) => {
    const crafter = game.character(`Crafter ${number + 1}`, { bonus: 8 + (number % 5), gp: number < poor ? 0 : 10_000 })
    const id = game.queue(crafter, { ...SWORDS, quantity: 10 }, { workshop })
    return game.state.projects[id]
  })
  // Queueing each by a command would copy every project each time.
  const tx = new Transaction(game.state)
  for (let place = crafters; place < crafters * 20; place++)
    tx.put('projects', { ...plans[place % crafters], id: tx.newId('projects'), priority: place + 1 })
  const { seq, undo } = game.state.head
  game.keep({ seq: seq + 1, time: 0, label: 'Queue the rest', nextUndo: undo, facts: [], changes: tx.changes() })
  return game
}

/** Crafters who share one purse and have more than so many years of work each: a weekly job, a batch and their trade. */
export function busyGuild(crafters: number, years: number) {
  const game = new Game()
  const patron = game.character('Patron', { gp: 10_000 * crafters * years })
  const paid = { payers: [{ account: patron, share: 1 }] }
  for (let number = 0; number < crafters; number++) {
    const crafter = game.character(`Crafter ${number + 1}`, { bonus: 8 + (number % 5) })
    game.queue(crafter, { ...ARMOUR, quantity: years }, { ...paid, activity: 'weekly.craft' })
    game.queue(crafter, { ...SWORDS, quantity: 10 * years }, paid)
    game.queue(crafter, { weeks: 52 * years }, { activity: 'weekly.practise' })
  }
  return game
}
