import { sumBy } from 'es-toolkit'

// The everyday words of an order: numbers, spans of time, and what players say around the thing that they want.

/** One regular expression from a list of words or patterns that are set apart by commas. */
export const anyOf = (list: string) => `(?:${list.trim().split(/,\s+/).join('|')})`

const UNITS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const GROUPS = new Map(Object.entries({ couple: 2, pair: 2, dozen: 12, hundred: 100 }))

const SMALL = `(?:(?:${TENS.join('|')})(?:[ -](?:${UNITS.slice(0, 9).join('|')}))?|${UNITS.join('|')})`
const GROUP = `(?:half[ -](?:a[ -])?|an? half[ -]|an? |${SMALL} |\\d+ )?(?:${[...GROUPS.keys()].join('|')})`

/** The pattern of a number, in digits or words. */
export const NUMBER = `(?:${GROUP}\\b|${SMALL}\\b|\\d{1,3}(?:,\\d{3})+|\\d+)`

/** The value of what `NUMBER` matched. “A” is one. */
export function numberIn(text: string): number {
  const words = text.toLowerCase().replaceAll(',', '').split(/[ -]/)
  const valueOf = (word: string) =>
    TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : UNITS.indexOf(word) + 1 || Number(word) || 0
  const group = GROUPS.get(words.at(-1)!)
  const count = words.includes('half') ? 0.5 : sumBy(words, valueOf)
  return Math.ceil((count || (group || /^an?$/i.test(text) ? 1 : 0)) * (group ?? 1))
}

export const DAYS_IN = new Map(Object.entries({ day: 1, week: 7, wk: 7, tenday: 10, fortnight: 14, month: 30 }))

/** What is said before the order itself. */
const OPENER = anyOf(`ok(?:ay)?, so, well, hm+, u[mh]+, hi, hey, hello, (?:al)?right, oh, yes, yeah, sure, sorry, also,
  and, first, next, finally, just, only, maybe, probably, actually, really, please, scratch that, think, guess, reckon,
  (?:i|we|s?he|they)(?:'?(?:ll|d|m|re|s))?, my (?:character|guy|pc), will, would, shall, should, can, could, may, might,
  am, is, are, be, like, love, wants?, needs?, wanna, gonna, going, go(?:es)?, out, off, plan(?:s|ning)?, hop(?:es?|ing),
  tr(?:y|ies|ying), to, let'?s, let me, put me down for, how about, what about, time, spend(?:s|ing)?, do(?:es|ing)?,
  start(?:s|ing)?, gimme, give me, get(?:ting)?, hit(?:ting)?, that, a bit of, some more, more, myself, me`)
const MAKING =
  anyOf(`mak(?:es?|ing), craft(?:s|ing)?, forg(?:es?|ing), brew(?:s|ing)?, scrib(?:es?|ing), writ(?:es?|ing),
  cop(?:y|ies|ying), build(?:s|ing)?, creat(?:es?|ing), enchant(?:s|ing)?, fletch(?:es|ing)?, sew(?:s|ing)?,
  carv(?:es?|ing), mix(?:es|ing)?, cook(?:s|ing)?, whip(?:s|ping)?, knock(?:s|ing)?, work(?:s|ing)? on`)
const MEASURE = anyOf('suit, set, vial, flask, bottle, dose, pot, piece, copy, copie')

/** What is said after it. */
const CLOSER =
  anyOf(`please, pl[sz], thanks?(?: you)?, thx, ty, cheers, lol, haha+, obviously, of course, made, done, again, too, as well, instead,
  (?:for )?this (?:time|downtime), for now, i (?:think|guess), first, next, afterwards?, after(?: that)?, myself, for me,
  for (?:my|her|him|them)self, if (?:that'?s|that is|it'?s) (?:ok(?:ay)?|al(?:l )?right|fine|cool|allowed),
  if possible, if (?:i|we|s?he|they) (?:can|may)(?: afford (?:it|them|that))?, if (?:there'?s|there is|i have) time`)

const OPENING = new RegExp(`^${OPENER}(?![\\p{L}'])[\\s,.…:!]*`, 'iu')
const VERB = new RegExp(`^${MAKING}(?: up| out|:)?\\s+`, 'i')
const FILLING = new RegExp(`^(?:(?:an? )?${MEASURE}s? of|(?:an? )?new|of|my|her|his|their)\\s+`, 'i')
const CLOSING = new RegExp(`(?:[\\s,]+${CLOSER}|[\\s,.…!?;:-])$`, 'i')

/** Without the marks of chat: bold, quotes, emoji and doubled spaces. */
export const plainText = (text: string) =>
  text
    .replace(/[’‘]/g, "'")
    .replace(
      /[*_`~"“”]|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Cf}|\uFE0F|(?<=\s):(?:[a-z_]+:|-?[)DP](?!\S))/gu,
      '',
    )
    .replace(/\s+/g, ' ')
    .trim()

export function withoutCloser(text: string): string {
  const shorter = text.replace(CLOSING, '')
  return shorter === text ? text : withoutCloser(shorter)
}

/** Each of these gives the text without its first words, if they are of that sort. */
const after = (start: RegExp) => (text: string) => (start.test(text) ? text.replace(start, '') : null)
export const afterOpener = after(OPENING)
export const afterMakingVerb = after(VERB)
export const afterFilling = after(FILLING)

export function withoutOpeners(text: string): string {
  const shorter = afterOpener(text)
  return shorter ? withoutOpeners(shorter) : text
}

/** Whether one word is another with one letter wrong, missing, added or swapped. Short words are too often both real. */
export function isSlipOf(typed: string, word: string): boolean {
  if (Math.max(typed.length, word.length) < 5 || typed[0] !== word[0] || /\d/.test(typed + word)) return false
  const at = [...typed].findIndex((letter, place) => letter !== word[place])
  if (at < 0) return word.length - typed.length === 1
  const [a, b] = [typed.slice(at), word.slice(at)]
  return [a.slice(1), a].includes(b.slice(1)) || a.slice(1) === b || `${a[1]}${a[0]}${a.slice(2)}` === b
}

/** “Some plate armour” is one, but “some daggers” could be any number. */
export const isPlural = (text: string) => /[^'s]s\b/i.test(text)
