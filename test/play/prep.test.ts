import { expect, test } from 'vitest'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { draftsIn } from '@shared/campaign/projects/drafts'
import { sessionsIn } from '@shared/campaign/sessions/sessions'
import { PLATE } from '../support/campaign'
import { Table } from './table'

test('a session spans the commits up to the next, and undoing its beginning hands them back', () => {
  const game = new Table()
  const begin = (record) => game.run({ type: 'session.begin', record: { playedOn: '2026-03-14', ...record } })
  const spans = () => sessionsIn(game.state).map((each) => [each.number, each.firstSeq, each.lastSeq, each.endedOn])
  begin({ number: 41 })
  game.days(3)
  begin()
  game.days(4)
  expect(spans()).toEqual([
    [41, 2, 3, 3],
    [42, 4, null, 7],
  ])
  expect(() => begin({ number: 41 })).toThrow('already a session 41')
  expect(() => begin({ playedOn: '2026-02-30' })).toThrow('Enter the date')
  game.undo()
  game.undo()
  expect(spans()).toEqual([[41, 2, null, 3]])
})

test('a draft costs nothing, and leaves no trace in the player’s view', () => {
  const [drafted, plain] = [true, false].map((withDraft) => {
    const game = new Table()
    const ana = game.character('Ana')
    if (withDraft) game.run({ type: 'draft.save', ...game.plan(ana) })
    game.assist(ana, 3)
    game.days(30)
    return { state: playerView(game.state), facts: playerFacts(game.facts) }
  })
  expect(drafted).toEqual(plain)
})

test('drafts are confirmed all together or not at all, and a refusal names the one at fault', () => {
  const game = new Table()
  game.run({ type: 'draft.save', ...game.plan(game.character('Ana')) })
  game.run({ type: 'draft.save', ...game.plan(game.character('Bo', { bonus: -9 }), { ...PLATE, item: 'Clock' }) })
  expect(() => game.run({ type: 'draft.confirm', keys: [1, 2] })).toThrow(/^Clock: /)
  expect(game.state.projects).toEqual({})
  game.run({ type: 'draft.confirm', keys: [1] })
  expect(Object.values(game.state.projects)).toMatchObject([{ title: 'Full plate' }])
  expect(draftsIn(game.state)).toMatchObject([{ title: 'Clock' }])
})
