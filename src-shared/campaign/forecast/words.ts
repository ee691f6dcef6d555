import { compact, lowerFirst, partition, upperFirst } from 'es-toolkit'
import type { Cp } from '../../core/money'
import { dated, joined, money, named, say, type Phrase } from '../../core/phrase'
import { counted, formatNumber } from '../../core/words'
import { formatWork, HOUR, MINUTE, WORK_DAY, WORK_WEEK, type Seconds } from '../../core/work-time'
import { mean } from '../../odds'
import type { Loss } from './advice'
import { lacksDates, type Outlook, type Spread } from './outlook'

/** Tails are cut far below this, so a chance within it of 0 or 1 is rounding. */
const HAIR = 1e-10

/** A whole percentage, which never rounds to certain or to impossible. */
export function chanceText(chance: number): string {
  const percent = Math.round(chance * 100)
  if (percent === 100 && chance < 1 - HAIR) return 'over 99%'
  return percent === 0 && chance > HAIR ? 'under 1%' : `${percent}%`
}

const UNITS = [
  ['week', WORK_WEEK],
  ['day', WORK_DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const

type Largest = Outlook['time']['largest']

const MOST_DAYS = 200

/** Weeks or days if the times are whole numbers of them, and otherwise the largest unit that reads well. */
function unitFor(largest: Largest, ...times: Seconds[]) {
  const areWhole = (size: Seconds) => times.every((time) => time % size === 0)
  if (!areWhole(WORK_WEEK) && areWhole(WORK_DAY) && times[0]! <= MOST_DAYS * WORK_DAY) return UNITS[1]
  const units = UNITS.slice(largest === 'week' ? 0 : 1)
  return units.find(([, size]) => times[0]! >= 3 * size || areWhole(size)) ?? (['second', 1] as const)
}

function inUnits(seconds: Seconds, size: Seconds, round: (value: number) => number) {
  const parts = seconds < 100 * size ? 10 : 1
  return round((seconds * parts) / size) / parts
}

/** In one unit: '68.2 weeks'. */
export function roughWork(seconds: Seconds, largest: Largest = 'day'): string {
  const [unit, size] = unitFor(largest, Math.round(seconds))
  return seconds === 0 ? 'no time' : counted(inUnits(seconds, size, Math.round), unit)
}

/** A job's usual and late time, in the same words wherever they are shown. */
export function timeTexts({ likely, late, certain, largest }: Outlook['time']): { likely: string; late: string } {
  const [unit, size] = unitFor(largest, likely, late)
  const text = (seconds: Seconds, round: (value: number) => number) =>
    seconds === 0
      ? 'no time'
      : certain || (largest === 'week' && unit === 'day' && seconds % WORK_WEEK === 0)
        ? formatWork(seconds, unit === 'day' && seconds % WORK_WEEK > 0 ? unit : largest)
        : counted(inUnits(seconds, size, round), unit)
  return { likely: text(likely, late === likely ? Math.ceil : Math.round), late: text(late, Math.ceil) }
}

/** An average, to four figures. */
export const roughMoney = (cp: Cp): Phrase => money(Math.round(Number(cp.toPrecision(4))))

export function timeSentence(time: Outlook['time']): string {
  const { likely, late } = timeTexts(time)
  if (time.certain) return time.likely === 0 ? 'No work is left.' : `Takes ${likely} of work.`
  if (time.late === time.likely) return `Nine times in ten within ${late} of work.`
  return `Usually ${likely}; nine times in ten within ${late}.`
}

/** `begun` speaks of what is still to pay. */
export function costSentence({ mean, late, certain }: Spread<Cp>, begun = false): Phrase {
  const more = begun ? ' more' : ''
  if (certain)
    return late > 0
      ? say`Costs ${money(late)}${more}.`
      : late < 0
        ? say`Gives back ${money(-late)}.`
        : `Costs nothing${more}.`
  if (mean > late) {
    const usual = late > 0 ? say`at most ${money(late)}` : 'nothing'
    return say`Nine times in ten costs ${usual}${more}; rare mishaps raise the average to ${roughMoney(mean)}.`
  }
  return say`Costs ${roughMoney(mean)}${more} on average; nine times in ten ${late > 0 ? say`at most ${money(late)}` : 'nothing'}.`
}

export function incomeSentence({ mean, late, certain }: Spread<Cp>): Phrase | null {
  if (mean === 0) return null
  return certain ? say`Earns ${money(late)}.` : say`Earns ${roughMoney(mean)} on average.`
}

/** How far the figures can be trusted. */
export function precisionSentence(outlook: Outlook): Phrase {
  const { played } = outlook
  if (!played) return oddsPrecision(outlook)
  const runs = counted(played.runs, 'run')
  return say`${oddsPrecision(outlook)} The dates are an estimate from ${runs}, since ${played.since}.`
}

function oddsPrecision({ exact, grain }: Outlook): Phrase {
  if (!exact) return 'An estimate: this job is too large to work out exactly.'
  const time = grain.time > 0 ? say`times rounded by about ${roughWork(grain.time)}` : null
  const cost = grain.cost > 0 ? say`costs rounded by about ${money(grain.cost)}` : null
  return time && cost
    ? say`Exact odds, with ${time} and ${cost}.`
    : (time ?? cost)
      ? say`Exact odds, with ${(time ?? cost)!}.`
      : 'Exact odds.'
}

interface ChanceRow {
  text: string
  chance: string
  /** The mean count, where it can recur. */
  times: number | null
  /** Results exclude each other. Any other row is of something that can happen on the way to one. */
  isResult: boolean
}

const rowText = ({ text, chance, times }: ChanceRow) =>
  `${lowerFirst(text)} ${times === null ? chance : `× ${formatNumber(times)}`}`

/** For a batch that can fall short: the chance of all of it, and of less. */
function batchResults({ inSecret, success, pieces: { ordered, left, made, areGoods } }: Outlook) {
  if (inSecret || success > 1 - HAIR) return []
  const all = `All ${formatNumber(ordered)} ${areGoods ? 'made' : 'succeed'}`
  const lost = Math.max(0, left - mean(made))
  const average = formatNumber(Number(lost.toPrecision(lost < 10 ? 2 : 3)))
  const more = success === 0 && left < ordered ? ' more' : ''
  return [
    { text: all, chance: success },
    { text: `${areGoods ? 'Pieces not made' : 'Some fail'} (${average}${more} on average)`, chance: 1 - success },
  ]
}

/** The results, where there is more than one or it is a failure, and then what can happen on the way. */
export function chanceRows(outlook: Outlook): ChanceRow[] {
  const { results, outcomes } = outlook
  const listed =
    outlook.pieces.ordered > 1 ? batchResults(outlook) : results.length > 1 || results[0]?.failed ? results : []
  const others = outcomes.filter(({ text, chance }) => chance > HAIR && !listed.some((result) => result.text === text))
  return [
    ...listed.map(({ text, chance }) => ({ text, chance: chanceText(chance), times: null, isResult: true })),
    ...others.map(({ text, chance, expected }) => ({
      text,
      chance: chanceText(chance),
      isResult: false,
      times: expected > chance + 0.05 ? Number(expected.toFixed(expected < 100 ? 1 : 0)) : null,
    })),
  ]
}

/** What holds the work up, if anything does. */
export function shortSentence({ stops, short }: Outlook): Phrase | null {
  const lead =
    stops &&
    (stops.chance < 1
      ? `The chance that it stops is ${chanceText(stops.chance)}.`
      : 'It cannot be finished as things stand.')
  const lacks = short.map(({ account, cp }) => say`${named(account)} would be ${money(cp)} short.`)
  // What a purse lacks says more than the one payment that it would stop at.
  const parts = [...(stops ? [lead!] : []), ...(lacks.length > 0 ? lacks : stops ? [say`${stops.why}.`] : [])]
  return parts.length > 0 ? joined(parts, ' ') : null
}

export function datesSentence(
  { likelyDay, lateDay, ahead, success, time, stops, played }: Outlook,
  paused = false,
): Phrase {
  if (likelyDay === null)
    return stops
      ? 'No date can be given.'
      : 'No date can be given: someone is away until further notice, or it is too far off.'
  const queue = ahead > 0 ? `after the ${ahead === 1 ? 'project' : counted(ahead, 'project')} ahead of it` : ''
  const lead = [paused ? 'if it goes on today' : '', queue].filter(Boolean).join(', and ')
  const ends = success < 1 - HAIR ? 'over' : 'done'
  const dates =
    lateDay === likelyDay
      ? say`it is ${time.certain && ahead === 0 && !played ? '' : 'most likely '}${ends} by ${dated(likelyDay)}.`
      : say`it is usually ${ends} by ${dated(likelyDay)}${lateDay === null ? '' : say`, and nine times in ten by ${dated(lateDay)}`}.`
  return say`${lead ? upperFirst(lead) : 'From today'}, ${dates}`
}

/** One line by which to tell choices apart. `withYield` adds what comes of the work, for where that differs. */
export function optionSummary(outlook: Outlook, withYield: boolean): Phrase {
  const { time, cost, income, likelyDay, exact, worthCp } = outlook
  const undated = lacksDates(outlook)
    ? ''
    : outlook.short.length > 0
      ? ', but the money runs out'
      : ', with no end in sight'
  const yields = [...(worthCp > 0 ? [say`worth ${roughMoney(worthCp)}`] : []), ...chanceRows(outlook).map(rowText)]
  return joined(
    [
      say`${timeTexts(time).likely}${likelyDay === null ? undated : say`, by ${dated(likelyDay)}`}`,
      ...(cost.mean > 0 ? [say`costs ${roughMoney(cost.mean)}`] : []),
      ...(income.mean > 0 ? [say`earns ${roughMoney(income.mean)}`] : []),
      ...(withYield || outlook.results.length > 1 || outlook.success < 1 - HAIR ? yields : []),
      ...(exact ? [] : ['an estimate']),
    ],
    ' · ',
  )
}

/** What another job would lose by a choice. */
export function lossSentence({ title, crafter, delay, likelyDay, inTime }: Loss): Phrase {
  const ends =
    likelyDay === null ? 'would not be finished' : say`would end ${counted(delay, 'day')} later, on ${dated(likelyDay)}`
  const falls = inTime && `would be ${chanceText(inTime.after)} on time, not ${chanceText(inTime.before)}`
  return say`${named(crafter)}’s ${title} ${joined(compact([delay > 0 && ends, falls]), ', and ')}.`
}

const MOST_AT_A_GLANCE = 2

/** Work that always ends with something may still miss a check on the way, as a poor harvest does. */
function chancesAtAGlance(outlook: Outlook): string[] {
  const { success, inSecret, pieces, results, time, cost, income } = outlook
  if (inSecret) return []
  // Where even a missed check is paid, “to succeed” would be taken for the chance of the check.
  const [bad, others] = partition(results, ({ failed }) => failed)
  if (!pieces.areGoods && pieces.ordered === 1 && bad.length === 1 && others.length > 1)
    return [`${lowerFirst(bad[0]!.text)} ${chanceText(bad[0]!.chance)}`]
  if (success <= 1 - HAIR) return [`${chanceText(success)} ${pieces.ordered > 1 ? 'that all succeed' : 'to succeed'}`]
  const open = chanceRows(outlook).filter(({ chance, times }) => chance !== chanceText(1) || times !== null)
  if (open.length > 0) return open.length > MOST_AT_A_GLANCE ? [] : open.map(rowText)
  return time.certain && cost.certain && income.certain ? ['cannot fail'] : []
}

/** Time, money and chance, short enough for one line of a list. */
export function glanceAt(outlook: Outlook): Phrase {
  const { time, cost, income } = outlook
  const amount = ({ mean, late, certain }: Spread<Cp>) =>
    certain ? money(late) : say`about ${money(Math.round(Number(mean.toPrecision(2))))}`
  return joined(
    [
      `${time.certain ? '' : 'usually '}${timeTexts(time).likely}`,
      ...(cost.mean > 0 ? [amount(cost)] : []),
      ...(income.mean > 0 ? [say`earns ${amount(income)}`] : []),
      ...chancesAtAGlance(outlook),
    ],
    ' · ',
  )
}
