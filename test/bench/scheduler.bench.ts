import { median } from 'es-toolkit'
import { decide } from '@shared/campaign/decide'
import { formatNumber } from '@shared/core/words'
import prepare from '../e2e/harness/prepare'
import { timesOfAYear } from './a-year'
import { busyGuild, crowdedGuild } from './busy-guild'
import { medianMs, type Suite } from './suite'

const YEARS = 10
const MOST_TIMES_AS_LONG = 12

const suite: Suite = async ({ smoke }) => {
  prepare()
  const crafters = smoke ? 2 : 50
  // Each guild has work in proportion to its span, so that a year holds the same mix of jobs in both.
  function advancing(count: number) {
    const { state } = busyGuild(crafters, count)
    return medianMs(() => decide(state, { type: 'time.advance', to: { count, unit: 'years' } }, 0), { smoke })
  }
  const one = await advancing(1)
  const ten = await advancing(YEARS)
  const many = smoke ? 2 : 100
  function aYear(count: number, options = {}) {
    const { state } = crowdedGuild(count, options)
    const year = { type: 'time.advance', to: { count: 1, unit: 'years' } } as const
    return medianMs(() => decide(state, year, 0), { smoke, iterations: 3 })
  }
  const onScreen = async (count: number) => median(await timesOfAYear(crowdedGuild(count), smoke ? 1 : 3))
  const against = (work: string, ours: number, times: number, count: number, ms: number) => ({
    work,
    ours,
    peer: { name: `${formatNumber(count)} crafters who can all pay`, ms },
    target: { text: `at most ${times} × that`, met: ours <= times * ms },
  })
  async function growth(how: string, measure: (count: number) => Promise<number>) {
    const counts = smoke ? [1, 2] : [many / 10, many, many * 10]
    const times: number[] = []
    for (const count of counts) times.push(await measure(count))
    return counts.slice(1).map((count, place) => {
      const work = `A year for ${formatNumber(count)} crafters, all funded, ${how}`
      return against(work, times[place + 1], MOST_TIMES_AS_LONG, counts[place], times[place])
    })
  }
  const funded = await aYear(many)
  const withFewer = async (work: string, options: object) =>
    against(work, await aYear(many, options), 1.5, many, funded)
  return [
    await withFewer(`A year for ${many} crafters with 20 jobs each, half of them waiting for money`, {
      poor: many / 2,
    }),
    await withFewer('The same crafters, all funded, at half as many stations', { stations: many / 2 }),
    ...(await growth('in the engine', aYear)),
    ...(await growth('stored and told', onScreen)),
    {
      work: `Advance ${crafters} busy crafters by ten years`,
      ours: ten,
      peer: { name: 'one year, × 10', ms: one * YEARS },
      target: { text: `at most ${MOST_TIMES_AS_LONG} × one year`, met: ten <= MOST_TIMES_AS_LONG * one },
    },
  ]
}
export default suite
