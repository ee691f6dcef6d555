import { escape } from 'es-toolkit'

/** Markup that is safe to print. Text becomes it only through `html`, which escapes. */
export class Html {
  constructor(readonly markup: string) {}
}

type Value = Html | string | number | false | null | undefined | readonly Value[]

function markupOf(value: Value): string {
  if (value instanceof Html) return value.markup
  if (Array.isArray(value)) return value.map(markupOf).join('')
  return value === false || value == null ? '' : escape(String(value))
}

export const html = (texts: TemplateStringsArray, ...values: Value[]) =>
  new Html(texts.map((text, index) => text + markupOf(values[index])).join(''))

/** Text as a CSS string that can close neither itself nor its style element. */
export const cssString = (text: string) =>
  `"${text.replace(/[^\p{L}\p{N} ]/gu, (letter) => `\\${letter.codePointAt(0)!.toString(16)} `)}"`

/** The number of the page that an element falls on. It is filled in once the pages have been laid out. */
export const pageNumber = (id: string) => html`<span class="page-number" data-page-of="${id}"></span>`
