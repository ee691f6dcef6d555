import type { Day } from '@shared/core/calendar'
import { formatNumber } from '@shared/core/words'
import { useCampaign } from '@/stores/campaign'
import type { SortValue } from './sorting'

export interface Column<Row> {
  label: string
  /** The slot that draws its cells. The slot `<name>-head` adds to its heading. */
  slot?: string
  /** Without a slot, a cell is a link to this record, or else this text. */
  link?(row: Row): string | null
  text?(row: Row): string
  /** What it sorts by, where that is not its text. With neither, it does not sort. */
  sortBy?(row: Row): SortValue
  /** Set to the right, on one line, and sorted with the greatest first. */
  figure?: boolean
  /** The label is for screen readers alone. */
  unlabelled?: boolean
  hint?: string
  class?: string | ((row: Row) => string)
  headClass?: string
}

/** A column that does not apply is written `applies && { … }`. */
export type Columns<Row> = (Column<Row> | false)[]

export const NOTHING = '–'

export const recordColumn = <Row>(
  label: string,
  idOf: (row: Row) => string | null,
  more?: Partial<Column<Row>>,
): Column<Row> => ({
  label,
  link: idOf,
  text(row) {
    const id = idOf(row)
    return id ? useCampaign().nameOf(id) : NOTHING
  },
  ...more,
})

export const numberColumn = <Row>(
  label: string,
  numberOf: (row: Row) => number,
  more?: Partial<Column<Row>>,
): Column<Row> => ({ label, figure: true, sortBy: numberOf, text: (row) => formatNumber(numberOf(row)), ...more })

/** Left out of a campaign that uses no coin. With `quietZero`, no money is a dash. */
export function moneyColumn<Row>(
  label: string,
  cpOf: (row: Row) => number,
  { quietZero, ...more }: Partial<Column<Row>> & { quietZero?: boolean } = {},
): Column<Row> | false {
  const campaign = useCampaign()
  const text = (row: Row) => (quietZero && cpOf(row) === 0 ? NOTHING : campaign.money(cpOf(row)))
  return campaign.usesCoin && numberColumn(label, cpOf, { text, ...more })
}

export const dateColumn = <Row>(
  label: string,
  dayOf: (row: Row) => Day | null,
  { none = NOTHING, ...more }: Partial<Column<Row>> & { none?: string } = {},
): Column<Row> => ({
  label,
  class: 'whitespace-nowrap',
  sortBy: dayOf,
  text(row) {
    const day = dayOf(row)
    return day === null ? none : useCampaign().calendar.format(day)
  },
  ...more,
})
