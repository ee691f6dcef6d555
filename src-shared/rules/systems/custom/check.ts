import { range } from 'es-toolkit'
import { modifiersText, sumOf } from '../../../core/checks'
import type { Dice } from '../../../core/dice'
import { line, type Line } from '../../../core/phrase'
import { remembered } from '../../../core/remembered'
import { formatNumber } from '../../../core/words'
import { rollPool } from '../../model/pool'
import type { Definition } from './definition'
import { usesOf } from './faults'
import { formulaOf } from '../../kits/formula/formula'
import type { Job } from './job'

export type Reading = { result: number; margin: number }

function diceOf({ check, diceCount, sides }: Definition) {
  return check === 'percentile' ? { count: 1, sides: 100 } : { count: check === 'none' ? 0 : diceCount, sides }
}

export function diceName(definition: Definition) {
  const { count, sides } = diceOf(definition)
  return `${count > 1 ? count : ''}d${sides}`
}

/** Rolling high, the bonus raises the roll. Otherwise it raises the target. */
function read({ definition, modifiers, target }: Job, rolled: number, oneOff = 0): Reading {
  const bonus = sumOf(modifiers) + oneOff
  if (definition.check === 'high') return { result: rolled + bonus, margin: rolled + bonus - target }
  return { result: rolled, margin: definition.check === 'none' ? 0 : target + bonus - rolled }
}

/** Every way in which the check can come out. */
export function readings(job: Job): Reading[] {
  const { count, sides } = diceOf(job.definition)
  return range(count, count * sides + 1).map((rolled) => read(job, rolled))
}

const readsCheck = remembered((definition: Definition) => {
  const names = usesOf(definition).flatMap(({ text }) => [...formulaOf(text).variables])
  return names.includes('result') || names.includes('margin')
})

/** The faces at which anything changes, where only the band matters and not the total. */
function cutsOf(job: Job): number[] | undefined {
  const { definition, target } = job
  if (readsCheck(definition) || diceOf(definition).count > 1) return undefined
  const bonus = sumOf(job.modifiers)
  const margins = [0, ...definition.bands.flatMap(({ from }) => from ?? [])]
  return margins.map((margin) => (definition.check === 'high' ? target + margin - bonus : target + bonus - margin + 1))
}

export function rollReading(job: Job, dice: Dice): Reading & { lines(): Line[] } {
  const { definition, modifiers, target } = job
  const { count, sides } = diceOf(definition)
  const high = definition.check === 'high'
  const cuts = cutsOf(job)
  const label = `${definition.skill ?? definition.name} check`
  const request = { sides, label, ...(cuts && { cuts }), ...(high && count === 1 && { bonus: sumOf(modifiers) }) }
  const { total: rolled, oneOff } = rollPool(dice, count, request)
  const reading = read(job, rolled, oneOff)
  const lines = () => {
    const added = modifiersText([...modifiers, ...(oneOff ? [{ label: 'one-off', amount: oneOff }] : [])])
    const fell = `${diceName(definition)} ${rolled}`
    const text = high
      ? `${fell}${added} = ${formatNumber(reading.result)} against DC ${target}`
      : `${fell} against ${target}${added}${added ? ` = ${formatNumber(rolled + reading.margin)}` : ''} or less`
    return count > 0 ? [line(text)] : []
  }
  return { ...reading, lines }
}
