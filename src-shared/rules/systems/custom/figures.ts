import { upperFirst } from 'es-toolkit'
import { modifiersText, sumOf } from '../../../core/checks'
import { line, money, say, type Line, type Phrase } from '../../../core/phrase'
import { counted, formatNumber, signed } from '../../../core/words'
import { formatWork, WORK_DAY } from '../../../core/work-time'
import type { Figure } from '../../model/activity'
import { asCost, asIncome } from '../../kits/formula/amounts'
import { extremesOf, formulaOf } from '../../kits/formula/formula'
import { diceName, readings } from './check'
import type { Deal } from './deals'
import { aimOf, type Definition } from './definition'
import { VARIABLES } from './faults'
import { scopeOf, type Job } from './job'
import { needsOf } from './standing'
import { formulaText } from './wording'

/** A formula with the values that it read: 'price / 2, where price is 30'. */
function workingsOf(job: Job, text: string): Line[] {
  const { variables, tables } = formulaOf(text)
  if (variables.size + tables.size === 0) return []
  if (text !== 'option' && Object.hasOwn(VARIABLES, text)) return [line(upperFirst(VARIABLES[text]!))]
  const read = [...variables].flatMap((name) =>
    name !== 'option' && name in job.values ? `${name} is ${formatNumber(job.values[name]!)}` : [],
  )
  return [line(`${formulaText(job, text)}${read.length > 0 ? `, where ${read.join(' and ')}` : ''}`)]
}

export const isStake = ({ upFront }: Definition) => upFront === 'stake'

/** The prices that the checks which end well can bring. */
function priceRange(job: Job, { sells }: Deal): Phrase {
  const { tables, values } = scopeOf(job)
  const days = job.seconds === null ? 0 : job.seconds / WORK_DAY
  const prices = readings(job)
    .filter(({ margin }) => margin >= 0)
    .flatMap((reading) => extremesOf(job.definition.dealPrice, { tables, values: { ...values, ...reading, days } }))
    .map((gp) => (sells ? asIncome : asCost)(gp, job.goldCp))
  if (prices.length === 0) return 'None, since no check can succeed'
  const [least, most] = [Math.min(...prices), Math.max(...prices)]
  return least === most ? money(least) : say`${money(least)} to ${money(most)}`
}

function aimFigures(job: Job): Figure[] {
  const { definition, deal, learns } = job
  if (deal) {
    const workings = [line(say`It is worth ${money(deal.goods.valueCp!)}`), ...workingsOf(job, definition.dealPrice)]
    return [{ label: deal.sells ? 'Price offered' : 'Price asked', value: priceRange(job, deal), workings }]
  }
  const value = learns ? upperFirst(learns.name) : 'Nothing, unless the language is named'
  return learns || aimOf(definition) === 'language' ? [{ label: 'Goes on the sheet', value, workings: [] }] : []
}

const needFigures = (job: Job): Figure[] =>
  needsOf(job).map(({ called, needs, count }) => ({
    label: `${called} needed`,
    value: say`${needs}${count === 0 ? '' : -count === needs ? ', and spent' : say`, with ${-count} spent`}`,
    workings: [],
  }))

const TARGETS = { high: 'DC', under: 'Target', percentile: 'Chance' }

function checkFigures(job: Job): Figure[] {
  const { definition, modifiers, target } = job
  if (definition.check === 'none') return []
  const dice = diceName(definition)
  const high = definition.check === 'high'
  return [
    {
      label: TARGETS[definition.check],
      value: say`${target}${definition.check === 'percentile' ? '%' : ''}`,
      workings: workingsOf(job, definition.target),
      source: { key: 'target', unit: 'number' },
    },
    {
      label: 'Check',
      value: high ? `${dice} ${signed(sumOf(modifiers))}` : say`${dice}, ${target + sumOf(modifiers)} or less`,
      workings: [line(`${high ? dice : target}${modifiersText(modifiers)}`)],
    },
  ]
}

function goalFigures(job: Job): Figure[] {
  const { definition, goal, mostFailures } = job
  if (definition.ends === 'once') return []
  const source = { key: 'goal', unit: 'number' } as const
  if (definition.ends === 'progress') {
    const gains = line(`A success adds ${definition.gain || 0}, and a failure ${definition.failureGain || 'nothing'}`)
    return [
      {
        label: 'Progress needed',
        value: say`${goal}`,
        workings: [...workingsOf(job, definition.total), gains],
        source,
      },
    ]
  }
  const value = `${goal}${mostFailures ? `, before ${counted(mostFailures, 'failure')}` : ''}`
  return [{ label: 'Successes needed', value, workings: workingsOf(job, definition.successes), source }]
}

export function figures(job: Job): Figure[] {
  const { definition } = job
  const amount = (label: string, key: 'seconds' | 'upFrontCp' | 'dailyCp', text: string): Figure[] => {
    const fixed = job[key]
    const [unit, word, show]: ['work' | 'money', string, (amount: number) => Phrase] =
      key === 'seconds' ? ['work', 'days', (seconds) => formatWork(seconds, 'day')] : ['money', 'gp', money]
    if (fixed === null)
      return [
        {
          label,
          value: formulaText(job, /p$/i.test(text) ? text : `${text} ${word}`),
          workings: workingsOf(job, text),
        },
      ]
    return text ? [{ label, value: show(fixed), workings: workingsOf(job, text), source: { key, unit } }] : []
  }
  return [
    ...aimFigures(job),
    ...checkFigures(job),
    ...goalFigures(job),
    ...amount(definition.ends === 'once' ? 'Time' : 'Time for each check', 'seconds', definition.days),
    ...amount(isStake(definition) ? 'Stake' : 'Cost up front', 'upFrontCp', definition.upFront),
    ...amount('Cost a day', 'dailyCp', definition.daily),
    ...needFigures(job),
  ]
}
