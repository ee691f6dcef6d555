import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { profitsOf } from '@shared/campaign/business/profit'
import { thinned } from '@shared/campaign/accounts/balances'
import { SYSTEMS } from '@shared/rules/systems'
import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { archiveOf } from './history'

test('training is counted beside the profit of crafting, and not against it', () => {
  const town = new Town()
  const master = town.smith('Aldric', { rank: 'CM', points: 20 })
  const edda = town.smith('Edda', { rank: 'apprentice' })
  town.rig(town.job(edda, 'craft', { item: 'Sword', priceCp: 10 * GP, kind: 'weapon' }), 5)
  town.job(edda, 'train', { trainer: master }, { stopOnFailure: true })
  town.days(30)
  town.run({ type: 'item.sellAll', ids: [town.items[0].id] })
  const { crafters } = profitsOf(town.state, archiveOf(town, 'closedProjects'), archiveOf(town, 'formerItems'))
  expect(crafters).toMatchObject([{ id: edda, spentCp: 5 * GP, profitCp: 5 * GP, learningCp: 100 * GP }])
})

test('all the work that any rule system calls training, research or learning is counted so', () => {
  const activities = SYSTEMS.flatMap((system) => system.activities)
  const missed = activities.filter(({ teaches, name }) => /\b(?:train|research|learn|study)/i.test(name) && !teaches)
  expect(missed.map(({ id }) => id)).toEqual([])
})

test('a long chart is thinned, and keeps its ends and its peaks', () => {
  const balances = range(36_500).map((day) => ({ day, cp: day === 777 ? 1e6 : day % 50 }))
  const points = thinned(balances, 2000)
  expect(points.length).toBeLessThanOrEqual(2002)
  expect(points).toEqual(expect.arrayContaining([balances[0], balances[777], balances.at(-1)]))
})
