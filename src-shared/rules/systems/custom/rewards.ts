import { clamp, maxBy, sumBy } from 'es-toolkit'
import type { Dice } from '../../../core/dice'
import { line, money, say, type Line, type Phrase } from '../../../core/phrase'
import { pay, type Effect } from '../../model/effects'
import { rollPool } from '../../model/pool'
import { dealEffects, isWithinLimit, type Deal } from './deals'
import type { Band, Definition, Reward } from './definition'
import { formulaOf } from '../../kits/formula/formula'
import { asCost, asIncome } from '../../kits/formula/amounts'
import { scopeOf, type Job } from './job'
import { standingEffect } from './standing'
import { formulaText } from './wording'

export const bandOf = ({ bands }: Definition, margin: number): Band | undefined =>
  maxBy(
    bands.filter(({ from }) => from === null || from <= margin),
    ({ from }) => from ?? Number.MIN_SAFE_INTEGER,
  )

const asWhole = (value: number) => (Number.isFinite(value) ? Math.trunc(clamp(value, -1e9, 1e9)) + 0 : 0)

/** Works out the amounts of one attempt, and gathers its effects and its workings. */
export class AttemptResult {
  readonly outcomes: string[] = []
  private readonly charges: Effect[] = []
  private readonly gains: Effect[] = []
  private readonly told: (() => Line[])[] = []
  private values: Job['values']

  constructor(
    private readonly job: Job,
    private readonly dice: Dice,
  ) {
    this.values = job.values
  }

  /** Charges come first, so that nothing is gained while they are unpaid. */
  get effects(): Effect[] {
    return [...this.charges, ...this.gains]
  }

  lines = () => this.told.flatMap((tell) => tell())

  learn(values: Job['values'], lines: () => Line[]) {
    this.values = { ...this.values, ...values }
    this.told.push(lines)
  }

  add(effect: Effect) {
    if (effect.kind !== 'pay') this.gains.push(effect)
    else if (effect.cp > 0) this.charges.push(effect)
  }

  amount(
    label: string,
    text: string,
    convert: (value: number, goldCp?: number) => number,
    show: (amount: number) => Phrase | number = (amount) => amount,
  ) {
    if (!text) return 0
    const formula = formulaOf(text)
    const faces: number[] = []
    const roll = (count: number, sides: number) => {
      const pool = rollPool(this.dice, count, { sides, label })
      faces.push(...pool.faces)
      return pool.total
    }
    const amount = convert(formula.value({ ...scopeOf(this.job), values: this.values, roll }), this.job.goldCp)
    const fell = () => (faces.length > 0 ? `, rolling ${faces.join(', ')},` : '')
    const plain = !formula.rolls && formula.variables.size === 0
    this.told.push(() => [
      line(say`${label}: ${plain ? '' : `${formulaText(this.job, text)}${fell()} gives `}${show(amount)}`),
    ])
    return amount
  }

  reward({ pay: cost, earn, xp, item, worth, note, gives }: Reward, reason: string) {
    this.add(pay(this.amount('Costs', cost, asCost, money), reason))
    if (earn) this.add({ kind: 'earn', amount: this.amount('Earns', earn, asIncome, money), reason })
    if (xp) this.add({ kind: 'xp', amount: this.amount('XP', xp, asWhole), reason })
    if (item)
      this.add({
        kind: 'item',
        gained: true,
        item: { name: item, costCp: 0, valueCp: this.amount('Worth', worth, asIncome, money) },
      })
    if (note) this.add({ kind: 'note', text: `${reason}. ${note}` })
    for (const { thing, amount, name } of gives) {
      const effect = standingEffect(this.job, thing, 0, name)
      const count = this.amount(effect.called, amount, asWhole)
      if (count !== 0) this.add({ ...effect, count })
    }
  }

  /** Finds the price that is offered, and says whether it is taken. */
  haggle(deal: Deal): boolean {
    const cp = this.amount('Price', this.job.definition.dealPrice, deal.sells ? asIncome : asCost, money)
    for (const effect of dealEffects(deal, cp)) this.add(effect)
    return isWithinLimit(deal, cp)
  }

  /** Rolls for a complication, and on the table if there is one. */
  risk(percent: number) {
    const { dice } = this
    if (percent === 0) return
    if (percent < 100) {
      const die = dice.roll({ sides: 100, label: 'Chance of a complication', cuts: [percent + 1] })
      this.told.push(() => [line(`Chance of a complication: d100 ${die} against ${percent}%`)])
      if (die > percent) return
    }
    const { complications } = this.job.definition
    const sides = sumBy(complications, ({ weight }) => weight)
    let next = 1
    const cuts = complications.map(({ weight }) => (next += weight))
    const die = complications.length > 1 ? dice.roll({ sides, label: 'Complication', cuts }) : 0
    const row = complications[cuts.findIndex((cut) => die < cut)]!
    this.told.push(() => [line(`Complication: ${die ? `d${sides} ${die}, ` : ''}${row.name}`)])
    this.outcomes.push('A complication')
    this.add({ kind: 'note', text: row.note ? `${row.name}. ${row.note}` : row.name, complication: true })
    this.reward({ ...row, note: '' }, row.name)
  }
}
