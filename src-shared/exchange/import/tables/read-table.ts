import { MOST_PROJECTS, MOST_ROWS } from '../../../campaign/imports'
import type { CampaignState } from '../../../campaign/records'
import { Refused } from '../../../core/refused'
import { formatNumber, listed } from '../../../core/words'
import { quoted, Reading } from '../reading'
import { Cells, type Column } from './cells'
import { coinInHeader, meaningsOf, TABLE_KINDS } from './columns'
import { tidy, TOO_MANY_ROWS, widthOf, type Layout, type Rows } from './layout'
import { ROW_READERS } from './rows'

export const headerOf = (rows: Rows, { headerRow }: Layout, place: number) =>
  tidy(rows[headerRow - 1]?.[place]) || `Column ${place + 1}`

function columnsOf(rows: Rows, layout: Layout, state: CampaignState) {
  const columns = new Map<string, Column[]>()
  layout.columns.forEach((key, place) => {
    const header = headerOf(rows, layout, place)
    if (key)
      columns.set(key, [
        ...(columns.get(key) ?? []),
        { place, header, coin: coinInHeader(header, state.settings.coins) },
      ])
  })
  const missing = meaningsOf(layout.kind, state).filter(({ key, needed }) => needed && !columns.has(key))
  if (missing.length > 0)
    throw new Refused(
      `No column is matched to ${listed(missing.map(({ label }) => quoted(label)))}. Match one, or give it that header in the file.`,
    )
  return columns
}

export function readTable(rows: Rows, layout: Layout, state: CampaignState): Reading {
  const columns = columnsOf(rows, layout, state)
  const count = rows.length - layout.headerRow
  if (count > MOST_ROWS) throw new Refused(TOO_MANY_ROWS)
  if (layout.kind === 'projects' && count > MOST_PROJECTS)
    throw new Refused(`One import can bring in ${formatNumber(MOST_PROJECTS)} projects at most.`)
  const reading = new Reading(TABLE_KINDS[layout.kind])
  const read = ROW_READERS[layout.kind](state)
  const header = rows[layout.headerRow - 1]
  for (let index = layout.headerRow; index < rows.length; index++) {
    const row = rows[index]!
    if (widthOf(row) === 0) continue
    const cells = new Cells(row, columns, state.settings.coins)
    const name = cells.line('name')
    reading.attempt(index + 1, name, () => {
      if (header?.every((cell, place) => tidy(cell) === tidy(row[place]))) throw new Refused('It repeats the header.')
      if (/^(?:grand |sub-?)?totals?:?$|^sum$/i.test(tidy(row.find((cell) => cell.trim()))))
        throw new Refused('It is a total.')
      if (header && widthOf(row) > header.length)
        throw new Refused('It has more cells than the header. Put quotation marks round a value with a comma in it.')
      if (!name) throw new Refused('It has no name.')
      read(reading, index + 1, cells)
    })
  }
  return reading
}
