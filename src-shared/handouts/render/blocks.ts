import type { Roll } from '../../core/dice'
import type { Phrase } from '../../core/phrase'
import { entryOf, type Block, type Cell, type Press } from '../model/document'
import { html, pageNumber, type Html } from '../model/html'

export type Words = (phrase: Phrase) => string

/** A pool of more dice than this is left to the workings. */
const MOST_DICE = 6

const dieHtml = ({ die, sides }: Roll) => html`<span class="die ${sides === 20 ? 'twenty' : ''}">${die}</span> `

function cellHtml(cell: Cell, words: Words): Html {
  const { text, details = [], dice = [], strong, share, secret, pageOf } = entryOf(cell)
  if (pageOf !== undefined) return pageNumber(`sheet-${pageOf}`)
  const lines = [
    html`<div class="words ${strong ? 'strong' : ''}">${words(text)}</div>`,
    secret && html`<div class="mark">GM only</div>`,
    share !== undefined && html`<div class="bar"><i style="width: ${Math.round(share * 100)}%"></i></div>`,
    details.map((detail) => html`<div class="words detail">${words(detail)}</div>`),
  ]
  return dice.length > 0 && dice.length <= MOST_DICE
    ? html`<div class="rolled">
        <div class="dice">${dice.map(dieHtml)}</div>
        <div>${lines}</div>
      </div>`
    : html`${lines}`
}

function tableHtml({ columns, rows, total }: Block & { kind: 'table' }, words: Words): Html {
  const isRepeat = (cell: Cell, above?: Cell) => above && words(entryOf(cell).text) === words(entryOf(above).text)
  // Only such a cell may be narrower than its longest word.
  const hasLongWord = (cell: Cell) => {
    const { text, details = [] } = entryOf(cell)
    return [text, ...details].some((line) => /\S{18}/.test(words(line)))
  }
  const cells = (row: readonly Cell[], above?: readonly Cell[]) =>
    columns.map(({ kind }, index) => {
      const cell = row[index] ?? ''
      return html`<td class="${kind} ${hasLongWord(cell) && 'unbroken'}">
        ${!(kind === 'date' && isRepeat(cell, above?.[index])) && cellHtml(cell, words)}
      </td>`
    })
  return html`<table>
    <thead>
      <tr>
        ${columns.map(({ label, kind }) => html`<th class="${kind}">${label}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row, index) =>
          html`<tr>
            ${cells(row, rows[index - 1])}
          </tr>`,
      )}
      ${
        total &&
        html`<tr class="total">
          ${cells(total)}
        </tr>`
      }
    </tbody>
  </table>`
}

export function blockHtml(block: Block, press: Press): Html {
  const { words } = press
  switch (block.kind) {
    case 'heading': {
      const title = block.level === 2 ? html`<h2>${words(block.text)}</h2>` : html`<h3>${words(block.text)}</h3>`
      return html`<div class="heading level-${block.level}">
        ${title}${block.aside && html`<span>${words(block.aside)}</span>`}
      </div>`
    }
    case 'text':
      return html`<p class="words ${block.tone}">${words(block.text)}</p>`
    case 'figures':
      return html`<dl class="figures">
        ${block.figures.map(
          ({ label, value }) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${words(value)}</dd>
            </div>`,
        )}
      </dl>`
    case 'list':
      return html`<ul>
        ${block.items.map((item) => html`<li>${cellHtml(item, words)}</li>`)}
      </ul>`
    case 'table':
      return tableHtml(block, words)
    case 'drawing':
      return block.draw(press)
  }
}
