import type { PrintedDocument } from '../../host'
import { nameOfHandout, type Handout, type Press } from '../model/document'
import type { Production } from '../model/kind'
import { letterheadFor, type House, type Letterhead } from '../model/letterhead'
import { blockHtml } from './blocks'
import { COLOURS, crestHtml } from './crest'
import { cssString, html, Html } from '../model/html'
import { TYPE } from './type'

/** In millimetres. */
export const PAPERS = {
  a4: { name: 'A4', width: 210, height: 297 },
  letter: { name: 'Letter', width: 215.9, height: 279.4 },
} as const
export const STYLES = { parchment: 'Parchment', ink: 'Ink-saving' } as const

export interface Look {
  style: keyof typeof STYLES
  paper: keyof typeof PAPERS
  /** Whose name and crest head the page, in place of the likeliest. */
  house?: House | null
  /** The `@font-face` rules of Alegreya. */
  fonts: string
}

const MARGINS = { usual: { top: 16, side: 18, bottom: 19 }, narrow: { top: 11, side: 8, bottom: 12 } }
const GM_COPY = 'GM’s copy: not for players'
const LONG_TITLE = 44
const LONGEST_FOOTER = 70

const PALETTES = {
  parchment: {
    paper: '#f8f0dc',
    ink: '#2a1f16',
    faded: '#6a5842',
    rule: '#c4ab7c',
    hairline: '#ddcca6',
    wash: '#f1e4c4',
  },
  ink: { paper: '#fff', ink: '#000', faded: '#444', rule: '#888', hairline: '#bbb', wash: 'transparent' },
}

const hexagon = (fill: string, stroke: string) =>
  `url('data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 22"><path d="M10 .7 19.3 6v10L10 21.3.7 16V6z" fill="${fill}" stroke="${stroke}" stroke-width=".9"/></svg>`,
  )}')`

export function sizeOf({ landscape }: Pick<Handout, 'landscape'>, paper: Look['paper']) {
  const { width, height } = PAPERS[paper]
  return landscape ? { width: height, height: width } : { width, height }
}

function clipped(text: string) {
  const letters = [...text]
  return letters.length > LONGEST_FOOTER ? `${letters.slice(0, LONGEST_FOOTER).join('')}…` : text
}

/** Each handout has a named page, so that in a packet it keeps its own footer, colour and way up. */
function sheetCss(name: string, handout: Handout, { arms }: Letterhead, { style, paper }: Look): string {
  const { width, height } = sizeOf(handout, paper)
  const { top, side, bottom } = handout.layout === 'cards' ? MARGINS.narrow : MARGINS.usual
  const margins = `${top}mm ${side}mm ${bottom}mm`
  const footer = cssString(clipped(nameOfHandout(handout)))
  const isInk = style === 'ink'
  const accent = isInk ? '#000' : COLOURS[arms.tincture]
  return `
@page ${name} { size: ${width}mm ${height}mm; margin: ${margins};
  @bottom-left { content: ${footer} } }
#${name} .page-footer::before { content: ${footer} }
#${name} { page: ${name}; --width: ${width}mm; --height: ${height}mm; --accent: ${accent};
  --margins: ${margins}; --gutter: ${2 * side}mm; --area-height: ${height - top - bottom - 1}mm; --fill: ${isInk ? '#999' : accent};
  --hexagon: ${hexagon(isInk ? 'none' : accent, accent)}; --on-die: ${isInk ? accent : '#fff8e6'} }`
}

function paperCss({ style }: Look, gmCopy: boolean): string {
  const palette = PALETTES[style]
  const small = `font: italic 9pt Alegreya, serif; color: ${palette.faded}`
  return `
:root { ${Object.entries(palette)
    .map(([name, colour]) => `--${name}: ${colour}`)
    .join('; ')} }
@page { background: ${palette.paper};
  @bottom-left { ${small} }
  @bottom-right { ${small}; white-space: nowrap; content: 'Page ' counter(page) ' of ' counter(pages) }
  ${gmCopy ? `@top-center { font: 700 10pt Alegreya, serif; color: #a8201a; content: ${cssString(GM_COPY)} }` : ''} }
:root { --next-page: page }
/* A break that cannot be measured on a screen is not made on paper. */
@supports not (break-after: column) { :root { --next-page: auto } }
article + article { break-before: page }
.page-footer { ${small} }
.watermark { position: fixed; inset: 40% 0 auto; text-align: center; font-size: 80pt; font-weight: 700; rotate: -30deg;
  color: #a8201a14; pointer-events: none }
/* On a screen each page is a column, which a browser breaks just as it does a page. */
@media screen {
  :root { --next-page: column }
  html { overflow: hidden }
  article { width: var(--width); height: var(--height); padding: var(--margins); columns: 1; column-fill: auto; column-gap: var(--gutter) }
  .page { position: relative; width: fit-content; margin: 0 auto; overflow: hidden; background: var(--paper); outline: 1px solid var(--rule); outline-offset: -1px }
  .page + .page { margin-top: 6mm }
  .page::after { content: attr(data-label); position: absolute; inset: auto 18mm 6mm auto; ${small} }
  .watermark { top: 100mm }
  ${gmCopy ? `.page::before { content: ${cssString(GM_COPY)}; position: absolute; inset: 4mm 0 auto; text-align: center; font-weight: 700; color: #a8201a }` : ''}
}`
}

/** For pages whose footers are elements. Nothing prints in a margin, so the margins become padding that repeats on each page. */
export const OWN_FOOTERS = `
@page { margin: 0 !important }
html { background: var(--paper) }
article { position: relative; padding: var(--margins); box-decoration-break: clone }
.page-footer { position: absolute; inset: calc((var(--page) + 1) * var(--height) - 10mm) calc(var(--gutter) / 2) auto;
  display: flex; justify-content: space-between; gap: 5mm; white-space: nowrap }`

/** The label is inside the heading, so that bookmarks tell one player's papers apart. */
const masthead = ({ label, title, subtitle }: Handout, { letterhead, crest, words }: Press) =>
  html`<header class="masthead">
    ${crest}
    <div>
      <p class="house">
        ${letterhead.name !== title && html`<span>${letterhead.name}</span>`} <i>${letterhead.arms.motto}</i>
      </p>
      <h1 class="${title.length > LONG_TITLE && 'long'}">
        ${title}${label !== title && html`&nbsp;<span class="label">${label}</span>`}
      </h1>
      ${subtitle && html`<p class="subtitle">${words(subtitle)}</p>`}
    </div>
  </header>`

/** One whole document, for the preview and the PDF alike. Each handout begins a page. */
export function printed({ reader, handouts, title }: Production, look: Look): PrintedDocument {
  const sheets = handouts.map((handout, index) => {
    const id = `sheet-${index}`
    const letterhead = letterheadFor(reader.state, handout.about, look.house)
    const crest = crestHtml(letterhead.arms, letterhead.name, look.style === 'ink')
    const press = { letterhead, crest, words: reader.words }
    const isHeaded = handout.layout !== 'bare' && handout.layout !== 'cards'
    return {
      css: sheetCss(id, handout, letterhead, look),
      article: html`<article id="${id}" class="${handout.layout}">
        ${isHeaded && masthead(handout, press)}${handout.blocks.map((block) => blockHtml(block, press))}
      </article>`,
    }
  })
  const own = new Set(handouts.map(({ css }) => css))
  const rules = [look.fonts, TYPE, paperCss(look, reader.gmCopy), ...own, ...sheets.map(({ css }) => css)]
  const name = reader.gmCopy ? `GM’s copy – ${title}` : title
  // Browsers that print no page margins still repeat the watermark.
  const watermark = reader.gmCopy && html`<div class="watermark" aria-hidden="true">GM’s copy</div>`
  const head = html`<meta charset="utf-8" /><title>${name}</title>${new Html(`<style>${rules.join('\n')}</style>`)}`
  const body = html`${sheets.map(({ article }) => article)}${watermark}`
  return { name, html: `<!doctype html><html lang="en"><head>${head.markup}</head><body>${body.markup}</body></html>` }
}
