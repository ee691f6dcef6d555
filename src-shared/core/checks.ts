import type { Dice, RollRequest } from './dice'
import { joined, line, say, type Line, type Phrase } from './phrase'
import { formatNumber } from './words'

export type Modifier = { label: string; amount: number }

export const sumOf = (modifiers: readonly Modifier[]) => modifiers.reduce((sum, { amount }) => sum + amount, 0)

/** ' + 8 skill − 2 improvised tools' */
export const modifiersText = (modifiers: readonly Modifier[]) =>
  modifiers.map(({ label, amount }) => ` ${amount < 0 ? '−' : '+'} ${formatNumber(Math.abs(amount))} ${label}`).join('')

export interface CheckRequest extends Pick<RollRequest, 'label' | 'roller' | 'canTake10' | 'concealed'> {
  modifiers: readonly Modifier[]
  /** The part of the modifiers that comes from helpers' checks, where there are helpers. */
  aid?: number
  dc: number
  /** Replaces the die, and rolls nothing. */
  take?: 10 | 20 | null
  /** The margins at which the outcome changes, where nothing else about the total matters. */
  margins?: readonly number[]
}

export interface Check {
  die: number
  taken: boolean
  modifiers: readonly Modifier[]
  total: number
  dc: number
  margin: number
}

/** A d20 roll-high check. */
export function rollCheck(dice: Dice, request: CheckRequest): Check {
  // Odds and forecasts come here millions of times, and a rest or a spread would take most of their time.
  const { modifiers, dc, take, margins, label, roller, canTake10, concealed, aid } = request
  const bonus = sumOf(modifiers)
  const cuts = margins?.map((margin) => dc + margin - bonus)
  const aided = aid === undefined ? undefined : true
  const die =
    take ?? dice.roll({ sides: 20, label, roller, bonus: bonus - (aid ?? 0), aided, canTake10, concealed, cuts })
  const oneOff = take ? 0 : dice.oneOff
  const total = die + bonus + oneOff
  const all = oneOff ? [...modifiers, { label: 'one-off', amount: oneOff }] : modifiers
  return { die, taken: Boolean(take || dice.tookTen), modifiers: all, total, dc, margin: total - dc }
}

/** 'd20 14 + 8 skill + 2 tools = 24 against DC 18' */
export function checkLine({ die, taken, modifiers, total, dc }: Check, lead?: Phrase): Line {
  const sum = say`${taken ? 'Took' : 'd20'} ${die}${modifiersText(modifiers)} = ${total}${dc ? ` against DC ${dc}` : ''}`
  return line(lead ? joined([lead, sum], ': ') : sum)
}
