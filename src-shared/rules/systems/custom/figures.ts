import { modifiersText, sumOf } from '../../../core/checks'
import { line, money, say, type Line, type Phrase } from '../../../core/phrase'
import { counted, formatNumber, signed } from '../../../core/words'
import { formatWork } from '../../../core/work-time'
import type { Figure } from '../../model/activity'
import { diceName } from './check'
import { formulaOf } from '../../kits/formula/formula'
import type { Job } from './job'

/** A formula with the values that it read: 'price / 2, where price is 30'. */
function workingsOf({ values }: Job, text: string): Line[] {
  const { variables, tables } = formulaOf(text)
  const read = [...variables].map((name) => `${name} is ${formatNumber(values[name]!)}`)
  return read.length + tables.size > 0 ? [line(read.length > 0 ? `${text}, where ${read.join(' and ')}` : text)] : []
}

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
      return [{ label, value: /p$/i.test(text) ? text : `${text} ${word}`, workings: workingsOf(job, text) }]
    return text ? [{ label, value: show(fixed), workings: workingsOf(job, text), source: { key, unit } }] : []
  }
  return [
    ...checkFigures(job),
    ...goalFigures(job),
    ...amount(definition.ends === 'once' ? 'Time' : 'Time for each check', 'seconds', definition.days),
    ...amount('Cost up front', 'upFrontCp', definition.upFront),
    ...amount('Cost a day', 'dailyCp', definition.daily),
  ]
}
