import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { diceOf } from '@shared/campaign/corrections/replay'
import { statusOf } from '@shared/campaign/items/status'
import { revealed } from '@shared/campaign/ledger/facts'
import { costOf } from '@shared/rules/model/effects'
import { entriesOf, historyOf, lineOf } from '../business/history'
import { begunProjects } from '../campaign/generators/corrections'
import { readText } from '../support/files'
import { forkOf, tryTo } from '../support/random-play'
import { fixture, pathOf } from '../support/version-1'
import { opened } from './opened'

const coinOf = ({ state }) => Object.keys(state.characters).map((id) => state.balances[id]?.coin ?? 0)

test('projects that version 1 corrected or cancelled know what they really paid, and can be corrected again', async () => {
  let [checked, corrected] = [0, 0]
  for (const name of readdirSync(pathOf('campaigns')).filter((each) => each.endsWith('.guildwright'))) {
    const game = await opened(`campaigns/${name}`)
    const has = (id, kind) => game.facts.some((fact) => fact.project === id && fact.kind === kind)
    for (const project of begunProjects(game)) {
      const { id, attempt, held } = project
      if (!has(id, 'projectCorrected') && project.finish?.result !== 'cancelled') continue
      const { settled, dice } = historyOf(game, id)
      if (!has(id, 'projectMovedIn')) {
        const paid = [...settled.attempts.flatMap(({ effects }) => effects), ...(attempt?.startEffects ?? [])]
        expect([name, id, costOf(paid) - costOf(held?.effects ?? [])]).toEqual([name, id, project.spentCp])
        checked++
      }
      const [roll] = diceOf(project, dice, 0)
      if (!roll || !has(id, 'projectCorrected')) continue
      const fork = forkOf(game)
      const correct = (value) =>
        tryTo(fork, { type: 'project.correct', id, fix: { of: 'roll', attempt: 0, place: 0, value }, reason: 'Again' })
      expect(correct(roll.die === 1 ? 2 : roll.die - 1)).not.toBeNull()
      expect(correct(roll.die)).not.toBeNull()
      expect([name, id, coinOf(fork)]).toEqual([name, id, coinOf(game)])
      corrected++
    }
  }
  expect(checked).toBeGreaterThan(5)
  expect(corrected).toBeGreaterThan(2)
})

test('an action at the table in version 1 can be corrected, and corrected back', async () => {
  const activities = new Set()
  for (const name of readdirSync(pathOf('campaigns'))) {
    const game = await opened(`campaigns/${name}`)
    for (const { key, seq, fact } of entriesOf(game).filter(({ fact }) => fact.kind === 'action')) {
      const wasOverruled = game.commits[seq - 1].facts.some(({ kind }) => kind === 'ruling')
      const [roll] = revealed(fact).rolls ?? []
      if (wasOverruled || !roll) continue
      const { state } = await readText(fixture(`campaigns/${name}`), seq)
      const fork = forkOf(game, state)
      const correct = (value) => {
        const fix = { of: 'roll', attempt: 0, place: 0, value, oneOff: roll.oneOff }
        return fork.run({ type: 'action.correct', line: lineOf(fork, key), fix, reason: 'Misread' })
      }
      correct(roll.die > 1 ? 1 : roll.sides)
      correct(roll.die)
      const standing = ({ items, state }) => items.map((item) => [item.name, item.broken, statusOf(state, item)]).sort()
      expect([coinOf(fork), standing(fork)]).toEqual([coinOf({ state }), standing(forkOf(game, state))])
      activities.add(fact.terms.activity)
    }
  }
  expect(activities.size).toBeGreaterThan(5)
})
