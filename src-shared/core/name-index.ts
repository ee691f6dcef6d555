import { once, uniq } from 'es-toolkit'
import SearchableMap from 'minisearch/SearchableMap'

const SPELLINGS = new Map(
  Object.entries({
    armour: 'armor',
    colour: 'color',
    defence: 'defense',
    grey: 'gray',
    jeweller: 'jeweler',
    knive: 'knife',
    marvellous: 'marvelous',
    mithril: 'mithral',
    philtre: 'philter',
    stave: 'staff',
    thieve: 'thief',
    traveller: 'traveler',
  }),
)
const FILLERS = new Set(['a', 'an', 'of', 'the'])
const BONUSES = ['one', 'two', 'three', 'four', 'five']
const MOST_WORDS = 12

/** It need not be good English, only the same for a word and its plural. */
const singular = (word: string) =>
  word.length < 4 || !word.endsWith('s')
    ? word
    : word
        .replace(/(?<=[^aeiou]{2})ies$/, 'y')
        .replace(/(?<=ss|ch|sh|[^a]x)es$/, '')
        .replace(/(?<![su])s$/, '')

/** The words that tell one name from another, with any bonus last: “+1 Longswords” gives `longsword`, `+1`. */
export function nameWords(name: string): string[] {
  const words = name
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .replace(/(?:\bplus |\+ ?)(\d+|one|two|three|four|five)\b/g, (_, n: string) => ` +${BONUSES.indexOf(n) + 1 || n} `)
    .match(/\+\d+|[\p{L}\p{N}]+/gu)
    ?.filter((word) => !FILLERS.has(word))
    .map(singular)
    .map((word) => SPELLINGS.get(word) ?? word)
  return (words ?? []).sort((a, b) => Number(a[0] === '+') - Number(b[0] === '+'))
}

/** Equal for names that differ only in case, spelling, spacing, punctuation, plurals or the place of a bonus. */
export const nameKey = (name: string) => nameWords(name).join('')

const anyOrder = (words: string[]) => words.toSorted().join(' ')
const COST = { start: 1, within: 2, typo: 2, missing: 20, unasked: 0.4 }

export interface NameIndex<Entry> {
  /** The entries that the text names, by the strictest reading that finds any. */
  named(text: string): Entry[]
  /** The entries that the text may mean, best first: it may be unfinished or mistyped. */
  near(text: string, most: number): Entry[]
}

/** Looks entries up by their names, of which the first is an entry's own. */
export function nameIndex<Entry>(entries: readonly Entry[], namesOf: (entry: Entry) => string[]): NameIndex<Entry> {
  const rows = entries.flatMap((entry) =>
    namesOf(entry).map((name, place) => ({ entry, name, own: place === 0, words: nameWords(name) })),
  )
  const readings = [
    (name: string) => name.trim().toLowerCase(),
    (_: string, words: string[]) => words.join(''),
    (_: string, words: string[]) => anyOrder(words),
  ].map((keyOf) => ({ keyOf, known: new Map<string, typeof rows>() }))
  const rowsByWord = new Map<string, number[]>()
  const add = <T>(map: Map<string, T[]>, key: string, value: T) => map.get(key)?.push(value) ?? map.set(key, [value])
  for (const [place, row] of rows.entries()) {
    for (const { keyOf, known } of readings) add(known, keyOf(row.name, row.words), row)
    for (const word of row.words) add(rowsByWord, word, place)
  }
  const vocabulary = once(() => SearchableMap.from(rowsByWord) as SearchableMap<number[]>)

  /** For each row, how far its closest word is from the typed one. */
  function costsOf(typed: string) {
    const costs = new Float32Array(rows.length).fill(COST.missing)
    const offer = (places: number[], cost: number) => places.forEach((at) => (costs[at] = Math.min(costs[at]!, cost)))
    for (const [word, places] of rowsByWord) {
      if (word.startsWith(typed)) offer(places, word === typed ? 0 : COST.start)
      else if (typed.length > 2 && word.includes(typed)) offer(places, COST.within)
    }
    if (typed.length > 3)
      for (const [places, edits] of vocabulary()
        .fuzzyGet(typed, typed.length > 4 ? 2 : 1)
        .values())
        offer(places, COST.typo + edits)
    return costs
  }

  return {
    named(text) {
      const words = nameWords(text)
      const found = readings.map(({ keyOf, known }) => known.get(keyOf(text, words))).find(Boolean) ?? []
      const own = found.filter((row) => row.own)
      return uniq([...own, ...found].map(({ entry }) => entry))
    },
    near(text, most) {
      const words = nameWords(text).slice(0, MOST_WORDS)
      if (words.length === 0) return []
      const apart = words.map(costsOf)
      // “long swrod” is two words where the name has one.
      const joined = words.slice(1).map((word, at) => apart.toSpliced(at, 2, costsOf(words[at] + word)))
      const telling = apart.filter((_, at) => words[at]!.length > 3)
      const readings = [apart, ...joined]
      const whole: [place: number, cost: number][] = []
      const partial: typeof whole = []
      for (let place = 0; place < rows.length; place++) {
        const { name, words: own } = rows[place]!
        let cost = Infinity
        for (const reading of readings) {
          let total = COST.unasked * Math.max(0, own.length - reading.length) + name.length / 1000
          for (const costs of reading) total += costs[place]!
          cost = Math.min(cost, total)
        }
        if (cost < COST.missing) whole.push([place, cost])
        else if (whole.length === 0 && telling.some((costs) => costs[place]! <= COST.start)) partial.push([place, cost])
      }
      const ranked = (whole.length > 0 ? whole : partial).sort((a, b) => a[1] - b[1])
      return uniq(ranked.map(([place]) => rows[place]!.entry)).slice(0, most)
    },
  }
}
