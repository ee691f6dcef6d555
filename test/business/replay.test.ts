import { range, sumBy } from 'es-toolkit'
import { expect, test } from 'vitest'
import { replay } from '@shared/campaign/corrections/replay'
import { spendingOn } from '@shared/campaign/work/payment'
import { letTheAppRoll, playRandomly } from '../support/random-play'
import { archiveOf, historyOf } from './history'

// These paid some of their costs outside the books, got some back, or paid them under another crafter's figures.
const PAID_OTHERWISE = /^(Entered as under way|Cancelled|Taken over)/

const waivesMoney = (fact) => JSON.stringify(fact).includes('Money and stock: left as')

test('a project worked again with its recorded dice comes to what it came to in play', () => {
  let compared = 0
  for (const seed of range(15)) {
    const { game } = playRandomly(seed, 150)
    letTheAppRoll(game)
    game.days(60)
    const otherwise = new Set(
      game.facts
        .filter((fact) => PAID_OTHERWISE.test(game.words(fact.text)) || waivesMoney(fact))
        .map(({ project }) => project),
    )
    const purchases = game.facts.filter(({ kind, text }) => kind === 'workPaid' && text === 'Ingredients')
    const boughtFor = ({ id }) => sumBy(purchases, ({ project, cp }) => (project === id ? cp : 0))
    for (const project of [...archiveOf(game, 'closedProjects'), ...Object.values(game.state.projects)]) {
      if (!project.job) continue
      const run = replay(game.state, project, historyOf(game, project.id).dice)
      expect(run.state).toEqual(project.state)
      if (otherwise.has(project.id)) continue
      expect(run.finish).toEqual(project.finish ?? project.held?.finish ?? null)
      const paid = [...run.attempts.flatMap(({ did }) => did.effects), ...(project.attempt?.startEffects ?? [])]
      expect(spendingOn(project, paid) - spendingOn(project, project.held?.effects ?? [])).toBe(
        project.spentCp - boughtFor(project),
      )
      compared++
    }
  }
  expect(compared).toBeGreaterThan(50)
})
