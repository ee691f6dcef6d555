import { omit } from 'es-toolkit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { COMMANDS } from '@shared/campaign/commands'
import { applyCommit } from '@shared/campaign/ledger/apply'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { queueEntries } from '@shared/campaign/projects/status'
import { BLANK_STATE } from '@shared/campaign/records/state'
import { teamOf } from '@shared/campaign/work/jobs'
import { fileText, readText } from '../support/files'
import { forkOf, GENERATORS, playRandomly } from '../support/random-play'

const RUNS = Number(process.env.PROPERTY_RUNS ?? 40)
const forSeeds = (check) =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => void (await check(seed))),
    { seed: 20, numRuns: RUNS },
  )
const played = (state) => omit(state, ['head', 'serials'])

test('every command takes part in random play', () => {
  expect(new Set(GENERATORS.map(({ type }) => type))).toEqual(new Set(Object.keys(COMMANDS)))
})

test('money and stock are conserved, and nobody is drawn past their credit', () =>
  forSeeds((seed) =>
    playRandomly(seed, 120, ({ state }, commit, before) => {
      const totals = {}
      for (const [id, held] of Object.entries(state.balances)) {
        for (const [asset, amount] of Object.entries(held)) {
          totals[asset] = (totals[asset] ?? 0) + amount
          const holder = state.characters[id] ?? state.guilds[id]
          const fell = amount < (before.balances[id]?.[asset] ?? 0)
          if (!holder || !fell || commit.undoes || (asset === 'coin' && holder.keptByPlayer)) continue
          expect(amount + (asset === 'coin' ? holder.creditCp : 0)).toBeGreaterThanOrEqual(0)
        }
      }
      expect(Object.values(totals).filter((total) => total !== 0)).toEqual([])
    }),
  ))

test('nobody works two jobs at once', () =>
  forSeeds((seed) =>
    playRandomly(seed, 120, ({ state }) => {
      const booked = Object.values(state.projects).flatMap((project) =>
        project.attempt?.running ? teamOf(project, project.job) : [],
      )
      expect(new Set(booked).size).toBe(booked.length)
      expect(queueEntries(state)).toHaveLength(Object.keys(state.projects).length)
    }),
  ))

test('one long advance equals many short ones', () =>
  forSeeds((seed) => {
    const { game, random } = playRandomly(seed, 80)
    for (const { id } of Object.values(game.state.characters))
      game.run({ type: 'character.save', id, record: { rollsOwnDice: false } })
    const spans = Array.from({ length: random.int(2, 12) }, () =>
      random.pick([random.int(1, 30), 24 * random.int(1, 9)]),
    )
    const [long, short] = [forkOf(game), forkOf(game)]
    const pass = (fork, count) =>
      fork.run({ type: 'time.advance', to: { count, unit: 'hours' } }).facts.filter(({ kind }) => kind !== 'timePassed')
    const inOne = pass(
      long,
      spans.reduce((a, b) => a + b),
    )
    expect(spans.flatMap((hours) => pass(short, hours))).toEqual(inOne)
    expect(omit(short.state, ['head'])).toEqual(omit(long.state, ['head']))
  }))

test('replaying the stored ledger gives the live state', () =>
  forSeeds((seed) => {
    const { game } = playRandomly(seed, 120)
    expect(JSON.parse(JSON.stringify(game.commits)).reduce(applyCommit, BLANK_STATE)).toEqual(game.state)
  }))

test('undo restores the state before, and redo the state after', () =>
  forSeeds((seed) =>
    playRandomly(seed, 80, (game, commit, before) => {
      if (commit.undoes) return
      const fork = forkOf(game)
      fork.undo()
      expect(played(fork.state)).toEqual(played(before))
      fork.redo()
      expect(played(fork.state)).toEqual(played(game.state))
    }),
  ))

test('export then import changes nothing', () =>
  forSeeds(async (seed) => {
    const { game } = playRandomly(seed, 120)
    const { state, parts } = await readText(await fileText(game))
    expect(state).toEqual(game.state)
    expect(parts).toEqual(game.commits.flatMap(splitCommit))
  }))
