import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { diceOf } from '@shared/campaign/corrections/replay'
import { joinParts } from '@shared/campaign/ledger/parts'
import { costOf } from '@shared/rules/model/effects'
import { historyOf } from '../business/history'
import { begunProjects } from '../campaign/generators/corrections'
import { Game } from '../support/campaign'
import { readText } from '../support/files'
import { forkOf, tryTo } from '../support/random-play'
import { fixture, pathOf } from '../support/version-1'

async function opened(name) {
  const { state, parts } = await readText(fixture(`campaigns/${name}`))
  const game = Object.assign(new Game(), { state })
  game.commits.length = 0
  for (const { seq, part } of parts)
    if (part === 1) game.commits.push(joinParts(parts.filter((each) => each.seq === seq)))
  return game
}

const coinOf = ({ state }) => Object.keys(state.characters).map((id) => state.balances[id]?.coin ?? 0)

test('projects that version 1 corrected or cancelled know what they really paid, and can be corrected again', async () => {
  let [checked, corrected] = [0, 0]
  for (const name of readdirSync(pathOf('campaigns')).filter((each) => each.endsWith('.guildwright'))) {
    const game = await opened(name)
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
