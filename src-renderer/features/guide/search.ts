import { once } from 'es-toolkit'
import MiniSearch from 'minisearch'
import { literalSearch, searchWords } from '@shared/core/search'
import { SECTIONS, type Section } from './manual'

/** By headings alone, which is quick enough for each key typed in the palette. */
export const searchHeadings = literalSearch(SECTIONS)

const index = once(() => {
  const fresh = new MiniSearch({ fields: ['name', 'pageTitle', 'markdown'], tokenize: searchWords })
  fresh.addAll(SECTIONS.map((section, id) => ({ ...section, id })))
  return fresh
})

/** The sections that hold every typed word, the best first. */
export const searchGuide = (text: string): Section[] =>
  index()
    .search(text, { combineWith: 'AND', prefix: true, fuzzy: 0.15, boost: { name: 4, pageTitle: 2 } })
    .map(({ id }) => SECTIONS[id]!)
