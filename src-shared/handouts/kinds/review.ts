import { maxBy, minBy, sumBy } from 'es-toolkit'
import { thinned, type BalanceOn } from '../../campaign/accounts'
import { usesCoin } from '../../campaign/records'
import type { Day } from '../../core/calendar'
import type { Cp } from '../../core/money'
import { dated, money, named, say } from '../../core/phrase'
import { formatNumber } from '../../core/words'
import { drawing, list, paragraph, section, table, type Block } from '../model/document'
import { html } from '../model/html'
import type { HandoutKind } from '../model/kind'
import { purseFigures } from '../parts/purse'
import { PROFIT_NOTE, reviewOf, type CrafterYear } from '../parts/review'
import { dateOf, spanText } from '../parts/span'
import { optionsWith } from '../parts/subjects'
import { causesTable } from './treasury'

const [WIDTH, HEIGHT] = [600, 120]

function curve(all: BalanceOn[]): Block[] {
  if (all.length < 2) return []
  const balances = thinned(all, WIDTH)
  const [first, last] = [balances[0]!, balances.at(-1)!]
  const [low, high] = [minBy(balances, ({ cp }) => cp)!, maxBy(balances, ({ cp }) => cp)!]
  const [bottom, top] = [Math.min(0, low.cp), Math.max(1, high.cp)]
  const x = (day: Day) => ((WIDTH * (day - first.day)) / (last.day - first.day)).toFixed(1)
  const y = (cp: Cp) => ((HEIGHT * (top - cp)) / (top - bottom)).toFixed(1)
  const path = `M0 ${y(first.cp)}${balances.map(({ day, cp }) => `H${x(day)}V${y(cp)}`).join('')}`
  const extremes = paragraph(
    say`Lowest: ${money(low.cp)}, at the close of ${dated(low.day)}. Highest: ${money(high.cp)}, at the close of ${dated(high.day)}.`,
    'quiet',
  )
  const chart = drawing(
    ({ words }) =>
      html`<div class="curve">
        <svg viewBox="-1 -1 ${WIDTH + 2} ${HEIGHT + 2}" role="img" aria-label="The treasury’s balance, day by day">
          <path d="${path}V${y(0)}H0Z" class="area" />
          <path d="${path}" class="line" />
        </svg>
        <div><span>${words(dated(first.day))}</span><span>${words(dated(last.day))}</span></div>
      </div>`,
  )
  return [chart, extremes]
}

const CSS = `.curve { break-inside: avoid; margin: 2mm 0 }
.curve svg { display: block; width: 100% }
.curve .area { fill: var(--fill); opacity: 0.18 }
.curve .line { fill: none; stroke: var(--accent); stroke-width: 1.5 }
.curve div { display: flex; justify-content: space-between; font-size: 0.85em }`

function craftersTable(crafters: CrafterYear[]): Block[] {
  if (crafters.length === 0) return []
  const cells = (rows: CrafterYear[]) => [
    formatNumber(sumBy(rows, ({ pieces }) => pieces)),
    ...(['takenCp', 'costCp', 'profitCp'] as const).map((key) => money(sumBy(rows, (row) => row[key]))),
  ]
  const figures = ['Pieces', 'Revenue', 'Costs', 'Profit'].map((label) => ({ label, kind: 'figure' as const }))
  return [
    ...table(
      [{ label: 'Crafter' }, ...figures],
      crafters.map((row) => [named(row.id), ...cells([row])]),
      ['Total', ...cells(crafters)],
    ),
    paragraph(PROFIT_NOTE, 'quiet'),
  ]
}

export const review: HandoutKind = {
  id: 'review',
  name: 'Year in review',
  group: 'For the table',
  summary: 'A guild’s income and costs, its treasury’s curve, each crafter’s output, and promotions.',
  subject: {
    label: 'Guild',
    options: ({ guilds }, chosen) => optionsWith(Object.values(guilds), chosen),
    none: 'Add a guild first.',
  },
  takesSpan: true,
  when: usesCoin,

  async make(reader, { subject: id, span }) {
    const { statement, balances, crafters, promotions, toLookAt } = await reviewOf(
      reader,
      id,
      span,
      await reader.profitBook(),
    )
    const risen = promotions.map((fact) => [dateOf(fact), fact.text])
    return {
      label: 'Year in review',
      title: reader.state.guilds[id]!.name,
      subtitle: spanText(reader, span),
      about: id,
      css: CSS,
      blocks: [
        ...purseFigures(statement),
        ...section('The treasury', curve(balances)),
        ...section('Income and costs', causesTable(reader.state, statement)),
        ...section('Crafters', craftersTable(crafters)),
        ...section('Promotions', table([{ label: 'Date', kind: 'date' }, { label: 'What' }], risen)),
        ...section('What to look at', list(toLookAt)),
      ],
    }
  },
}
