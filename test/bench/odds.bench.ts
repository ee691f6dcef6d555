import assert from 'node:assert/strict'
import { GP, SP } from '@shared/core/money'
import { WORK_WEEK } from '@shared/core/work-time'
import { formatNumber, signed } from '@shared/core/words'
import { prepareCase } from '@shared/exchange/cases/prepare-case'
import { chanceAtMost, oddsOf } from '@shared/odds'
import type { Fields } from '@shared/rules/model/world'
import { medianMs, under, type Row, type Suite } from './suite'

/** The peer: the chance of finishing in each week, from a table over progress in silver, for this one rule. */
function plainTable(priceSp: number, dc: number, bonus: number): number[] {
  let now = new Float64Array(priceSp)
  let next = new Float64Array(priceSp)
  now[0] = 1
  const lowest = Math.max(1, dc - bonus)
  const weeks = [0]
  for (let unfinished = 1; unfinished > 1e-12;) {
    let finished = 0
    unfinished = 0
    next.fill(0)
    for (let progress = 0; progress < priceSp; progress++) {
      const chance = now[progress] / 20
      if (chance === 0) continue
      unfinished += now[progress]
      next[progress] += chance * (lowest - 1)
      for (let die = lowest; die <= 20; die++) {
        const reached = progress + (die + bonus) * dc
        if (reached >= priceSp) finished += chance
        else next[reached] += chance
      }
    }
    weeks.push(finished)
    ;[now, next] = [next, now]
  }
  return weeks
}

function workOf(activity: string, given: Fields) {
  const ready = prepareCase({ activity, given })
  assert('job' in ready.prepared)
  return { activity: ready.activity, ...ready.prepared }
}

async function besideTable(gp: number, dc: number, bonus: number, smoke: boolean): Promise<Row> {
  const work = workOf('weekly.craft', { priceCp: gp * GP, dc, bonus })
  const table = () => plainTable((gp * GP) / SP, dc, bonus)
  const odds = oddsOf(work)
  assert(odds?.exact)
  let sofar = 0
  for (const [week, chance] of table().entries())
    assert(Math.abs((sofar += chance) - chanceAtMost(odds.time, week * WORK_WEEK)) < 1e-9, 'The two disagree.')
  const ours = await medianMs(() => oddsOf(work), { smoke })
  const ms = await medianMs(table, { smoke })
  return {
    work: `Odds of ${formatNumber(gp)} gp, DC ${dc}, ${signed(bonus)}`,
    ours,
    peer: { name: 'plain table', ms },
    target: { text: '10×', met: ms / ours >= 10 },
  }
}

const PLATE = { priceCp: 1500 * GP, dc: 19, bonus: 8 }
const LARGE: [string, string, Fields][] = [
  [
    'Five helpers and a masterwork component',
    'weekly.craft',
    { ...PLATE, masterworkPriceCp: 150 * GP, helperBonuses: [0, 1, 2, 3, 4] },
  ],
  ['A batch of 10,000 daggers', 'weekly.craft', { priceCp: 2 * GP, dc: 12, bonus: 5, quantity: 10_000 }],
  [
    'A batch of 10,000 in alchemy',
    'complexity.craft',
    { priceCp: 20 * GP, complexity: 'complex', bonus: 4, alchemy: true, quantity: 10_000 },
  ],
]

const between = (least: number, most: number) => least + Math.floor(Math.random() * (most - least + 1))

const suite: Suite = async ({ smoke }) => {
  // New on every run, so that nothing can be tuned to them.
  const drawn = [1500, 4000, 10_000].map((gp) => {
    const dc = between(12, 25)
    return [between(gp, 2 * gp), dc, dc - between(4, 14)]
  })
  const rows: Row[] = []
  for (const [gp, dc, bonus] of smoke ? [[150, 19, 8]] : [[1500, 19, 8], [15_000, 19, 8], ...drawn])
    rows.push(await besideTable(gp, dc, bonus, smoke))
  for (const [name, activity, given] of smoke ? [] : LARGE) {
    const work = workOf(activity, given)
    const ours = await medianMs(() => assert(oddsOf(work)?.exact))
    rows.push({ work: name, ours, target: under(1000, ours) })
  }
  return rows
}
export default suite
