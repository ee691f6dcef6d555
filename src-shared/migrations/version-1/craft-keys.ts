import type { Old } from './old-shapes'
import type { RecordUpgrade } from './records'

const withCraftName = (job: Old) => ({ ...job, craftName: job.craft })

/** Version 1 knew a craft by its name alone. That name is now its key, and training keeps a copy to show. */
export const trainingKeepsCraftName: RecordUpgrade = (project) => {
  const { activity, job, secret } = project
  if (activity !== 'guild.train' || !job) return project
  const pastJobs = secret?.pastJobs?.map((past: Old) => ({ ...past, job: withCraftName(past.job) }))
  return { ...project, job: withCraftName(job), ...(pastJobs && { secret: { ...secret, pastJobs } }) }
}

export const craftsKeyedByName: RecordUpgrade = (character) => {
  const sheet = character.data?.guild
  if (!sheet?.crafts) return character
  const crafts = sheet.crafts.map((craft: Old) => ({ ...craft, key: craft.name }))
  return { ...character, data: { ...character.data, guild: { ...sheet, crafts } } }
}
