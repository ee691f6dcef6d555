import { z } from 'zod'
import type { Calendar, Day } from './calendar'
import { formatMoney, type Coin, type Cp } from './money'
import { formatNumber } from './words'
import { DAYS_IN_WORK_WEEK, formatWork, type Seconds } from './work-time'

const partSchema = z.union([
  z.string(),
  z.strictObject({ cp: z.number(), usualCp: z.int().optional() }),
  z.strictObject({ named: z.string() }),
  z.strictObject({ day: z.int() }),
  z.strictObject({ work: z.number() }),
])
type Part = z.infer<typeof partSchema>

/** Words that leave money, names and dates open, so that new coins, a new name or a new calendar reach old entries. */
export type Phrase = string | Part[]
export const phraseSchema: z.ZodType<Phrase, Phrase> = z.union([z.string(), z.array(partSchema)])

export const money = (cp: Cp, usualCp?: Cp): Phrase => [usualCp ? { cp, usualCp } : { cp }]
export const named = (id: string): Phrase => [{ named: id }]
/** A length of work. It is told in weeks only where the calendar's week is as long as the rules'. */
export const workTime = (work: Seconds): Phrase => [{ work }]
export const dated = (day: Day): Phrase => [{ day }]

/** Runs of text become one part. The ledger keeps very many phrases, and `join` and `slice` leave no slack in them. */
function simplest(pieces: Part[]): Phrase {
  if (pieces.every((piece) => typeof piece === 'string')) return pieces.join('') || []
  const parts: Part[] = []
  for (const piece of pieces) {
    const last = parts[parts.length - 1]
    if (typeof piece === 'string' && typeof last === 'string') parts[parts.length - 1] = last + piece
    else if (piece !== '') parts.push(piece)
  }
  return parts.slice()
}

function append(pieces: Part[], phrase: Phrase) {
  if (typeof phrase === 'string') pieces.push(phrase)
  else for (const piece of phrase) pieces.push(piece)
}

export function joined(phrases: readonly Phrase[], separator = ''): Phrase {
  const pieces: Part[] = []
  phrases.forEach((phrase, index) => {
    if (index > 0) pieces.push(separator)
    append(pieces, phrase)
  })
  return simplest(pieces)
}

/** A template tag: say`${named(smith)} pays ${money(500)}`. */
export function say(texts: TemplateStringsArray, ...values: (Phrase | number)[]): Phrase {
  const pieces: Part[] = []
  for (let index = 0; index < texts.length; index++) {
    const value = values[index] ?? ''
    pieces.push(texts[index]!)
    append(pieces, typeof value === 'number' ? formatNumber(value) : value)
  }
  return simplest(pieces)
}

/** What a campaign needs to put a phrase into words. */
export interface Vocabulary {
  coins: readonly Coin[]
  calendar: Calendar
  nameOf(id: string): string
}

export const largestWorkUnit = ({ spec }: Calendar): 'week' | 'day' =>
  spec.weekdays.length === DAYS_IN_WORK_WEEK ? 'week' : 'day'

export function phraseText(phrase: Phrase, words: Vocabulary): string {
  if (typeof phrase === 'string') return phrase
  return phrase
    .map((part) => {
      if (typeof part === 'string') return part
      if ('cp' in part) return formatMoney(part.cp, words.coins, part.usualCp)
      if ('work' in part) return formatWork(part.work, largestWorkUnit(words.calendar))
      return 'named' in part ? words.nameOf(part.named) : words.calendar.format(part.day)
    })
    .join('')
}

/** One line of a result's workings. */
export const lineSchema = z.strictObject({
  text: phraseSchema,
  /** The id of the ruling that it rests on. */
  ruling: z.string().optional(),
  /** It is a step toward the figure in a line above. */
  step: z.literal(true).optional(),
})
export type Line = z.infer<typeof lineSchema>

export const line = (text: Phrase, ruling?: { id: string }): Line => (ruling ? { text, ruling: ruling.id } : { text })
