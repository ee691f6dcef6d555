import { nameKey, nameWords } from '../../core/name-index'
import { namesOfEntry } from '../catalog/other-names'
import type { WorkMatch } from '../catalog/search'
import { optionsNamed } from './kinds-of-work'
import type { Listener, Meaning } from './read-order'
import { isSlipOf } from './wording'

// Finds the item that some words name, in the forms that the catalog's own search does not take.

const GRADES = new Map(Object.entries({ l: 'light', m: 'moderate', s: 'serious', c: 'critical' }))

/** Short forms that tables use. */
export const spelledOut = (text: string) =>
  text
    .replace(/\bc([lmsc])w\b/gi, (_, grade: string) => `cure ${GRADES.get(grade.toLowerCase())} wounds`)
    .replace(/\bpots\b|(?<=\w )pot$/gi, 'potion')

export function namedExactly({ search, prefer }: Listener, text: string): WorkMatch | undefined {
  const find = (name: string) => search(name, { prefer, onlyExact: true }).at(0)
  return find(text) ?? (spelledOut(text) === text ? undefined : find(spelledOut(text)))
}

/** “Adamantine longsword”: the first words name one of the order's options. */
export function namedWithOption(listener: Listener, text: string): Meaning | undefined {
  const words = text.replace(/^an? /i, '').split(' ')
  const makers = [listener.prefer, ...listener.offers.filter(({ activity }) => activity.purpose === 'make')]
  for (const [taken, prefer] of [1, 2].flatMap((taken) => makers.map((maker) => [taken, maker] as const))) {
    const match = namedExactly({ ...listener, prefer }, words.slice(taken).join(' '))
    const said = words.slice(0, taken).join(' ')
    const options = match?.entry ? optionsNamed(listener.state, listener.crafter, match.offer, said) : []
    const option = options.find(({ key, label }) => !(key in match!.filled) && nameKey(label) === nameKey(said))
    if (option)
      return {
        offer: match!.offer,
        order: { ...match!.order, [option.key]: option.value },
        chosen: `“${option.label}”`,
      }
  }
  return undefined
}

/** The one item whose name the text is, but for a slip of the finger in some of its words. */
export function namedWithSlip(text: string, near: WorkMatch[]): WorkMatch | undefined {
  const fits = (typed: string[], name: string[]) =>
    typed.length === name.length &&
    typed.every((word) => name.some((each) => each === word || isSlipOf(word, each))) &&
    name.every((each) => typed.some((word) => each === word || isSlipOf(word, each)))
  const typed = nameWords(text)
  const found = near.filter(({ entry, filled }) => {
    const own = typed.filter((word) => filled[word] !== true)
    return (
      entry && namesOfEntry(entry).some((name) => fits(own, nameWords(name)) || isSlipOf(own.join(''), nameKey(name)))
    )
  })
  return found.length === 1 ? found[0] : undefined
}
