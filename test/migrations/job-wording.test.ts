import { expect, test } from 'vitest'
import { sheetChanges } from '@shared/campaign/corrections/refresh'
import { opened } from './opened'

test.each(['every-activity', 'interrupted-work', 'waiting-for-dice', 'at-the-table'])(
  'the upgrade alone makes no figures differ from today’s in %s',
  async (name) => {
    const { state } = await opened(`campaigns/${name}.guildwright`)
    const begun = Object.values(state.projects).filter(({ job }) => job)
    expect(begun.length).toBeGreaterThan(0)
    expect(begun.flatMap((project) => sheetChanges(state, project))).toEqual([])
  },
)

test('a job’s explanations say what they said, in today’s form', async () => {
  const { state } = await opened('campaigns/every-activity.guildwright')
  const jobsOf = (id) => Object.values(state.projects).flatMap(({ activity, job }) => (activity === id && job) || [])
  expect(jobsOf('complexity.craft')[0].workings.time[0]).toEqual({ text: ['Moderate: ', { work: 4 * 8 * 3600 }] })
  expect(jobsOf('guild.craft')[0].workings.materials).toEqual([{ text: ['50% of ', { cp: 3000 }] }])
  expect(jobsOf('pf2.craft')[0].toConfirm).toEqual(['tools'])
})
