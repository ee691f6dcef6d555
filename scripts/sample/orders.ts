import { loadLibrary, workSearch } from '../../src-shared/campaign/catalog/search'
import { OrderSheet, queueCommand } from '../../src-shared/campaign/orders/sheet'
import { systemsOf } from '../../src-shared/campaign/records/state'
import { DAY } from '../../src-shared/core/calendar'
import type { ScriptedCampaign } from './scripted-campaign'

/** Queues the table's orders as the order sheet does, with so many days of downtime in view. Each is under its character's name. */
export async function giveOrders(game: ScriptedCampaign, days: number, orders: Record<string, string>): Promise<void> {
  const search = workSearch(game.state, await loadLibrary(systemsOf(game.state)))
  const sheet = new OrderSheet(game.state, search, game.state.clock.now + days * DAY)
  const rows = sheet.read(Object.entries(orders).map(([name, text]) => ({ crafter: game.id(name), text })))
  const unclear = rows.flatMap(({ steps }) => steps).find(({ problem }) => problem)
  if (unclear) throw new Error(`“${unclear.words}”: ${unclear.problem}`)
  game.run(queueCommand(rows)!)
}
