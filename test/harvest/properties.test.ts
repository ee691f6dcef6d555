import { expect, test } from 'vitest'
import { nextJob } from '@shared/campaign/work/jobs'
import { mean, oddsOf } from '@shared/odds'
import { materialsAhead } from '@shared/rules/model/made-from'
import { activityById } from '@shared/rules/registry'
import { playRandomly } from '../support/random-play'

test('in any work, a part lowers the expected cost by as much of its worth as the materials take, and changes nothing else', () => {
  const saved = new Set()
  for (const seed of [1, 2, 3]) {
    const { game, random } = playRandomly(seed, 150)
    for (const project of Object.values(game.state.projects)) {
      const next = project.phase === 'queued' && !project.madeFrom && nextJob(game.state, project)
      if (!next?.job) continue
      const activity = activityById(project.activity)
      const dueCp = materialsAhead(activity, next.job, next.state)
      const valueCp = random.int(0, Math.min(2 * dueCp + 10, 1e6))
      const job = { ...next.job, madeFrom: [{ item: 'i1', name: 'Hide', quantity: 1, valueCp }] }
      const [plain, using] = [next.job, job].map((each) => oddsOf({ activity, job: each, state: next.state }))
      if (!plain?.exact || !using?.exact || plain.cost.grain > 1) continue
      const savedCp = mean(plain.cost) - mean(using.cost)
      const mostCp = activity.paysMaterialsLater?.(job) ? valueCp : Math.min(valueCp, dueCp)
      expect(savedCp, project.title).toBeGreaterThan(Math.min(valueCp, dueCp) - 0.01)
      expect(savedCp, project.title).toBeLessThan(mostCp + 0.01)
      expect(mean(using.pieces), project.title).toBeCloseTo(mean(plain.pieces), 6)
      if (savedCp > 0.5) saved.add(project.activity)
    }
  }
  expect(saved.size).toBeGreaterThan(4)
})
