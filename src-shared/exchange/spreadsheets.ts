import { lowerCase, uniqBy, upperFirst } from 'es-toolkit'
import { movePhrase, postingsOf } from '../campaign/accounts'
import { catalogIn, detailsSchema, entryKey } from '../campaign/catalog'
import { categoryOf, FACT_CATEGORIES } from '../campaign/ledger'
import type { Viewed } from '../campaign/player-view'
import { calendarIn, nameOf, systemsOf, vocabularyOf, type CampaignState, type Fact } from '../campaign/records'
import { dayOf } from '../core/calendar'
import { writtenCoins, type Cp } from '../core/money'
import { phraseText, type Phrase } from '../core/phrase'
import { byName } from '../core/words'
import type { CatalogEntry } from '../rules/model/catalog'
import { fieldText } from '../rules/model/field-text'
import { fieldsOf } from '../rules/model/fields'
import { ITEM_KINDS } from '../rules/model/world'
import { rulesOf } from '../rules/registry'
import Papa from 'papaparse'

type ViewedEntry = { fact: Viewed<Fact> }
type Row = (string | number | null)[]

/** Without it, Excel takes UTF-8 for the system's own code page. */
const BYTE_ORDER_MARK = '\ufeff'
const ROWS_AT_ONCE = 500

/** Text that a spreadsheet would work out gets an apostrophe, and all text is quoted. Numbers stay numbers. */
const csvOf = (rows: Row[]) =>
  `${Papa.unparse(rows, {
    escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]/,
    quotes: (value: unknown) => typeof value === 'string' && value !== '',
  })}\r\n`

async function* sheet(header: Row, rows: AsyncIterable<Row> | Iterable<Row>): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvOf([header])
  let batch: Row[] = []
  for await (const row of rows) {
    if (batch.push(row) < ROWS_AT_ONCE) continue
    yield csvOf(batch)
    batch = []
  }
  if (batch.length > 0) yield csvOf(batch)
}

/** Amounts are plain numbers of one coin, so that they add up: the largest in which a copper has two decimals at most. */
function unitOf({ settings }: CampaignState) {
  const coin = writtenCoins(settings.coins).find(({ cp }) => 100 % cp === 0)
  return { titled: (title: string) => `${title} (${coin?.symbol ?? 'cp'})`, of: (cp: Cp) => cp / (coin?.cp ?? 1) }
}

const wordsIn = (state: CampaignState) => {
  const vocabulary = vocabularyOf(state)
  return (phrase: Phrase) => phraseText(phrase, vocabulary)
}

const LEDGER_HEADERS = ['Date', 'Day', 'Kind', 'Who', 'Project', 'What happened']
const ITEM_HEADERS = ['Item', 'Kind', 'Traits', 'How many']

/** Whether a header is that of an export which only reports, and which an import would take for projects. */
export const isReport = (header: readonly string[]) =>
  LEDGER_HEADERS.every((title, at) => header[at] === title) ||
  (ITEM_HEADERS.every((title, at) => header[at] === title) && header.includes('Made on'))

/** One row for each purse that a fact changed, or a single row if it changed none. */
export function ledgerCsv(state: Viewed<CampaignState>, facts: AsyncIterable<ViewedEntry> | Iterable<ViewedEntry>) {
  const [unit, words, calendar] = [unitOf(state), wordsIn(state), calendarIn(state)]
  async function* rows(): AsyncGenerator<Row> {
    for await (const { fact } of facts) {
      const day = dayOf(fact.at)
      const told = [
        ...[
          calendar.format(day),
          day + 1,
          FACT_CATEGORIES[categoryOf(fact)],
          fact.who ? nameOf(state, fact.who) : null,
        ],
        ...[fact.subject ?? null, words(fact.text)],
      ]
      const more = [
        fact.moves?.map((move) => words(movePhrase(move))).join('; ') ?? null,
        fact.workings?.map(({ text }) => words(text)).join('; ') ?? null,
      ]
      const postings = postingsOf(fact)
      if (postings.length === 0) yield [...told, null, null, null, ...more]
      for (const { account, change, balance } of postings)
        yield [...told, nameOf(state, account), unit.of(change), unit.of(balance), ...more]
    }
  }
  const money = ['Purse', unit.titled('Change'), unit.titled('Balance')]
  return sheet([...LEDGER_HEADERS, ...money, 'Moved', 'Workings'], rows())
}

export function itemsCsv(state: Viewed<CampaignState>) {
  const [unit, calendar] = [unitOf(state), calendarIn(state)]
  const rows = Object.values(state.items)
    .sort(byName)
    .map((item): Row => [
      ...[item.name, ITEM_KINDS[item.kind], item.traits.join(', '), item.quantity],
      ...[unit.of(item.valueCp), unit.of(item.costCp), nameOf(state, item.owner)],
      ...[item.maker && nameOf(state, item.maker), item.madeOn === null ? null : calendar.format(item.madeOn)],
      ...[item.broken ? 'Yes' : 'No', item.notes],
    ])
  const worth = [unit.titled('Value'), unit.titled('Cost')]
  return sheet([...ITEM_HEADERS, ...worth, 'Owner', 'Maker', 'Made on', 'Broken', 'Notes'], rows)
}

/** The books' entries and the GM's, under headers that an import matches. Where systems differ, the first one's price stands. */
export function catalogCsv(state: Viewed<CampaignState>) {
  const [unit, words] = [unitOf(state), wordsIn(state)]
  const shelves = systemsOf(state).map((system) => ({
    entries: new Map(catalogIn(state, system).map((entry) => [entryKey(entry), entry])),
    fields: fieldsOf(detailsSchema(system)),
    context: { world: state, crafter: null, rules: rulesOf(system, state.settings), values: {} },
  }))
  const columns = uniqBy(
    shelves.flatMap((shelf) => shelf.fields.map((field) => ({ field, ...shelf }))),
    ({ field }) => field.label,
  )
  const rarityOf = ({ details }: CatalogEntry) => (details.magic ? upperFirst(lowerCase(String(details.rarity))) : null)
  const hasRarity = columns.some(({ field }) => field.key === 'rarity')
  const rows = uniqBy(
    shelves.flatMap(({ entries }) => [...entries.values()]),
    entryKey,
  )
    .sort(byName)
    .map((entry): Row => [
      ...[
        entry.name,
        entry.priceCp === 0 && entry.details.magic ? null : unit.of(entry.priceCp),
        entry.per,
        ITEM_KINDS[entry.kind],
      ],
      ...columns.map(({ field, entries, context }) => {
        if (field.key === 'rarity' && entry.details.magic) return rarityOf(entry)
        const value = entries.get(entryKey(entry))?.details[field.key]
        if (value == null) return null
        return field.control === 'number' ? Number(value) : words(fieldText(field, value, context))
      }),
      ...(hasRarity ? [] : [rarityOf(entry)]),
      entry.description || null,
    ])
  return sheet(
    [
      'Name',
      unit.titled('Price'),
      'Pieces for that price',
      'Kind',
      ...columns.map(({ field }) => field.label),
      ...(hasRarity ? [] : ['Rarity']),
      'Description',
    ],
    rows,
  )
}
