import { expect, test } from 'vitest'
import { questionOf, readRollLine, surplusDice } from '@shared/campaign/time/rolls'
import { Table } from '../play/table'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { answersRolls } from '../support/stale-forms'

/** What the grid that is open now would send. */
function answer(game, rolls, way = 'die') {
  const [due] = game.due
  const dice = readRollLine({ way, rolls, reroll: '', oneOff: '' }, due.request, '')
  return { type: 'rolls.enter', rolls: [{ project: due.project.id, question: questionOf(due), dice }] }
}

function practising(weeks, days) {
  const game = new Table()
  game.practise(game.character('Ana', { rollsOwnDice: true }), weeks)
  game.days(days)
  return game
}

test('17 typed into the same grid in two tabs is used for one check', () => {
  const game = practising(3, 21)
  const sent = answer(game, '17')
  game.run(sent)
  expect(() => game.run(sent)).toThrow('no longer due')
  expect(game.balance('c1')).toBe(200_000 + 25 * 50)
  game.undo()
  expect(game.run(sent)).not.toBeNull()
})

test.each([
  [1, false],
  [5, true],
])('dice left over from work of %i weeks are told', (weeks, kept) => {
  const game = practising(weeks, 7)
  const commit = game.run(answer(game, '14 7 19'))
  expect(surplusDice(game.state, [commit])).toMatchObject([{ faces: [7, 19], kept }])
})

test('a total never includes aid, even where the app has rolled the helper’s check', () => {
  const game = new Table()
  const ana = game.character('Ana', { rollsOwnDice: true })
  game.practise(ana, 1, { helpers: [game.character('Bo', { bonus: 15 })] })
  game.days(7)
  expect(game.due[0].request).toMatchObject({ bonus: 8, aided: true })
  game.run(answer(game, '20', 'total'))
  expect(game.balance(ana)).toBe(200_000 + 22 * 50)
})

test('in random play, a grid that is sent again counts only if its first answer was undone', async () => {
  const refused = await randomCampaigns({ runs: 20, steps: 150, values: ORDINARY })(({ turns, refusals }) => {
    const standing = new Map()
    const undone = new Set()
    for (const { command, commit } of turns) {
      if (commit.undoes) undone.add(commit.undoes)
      undone.delete(commit.redoes)
      if (!answersRolls(command)) continue
      if (standing.has(command)) expect(undone).toContain(standing.get(command))
      standing.set(command, commit.seq)
    }
    const stale = refusals.filter(({ command }) => standing.has(command))
    for (const { message } of stale) expect(message).toMatch(/no longer due|not in this campaign/)
    return stale.length
  })
  expect(refused).toBeGreaterThan(20)
})
