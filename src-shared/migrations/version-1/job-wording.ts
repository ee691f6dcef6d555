import { cloneDeepWith, isPlainObject } from 'es-toolkit'
import { say, workTime } from '../../core/phrase'
import { parseWork } from '../../core/work-time'
import type { Old } from './old-shapes'
import type { RecordUpgrade } from './records'

/** Guild craft wrote its amounts in silver, whatever the campaign's coins. */
function inCampaignCoins(job: Old) {
  const plainAmount = (part: Old) => (isPlainObject(part) && 'usualCp' in part ? { cp: part.cp } : undefined)
  return job.workings ? { ...job, workings: cloneDeepWith(job.workings, plainAmount) } : job
}

/** The first line of the time, such as “Complex: 1 week”, was plain text. */
function withWorkTime(job: Old) {
  const [first, ...rest] = job.workings.time
  const [, complexity, time] = /^(.*):((?: [\d,]+ (?:week|day|hour|minute|second)s?)+)$/s.exec(first?.text) ?? []
  if (!time) return job
  const text = say`${complexity!}: ${workTime(parseWork(time))}`
  return { ...job, workings: { ...job.workings, time: [{ ...first, text }, ...rest] } }
}

/** Training was left for the GM to confirm, and is now read from the sheet. */
const withoutTraining = (job: Old) => ({
  ...job,
  toConfirm: job.toConfirm.filter((each: string) => each !== 'training'),
})

function rewordingOf(activity: string) {
  if (activity.startsWith('guild.')) return inCampaignCoins
  if (activity === 'complexity.craft') return withWorkTime
  return activity === 'pf2.craft' ? withoutTraining : null
}

/** A job keeps the words that explain its figures. Left in version 1's form, they would seem to differ from today's. */
export const withTodaysWording: RecordUpgrade = (project) => {
  const reworded = rewordingOf(project.activity)
  if (!reworded || !project.job) return project
  const { job, secret } = project
  const pastJobs = secret?.pastJobs?.map((past: Old) => ({ ...past, job: reworded(past.job) }))
  return { ...project, job: reworded(job), ...(pastJobs && { secret: { ...secret, pastJobs } }) }
}
