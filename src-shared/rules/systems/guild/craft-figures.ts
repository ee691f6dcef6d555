import { sumBy } from 'es-toolkit'
import { line, money, named, say, type Line } from '../../../core/phrase'
import { counted, formatNumber } from '../../../core/words'
import { formatWork } from '../../../core/work-time'
import type { Figure } from '../../model/activity'
import { gradeOf } from '../../model/codex'
import { ingredientsText } from '../../model/recipe-needs'
import type { CraftJob } from './craft-job'
import type { Way } from './craft-way'
import { facesByGrade, GRADES } from './grading'
import { enchantingText, IN_USE } from './quality'
import { rulings } from './rulings'

const facesText = (faces: number[]) => (faces.length > 1 ? `${faces[0]} to ${faces.at(-1)}` : String(faces[0]))

function chancesFigure(way: Way, more: Line[]): Figure {
  const grades = facesByGrade(way)
  const rulingOf = (grade: string) => {
    if (grade === 'failed')
      return way.naturals && (way.target >= 20 || way.target < 1) ? rulings.naturals : rulings.failureLoses
    if (way.band === null) return undefined
    return grade === way.ceiling && ['fair', 'excellent'].includes(grade) ? rulings.neverPassesAim : rulings.bands
  }
  const reached = grades.filter(({ grade }) => grade !== 'failed' && gradeOf(grade) >= gradeOf(way.aim))
  const lines = grades.map(({ grade, faces }, place) =>
    line(
      `${GRADES[grade]} ${5 * faces.length}%, on ${facesText(faces)}`,
      place === 0 || grade === 'failed' ? rulingOf(grade) : undefined,
    ),
  )
  return {
    label: way.byRank ? 'By rank' : 'By general skill',
    value: `${5 * sumBy(reached, ({ faces }) => faces.length)}% ${way.aim}`,
    workings: [...lines, ...more],
  }
}

const timeFor = ({ lot, lotSeconds }: Way, quantity: number) =>
  formatWork(Math.ceil(quantity / lot) * lotSeconds, 'day')

function rollFigures(job: CraftJob): Figure[] {
  const { other, quantity } = job
  const target: Figure = {
    label: 'Target',
    value: `${formatNumber(job.target)} or under on a d20`,
    workings: job.workings.target,
    source: { key: 'target', unit: 'number' },
  }
  if (!other) return [target, chancesFigure(job, [])]
  const instead = say`Not chosen. It would take ${timeFor(other, quantity)} and ${money(other.materialsCp * quantity)}`
  return [target, chancesFigure(job, []), chancesFigure(other, [line(instead, rulings.generalSkill)])]
}

function recipeFigures({ codex, recipeNotFollowed }: CraftJob): Figure[] {
  if (codex) return [{ label: 'Recipe', value: say`From ${named(codex)}`, workings: [] }]
  if (!recipeNotFollowed) return []
  const why = say`Only work by rank follows a recipe, so the one in ${named(recipeNotFollowed)} gives no benefit, and its ingredients and tools are not needed`
  return [{ label: 'Recipe', value: 'Not followed', workings: [line(why)] }]
}

export function craftFigures(job: CraftJob): Figure[] {
  const { quantity, materialsCp, ingredients } = job
  const aim = job.unrolled ?? job.aim
  const lots = Math.ceil(quantity / job.lot)
  const ifFirstTime =
    job.until === 'tried' || job.unrolled ? [] : [line('More for each item that has to be made again')]
  const materials: Figure = {
    label: 'Materials',
    value: money(materialsCp * quantity),
    workings: [
      ...job.workings.materials,
      ...(quantity > 1 ? [line(say`${quantity} × ${money(materialsCp)}`)] : []),
      ...ifFirstTime,
    ],
    source: { key: 'materialsCp', unit: 'money', label: 'Materials for one item' },
  }
  const used: Figure = {
    label: quantity > 1 ? 'Ingredients for each' : 'Ingredients',
    value: ingredientsText(ingredients),
    workings: [line(job.ingredientsOnly ? 'They are all the materials' : 'On top of the materials')],
  }
  return [
    ...(job.unrolled ? [{ label: 'Quality', value: `${GRADES[aim]}, with no roll`, workings: [] }] : rollFigures(job)),
    {
      label: 'Time',
      value: timeFor(job, quantity),
      workings: [
        ...job.workings.time,
        ...(lots > 1
          ? [line(`${counted(lots, job.lot > 1 ? 'lot' : 'item')} at ${formatWork(job.lotSeconds, 'day')} each`)]
          : []),
        ...ifFirstTime,
      ],
      source: { key: 'lotSeconds', unit: 'work', label: job.lot > 1 ? 'Time for one lot' : 'Time for one item' },
    },
    ...(job.ingredientsOnly ? [] : [materials]),
    ...recipeFigures(job),
    ...(ingredients.length > 0 ? [used] : []),
    {
      label: `Worth if ${aim}`,
      value: say`${money(job.values[aim])}${quantity > 1 ? ' each' : ''}`,
      workings: [
        ...(IN_USE[aim] ? [line(`${IN_USE[aim]} in use`)] : []),
        line(enchantingText(aim)),
        ...(job.patron ? [line(say`${named(job.patron)} has the sole right to their wares`)] : []),
      ],
    },
  ]
}
