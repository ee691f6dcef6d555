import { range } from 'es-toolkit'
import type { Arms, Emblem, Tincture } from '../../campaign/records'
import { html, type Html } from '../model/html'

export const COLOURS: Record<Tincture, string> = {
  red: '#842a1e',
  blue: '#27486b',
  green: '#2f5636',
  purple: '#573062',
  black: '#2e2a27',
}

const turned = (count: number, shape: Html) =>
  range(count).map((step) => html`<g transform="rotate(${(360 / count) * step} 50 52)">${shape}</g>`)

const hammer = (angle: number) =>
  html`<path transform="rotate(${angle} 50 54)" d="M47.8 36h4.4v46h-4.4zM38 24h21l4 5.5-4 5.5H38z" />`

const CHARGES: Record<Emblem, (name: string) => Html> = {
  anvil: () =>
    html`<path
      transform="translate(-5 -3) scale(.215)"
      d="M122 236h78v-12h180v30c-46 6-70 22-70 44 0 16 12 26 36 32v26h-52c-4-12-14-16-28-16s-24 4-28 16h-52v-26c24-6 38-16 38-32 0-12-8-18-24-20-38-4-64-16-78-42zM262 114c5 32 14 41 42 46-28 5-37 14-42 46-5-32-14-41-42-46 28-5 37-14 42-46z"
    />`,
  hammers: () => html`${hammer(42)}${hammer(-42)}`,
  flask: () =>
    html`<path
      fill-rule="evenodd"
      d="M41 24h18v4h-3v15a20 20 0 1 1-12 0V28h-3zM35 58h30a15.5 15.5 0 0 0-12.5-12V29h-5v17A15.5 15.5 0 0 0 35 58z"
    />`,
  cog: () =>
    html`${turned(10, html`<path d="M47 26h6l2 9H45z" />`)}<path
        fill-rule="evenodd"
        d="M50 32a20 20 0 1 0 .01 0zM50 43a9 9 0 1 0 .01 0z"
      />`,
  key: () =>
    html`<path
      fill-rule="evenodd"
      d="M50 21a13 13 0 0 0-3 25.6V88h6v-3h12v-5h-6v-4h6v-5H53V46.6A13 13 0 0 0 50 21zM50 27a7 7 0 1 1-.01 0z"
    />`,
  tower: () =>
    html`<path
      fill-rule="evenodd"
      d="M32 26h8v6h6v-6h8v6h6v-6h8v13l-5 5 2 30h4v6H55V69a5 5 0 0 0-10 0v11H31v-6h4l2-30-5-5zM48 45h4v11h-4z"
    />`,
  star: () => html`${turned(4, html`<path d="M50 21l6 31H44z" /><path d="M66 36 54 56l-8-8z" />`)}`,
  initial: (name) =>
    html`<text x="50" y="71" font-size="56" font-weight="700" text-anchor="middle">${initialOf(name)}</text>`,
}

const initialOf = (name: string) => /[\p{L}\p{N}]/u.exec(name.replace(/^the\s+/i, ''))?.[0].toUpperCase() ?? ''

/** A shield in the guild's colour, or in outline to save ink. */
export function crestHtml({ emblem, tincture, picture }: Arms, name: string, outline = false): Html {
  if (picture) return html`<img class="crest" src="${picture}" alt="" />`
  const [field, metal] = outline ? ['none', '#222'] : [COLOURS[tincture], '#efd596']
  return html`<svg xmlns="http://www.w3.org/2000/svg" class="crest" viewBox="0 0 100 116" aria-hidden="true">
    <path
      d="M50 2C37 9 21 11 5 10v44c0 28 19 48 45 60 26-12 45-32 45-60V10C79 11 63 9 50 2z"
      fill="${field}"
      stroke="${outline ? metal : field}"
      stroke-width="2"
    />
    <path
      d="M50 8C38 14 24 15.5 10 15.2V54c0 25 16.5 43 40 54.4C73.5 97 90 79 90 54V15.2C76 15.5 62 14 50 8z"
      fill="none"
      stroke="${metal}"
      stroke-width="${outline ? 0.6 : 1.3}"
    />
    <g fill="${metal}">${CHARGES[emblem](name)}</g>
  </svg>`
}

/** For an image outside a handout. */
export const crestUrl = (arms: Arms, name: string) =>
  arms.picture ?? `data:image/svg+xml,${encodeURIComponent(crestHtml(arms, name).markup)}`
