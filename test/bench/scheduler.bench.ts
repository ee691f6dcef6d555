import { median } from 'es-toolkit'
import { decide } from '@shared/campaign/decide'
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
  const funded = await aYear(many)
  const onScreen = async (count: number) => median(await timesOfAYear(crowdedGuild(count), smoke ? 1 : 3))
  const against = (work: string, ours: number, times: number, ms = funded) => ({
    work,
    ours,
    peer: { name: `${many} crafters who can all pay`, ms },
    target: { text: `at most ${times} × that`, met: ours <= times * ms },
  })
  return [
    against(
      `A year for ${many} crafters with 20 jobs each, half of them waiting for money`,
      await aYear(many, { poor: many / 2 }),
      1.5,
    ),
    against('The same crafters, all funded, at half as many stations', await aYear(many, { stations: many / 2 }), 1.5),
    against('Ten times the crafters, all funded, in the engine', await aYear(10 * many), MOST_TIMES_AS_LONG),
    against(
      'Ten times the crafters, all funded, stored and told',
      await onScreen(10 * many),
      MOST_TIMES_AS_LONG,
      await onScreen(many),
    ),
    {
      work: `Advance ${crafters} busy crafters by ten years`,
      ours: ten,
      peer: { name: 'one year, × 10', ms: one * YEARS },
      target: { text: `at most ${MOST_TIMES_AS_LONG} × one year`, met: ten <= MOST_TIMES_AS_LONG * one },
    },
  ]
}
export default suite
