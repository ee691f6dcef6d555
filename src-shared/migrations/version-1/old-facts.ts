import type { Old } from './old-shapes'

const partsOf = (phrase: string | Old[]): (string | Old)[] => (typeof phrase === 'string' ? [phrase] : phrase)

/** A phrase without its amounts, names and dates. */
export const wordsOf = (phrase: string | Old[]) =>
  partsOf(phrase)
    .filter((part) => typeof part === 'string')
    .join('')

/** The amounts of money in a phrase. */
export const amountsIn = (phrase: string | Old[]): number[] =>
  partsOf(phrase).flatMap((part) => (typeof part === 'string' ? [] : (part.cp ?? [])))

/** The first id of a kind of record, which the letters before its number show. */
export const idAmong = (ids: string[] | undefined, prefix: string) =>
  ids?.find((id) => id.replace(/\d+$/, '') === prefix)

/** Whether a payment or an item came of a project, an action at the table or a rule system's own doing. */
export const isWork = ({ who, subject }: Old) => who !== undefined || subject !== undefined
