import { memoize, once } from 'es-toolkit'
import MiniSearch from 'minisearch'

type Search<Entry> = (text: string) => Entry[]

const plain = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .replaceAll('armour', 'armor')
/** A text's words as searches compare them: in lower case, without accents. */
export const searchWords = (text: string) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? []
const joinedWords = (text: string) => searchWords(text).join('')

/** A search for names that hold every typed word. It builds no index, so it suits many thousands of records. */
export function literalSearch<Entry extends { name: string }>(entries: readonly Entry[]): Search<Entry> {
  const keyOf = memoize(joinedWords)
  return (text) => {
    const words = searchWords(text)
    if (words.length === 0) return [...entries]
    const joined = words.join('')
    return entries
      .filter(({ name }) => words.every((word) => keyOf(name).includes(word)))
      .map((entry) => ({ entry, rank: (keyOf(entry.name).startsWith(joined) ? 0 : 1000) + entry.name.length }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ entry }) => entry)
  }
}

/**
 * A search by name that forgives typos and spacing: “long swrod” finds the longsword. Best matches come first.
 * With `orPart`, a text that matches nothing finds the names that share a word with it.
 */
export function forgivingSearch<Entry extends { name: string }>(
  entries: readonly Entry[],
  { orPart = false } = {},
): Search<Entry> {
  const literal = literalSearch(entries)
  const index = once(() => {
    const fresh = new MiniSearch({ fields: ['name', 'joined'], tokenize: searchWords })
    fresh.addAll(entries.map(({ name }, id) => ({ id, name, joined: joinedWords(name) })))
    return fresh
  })
  const fuzzy = (word: string) => (word.length < 4 ? 0 : word.length < 5 ? 1 : 2)
  return (text) => {
    const words = searchWords(text)
    if (words.length === 0) return [...entries]
    const close = index().search(
      { combineWith: 'OR', queries: [{ combineWith: 'AND', queries: words }, words.join('')] },
      { prefix: true, fuzzy },
    )
    const found = [...literal(text), ...close.map(({ id }) => entries[id]!)]
    const held = () => index().search(words.filter(({ length }) => length > 3).join(' '))
    return found.length > 0 || !orPart ? [...new Set(found)] : held().map(({ id }) => entries[id]!)
  }
}
