import { costShare } from '../../../core/money'
import { line } from '../../../core/phrase'
import { formatWork, WORK_DAY } from '../../../core/work-time'
import type { Activity, Figure } from '../../model/activity'
import { repairByCrafting, repairRuling, type Remaking } from '../repair-by-crafting'
import { daysText } from '../../model/stints'
import type { Fields } from '../../model/world'
import { daysLeft, type Labour } from './labour'

/** The common repair, with a time that counts all the weeks of the work and not only the first. */
export function repairOf<Rules extends { repairPercent: number }>(
  craft: Activity<Fields, Fields, Fields, Rules>,
  remaking?: Remaking<Rules>,
) {
  const repair = repairByCrafting(craft, remaking)
  const figures: typeof repair.figures = (job) => {
    const days = daysLeft(job as typeof job & Labour)
    const { percent } = job.repair
    const time: Figure = {
      label: 'Time',
      source: { key: 'days', unit: 'number', label: 'Days that making it takes one crafter' },
      value: formatWork(costShare(days * WORK_DAY, percent, 100), 'day'),
      workings: [line(`${percent}% of the ${daysText(days)} that making it takes`, repairRuling)],
    }
    return [time, ...repair.figures(job).filter(({ label }) => label !== time.label)]
  }
  return { ...repair, figures }
}
