import { isEmptyObject, uniq } from 'es-toolkit'
import { detailsSchema } from '../../../campaign/catalog'
import { systemsOf, type CampaignState } from '../../../campaign/records'
import { Refused } from '../../../core/refused'
import { parseWork } from '../../../core/work-time'
import { detailsFrom, kindIn } from '../item-facts'
import { bundleInName, isBlank, NO_PRICE, readPrice, withPlainDigits, type Price } from '../prices'
import { contextIn, fieldsFrom, type Cells, type RowReader } from './cells'
import type { TableKind } from './columns'
import { rosterRows } from './roster'

function priceOf(cells: Cells): Price {
  const [first, second] = cells.columnsOf('price')
  if (!second) return readPrice(cells.line('price'), cells.coins, cells.text('coin') || first?.coin)
  const priceCp = cells.amount('price')
  if (priceCp === undefined) throw new Refused(NO_PRICE)
  return { priceCp, notes: [] }
}

function priceRows(state: CampaignState): RowReader {
  const forms = systemsOf(state).map((system) => ({ schema: detailsSchema(system), context: contextIn(state, system) }))
  // A long list has few different prices.
  const known = new Map<string, Price>()
  return (reading, row, cells) => {
    const name = cells.line('name')
    const written =
      cells.columnsOf('price').length === 1 ? `${cells.text('price')}\0${cells.text('coin')}` : String(row)
    if (!known.has(written)) known.set(written, priceOf(cells))
    const { priceCp, per: inPrice, notes: remarks } = known.get(written)!
    const notes = [...remarks]
    const inColumn = cells.whole('per')
    if (inPrice && inColumn && inPrice !== inColumn)
      throw new Refused(`Its price is for ${inPrice} pieces, but its bundle is of ${inColumn}.`)
    const words = [cells.text('kind'), cells.text('subkind')]
    const kind = kindIn(/^ammo|ammunition/i.test(words[1]!) ? words.toReversed() : words, name)
    // An odd cell beside a good price is worth a word, but not the loss of the row.
    function lenient<T>(read: () => T): T | undefined {
      try {
        return read()
      } catch (error) {
        if (!(error instanceof Refused)) throw error
        notes.push(`Left out: ${error.message}`)
      }
    }
    const [level, dc, armourBonus] = ['level', 'dc', 'armourBonus'].map((key) => lenient(() => cells.whole(key)))
    const details = detailsFrom({ kind, words, level, dc, armourBonus, rarity: cells.text('rarity') })
    const texts = cells.fieldTexts()
    for (const { schema, context } of isEmptyObject(texts) ? [] : forms)
      Object.assign(
        details,
        lenient(() => fieldsFrom(texts, schema, context)),
      )
    const per = inPrice ?? inColumn ?? bundleInName(name) ?? 1
    reading.addItem(row, { name, priceCp, per, kind, details }, uniq(notes))
  }
}

const projectRow: RowReader = (reading, row, cells) => {
  if (!cells.text('crafter')) throw new Refused('It names no crafter.')
  const { notes = [], ...price } = isBlank(cells.text('price')) ? {} : priceOf(cells)
  const unit = /week|day|hour/i.exec(cells.columnsOf('worked')[0]?.header ?? '')?.[0] ?? ''
  const progress = isBlank(cells.text('progress')) ? '' : cells.text('progress')
  const value = {
    name: cells.line('name'),
    crafter: cells.line('crafter'),
    activity: cells.line('activity'),
    workshop: cells.line('workshop'),
    notes: cells.text('notes'),
    ...price,
    paidCp: cells.amount('paid') ?? 0,
    worked:
      cells.read('worked', (text) => {
        const time = withPlainDigits(text).replace(/(?<=\d),(?=\d{1,2}(?!\d))/, '.')
        return Number(time) === 0 ? 0 : parseWork(/\d$/.test(time) ? `${time} ${unit}` : time)
      }) ?? 0,
    progress: /\d$/.test(progress) ? `${progress} ${progressUnit(cells)}`.trim() : progress,
    cells: cells.fieldTexts(),
  }
  reading.projects.push({ row, value, notes })
}

function progressUnit(cells: Cells) {
  const [{ header = '', coin = '' } = {}] = cells.columnsOf('progress')
  return coin || (/%|week|day|hour/i.exec(header)?.[0] ?? '')
}

export const ROW_READERS: Record<TableKind, (state: CampaignState) => RowReader> = {
  prices: priceRows,
  roster: rosterRows,
  projects: () => projectRow,
}
