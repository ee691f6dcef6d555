import { sortBy } from 'es-toolkit'
import { loadLibrary, workSearch } from '../campaign/catalog'
import { remainderOf } from '../campaign/forecast'
import { helpersIn, OrderSheet, readChat } from '../campaign/orders'
import { nameOf, systemsOf, type CampaignState } from '../campaign/records'
import { TableDice } from '../core/dice'
import type { Cp } from '../core/money'
import { workAttempts, type AttemptDriver, type Work } from '../rules/model/attempt'
import { piecesOrdered } from '../rules/model/batch'
import { costOf } from '../rules/model/effects'

const MOST_ATTEMPTS = 200_000

/** What a job costs if every attempt goes well. Some rules want high dice and some low, so both are tried. */
function costIfAllGoesWell(work: Work): Cp {
  const runs = [(sides: number) => sides, () => 1].map((face) => {
    const run = { cp: 0, failures: 0 }
    const driver: AttemptDriver = {
      diceFor: () => new TableDice(face),
      ended({ effects, failed }, start) {
        run.cp += costOf([...start.effects, ...effects])
        run.failures += Number(Boolean(failed))
      },
    }
    workAttempts(work, driver, MOST_ATTEMPTS)
    return run
  })
  return sortBy(runs, ['failures', 'cp'])[0]!.cp
}

/** What pasting a chat into the order sheet would queue, as plain data. It throws `Refused`. */
export async function summariseOrders(state: CampaignState, chat: string) {
  const search = workSearch(state, await loadLibrary(systemsOf(state)))
  const { rows, setAside } = readChat(state, search, chat)
  const readings = new OrderSheet(state, search).read(rows)
  const orders = readings.flatMap(({ crafter, ready }, place) =>
    ready.flatMap(({ work, notes }) => {
      if (!work) return []
      const remarks = [rows[place]!.remark ?? [], notes].flat()
      const { activity, project } = work.quote
      const helpers = helpersIn(project).map((id) => nameOf(state, id))
      const left = remainderOf(
        { ...work.state, projects: { ...work.state.projects, [project.id]: project } },
        project,
        false,
      )
      return {
        crafter: nameOf(state, crafter),
        title: project.title,
        quantity: piecesOrdered(activity, project.order),
        costCp: left?.work ? costIfAllGoesWell(left.work) : null,
        ...(helpers.length > 0 && { helpers }),
        ...(project.recipient !== crafter && { recipient: nameOf(state, project.recipient) }),
        ...(remarks.length > 0 && { remarks }),
      }
    }),
  )
  const unready = readings.flatMap(({ crafter, steps, ready }) =>
    steps.slice(ready.length).map(({ words, problem, suggestions }) => ({
      crafter: nameOf(state, crafter),
      text: words,
      reason: problem ?? 'It waits for the order before it to be fixed.',
      ...(suggestions.length > 0 && { matches: suggestions.map(({ label }) => label) }),
    })),
  )
  return {
    orders,
    skipped: [...unready, ...setAside.map(({ line, speaker, text, reason }) => ({ line, speaker, text, reason }))],
  }
}
