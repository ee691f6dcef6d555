import { isEmptyObject, uniq } from 'es-toolkit'
import { detailsSchema } from '../../../campaign/catalog'
import { systemsOf, type CampaignState } from '../../../campaign/records'
import { orRefused, Refused } from '../../../core/refused'
import { parseWork } from '../../../core/work-time'
import type { Fields } from '../../../rules/model/world'
import { bundleInName } from '../bundles'
import { attunedIf, describedAs, detailsFrom, kindIn, priceUnlessMagic } from '../item-facts'
import { isBlank, NO_PRICE, readPrice, withPlainDigits, type Price } from '../prices'
import { contextIn, fieldsFrom, orRemark, type Cells, type RowReader } from './cells'
import type { TableKind } from './columns'
import { rosterRows } from './roster'

type Form = { schema: Parameters<typeof fieldsFrom>[1]; context: Parameters<typeof fieldsFrom>[2] }

function priceOf(cells: Cells): Price {
  const [first, second] = cells.columnsOf('price')
  if (!second) return readPrice(cells.line('price'), cells.coins, cells.text('coin') || first?.coin)
  const priceCp = cells.amount('price')
  if (priceCp === undefined) throw new Refused(NO_PRICE)
  return { priceCp, notes: [] }
}

/** A cell for a field that several systems have is read by the first that can. It gets a remark only if none can. */
function detailsIn(cells: Cells, forms: Form[], notes: string[]): Fields {
  const found = Object.entries(cells.fieldTexts()).map(([key, text]) => {
    const tries = forms.map(({ schema, context }) => orRefused(() => fieldsFrom({ [key]: text }, schema, context)))
    const read = tries.find((each) => !(each instanceof Refused) && !isEmptyObject(each))
    const refusal = tries.find((each) => each instanceof Refused)
    if (!read && refusal) notes.push(`Left out: ${refusal.message}`)
    return read
  })
  return Object.assign({}, ...found)
}

function priceRows(state: CampaignState): RowReader {
  const forms = systemsOf(state).map((system) => ({ schema: detailsSchema(system), context: contextIn(state, system) }))
  const own = new Set(Object.values(state.catalog).map(({ name }) => name))
  // A long list has few different prices.
  const known = new Map<string, Price>()
  function knownPrice(cells: Cells): Price {
    const [first, second] = cells.columnsOf('price')
    if (second) return priceOf(cells)
    const written = `${cells.text('price')}\0${cells.text('coin')}\0${first?.coin}`
    if (!known.has(written)) known.set(written, priceOf(cells))
    return known.get(written)!
  }
  return (reading, row, cells) => {
    // What looks like Markdown may be how the GM wrote the entry's name.
    const name = own.has(cells.written('name')) ? cells.written('name') : cells.line('name')
    const notes: string[] = []
    const words = [cells.text('kind'), cells.text('subkind')]
    const kind = kindIn(/^ammo|ammunition/i.test(words[1]!) ? words.toReversed() : words, name)
    const [level, dc, armourBonus] = ['level', 'dc', 'armourBonus'].map((key) =>
      orRemark(notes, () => cells.whole(key)),
    )
    const isFifth = cells.columnsOf('price').every((column) => isBlank(cells.textIn(column)))
    const facts = detailsFrom({ kind, words, level, dc, armourBonus, rarity: cells.text('rarity'), isFifth })
    const { priceCp, per: inPrice, notes: remarks } = priceUnlessMagic(facts.details, () => knownPrice(cells))
    const inColumn = cells.whole('per')
    if (inPrice && inColumn && inPrice !== inColumn)
      throw new Refused(`Its price is for ${inPrice} pieces, but its bundle is of ${inColumn}.`)
    const stated = detailsIn(cells, forms, notes)
    const item = {
      name,
      priceCp,
      per: inPrice ?? inColumn ?? bundleInName(name) ?? 1,
      kind,
      details: { ...facts.details, ...stated },
      guessed: facts.guessed.filter((key) => !(key in stated)),
      ...describedAs(cells.written('description')),
      ...attunedIf(cells.text('attunement')),
    }
    reading.addItem(row, item, uniq([...remarks, ...notes]))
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
