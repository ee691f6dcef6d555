import { countBy, difference, omit, range, sum } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { COMMANDS } from '@shared/campaign/commands'
import { applyCommit, isArchival } from '@shared/campaign/ledger/apply'
import { revealed } from '@shared/campaign/ledger/facts'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { queueEntries } from '@shared/campaign/projects/status'
import { partSchema } from '@shared/campaign/records/commit'
import { parseRecord } from '@shared/campaign/records/shapes'
import { BLANK_STATE } from '@shared/campaign/records/state'
import { teamOf } from '@shared/campaign/work/jobs'
import { facilitySystem } from '@shared/rules/kits/facility/system'
import { SYSTEMS } from '@shared/rules/systems'
import { howeverSplit } from '../support/campaign'
import { fileText, readText } from '../support/files'
import { randomCampaigns } from '../support/random-campaigns'
import { EVERY_FEATURE, forkOf, letTheAppRoll, NOT_PLAIN, tryTo } from '../support/random-play'

const forEveryCampaign = randomCampaigns({ runs: 80, steps: 150 })

const asStored = (value) => JSON.parse(JSON.stringify(value))

/** Undo leaves the ledger longer, and gives no id out a second time. */
const undoable = (state) => omit(state, ['head', 'serials'])

describe('random play', () => {
  test('has a generator for every command', () => {
    const generated = EVERY_FEATURE.flatMap(({ generators }) => Object.keys(generators))
    expect(new Set(generated)).toEqual(new Set(Object.keys(COMMANDS)))
  })

  test('succeeds at every command and every activity, and is refused only in plain words', async () => {
    const succeeded = ['campaign.create']
    const refused = []
    const namesOf = ({ command: { type, activity } }) => (activity ? [type, activity] : [type])
    await forEveryCampaign(({ turns, refusals }) => {
      succeeded.push(...turns.flatMap(namesOf))
      refused.push(...refusals.map((refusal) => ({ names: namesOf(refusal), message: refusal.message })))
    })
    const activities = [...SYSTEMS, facilitySystem].flatMap((system) => system.activities.map(({ id }) => id))
    const neverSucceeded = difference([...Object.keys(COMMANDS), 'undo', 'redo', ...activities], succeeded)
    const refusalsOf = (name) =>
      countBy(
        refused.filter(({ names }) => names.includes(name)),
        ({ message }) => message,
      )
    expect(neverSucceeded.map((name) => [name, refusalsOf(name)])).toEqual([])
    expect(refused.length, 'Most commands should succeed').toBeLessThan(succeeded.length / 2)
  })

  test('shrinks a failure to the commands that cause it', async () => {
    const failure = await forEveryCampaign(({ turns }) => {
      expect(turns.map(({ command }) => command.type)).not.toContain('session.edit')
    }).catch((error) => error)
    expect(failure.message.match(/(?<="type":")[\w.]+/g)).toEqual(['session.begin', 'session.edit'])
  })
})

test('each balance is the plain sum of all that was moved, and together they come to zero', async () => {
  const checked = await forEveryCampaign(({ game }) => {
    const sums = new Map()
    const add = (account, asset, amount) => {
      const key = `${account} ${asset}`
      return sums.set(key, (sums.get(key) ?? 0n) + amount).get(key)
    }
    const moves = game.facts.flatMap((fact) => fact.moves ?? [])
    const running = moves.map(({ from, to, amount, asset = 'coin' }) => [
      add(from, asset, -BigInt(amount)),
      add(to, asset, BigInt(amount)),
    ])
    expect(moves.map(({ fromAfter, toAfter }) => [BigInt(fromAfter), BigInt(toAfter)])).toEqual(running)

    const balances = Object.entries(game.state.balances).flatMap(([account, held]) =>
      Object.entries(held).map(([asset, amount]) => [`${account} ${asset}`, BigInt(amount)]),
    )
    expect(new Map(balances)).toEqual(new Map([...sums].filter(([, total]) => total !== 0n)))
    expect(balances.reduce((total, [, amount]) => total + amount, 0n)).toBe(0n)
    return moves.length
  })
  expect(checked).toBeGreaterThan(2000)
})

test('nobody is drawn past their credit', async () => {
  const checked = await forEveryCampaign(({ turns }) => {
    const drawn = turns
      .filter(({ command }) => command.type !== 'undo')
      .flatMap(({ before, after }) =>
        Object.values({ ...after.characters, ...after.guilds }).flatMap(({ id, keptByPlayer, creditCp }) =>
          Object.entries(after.balances[id] ?? {})
            .filter(([asset, amount]) => amount < (before.balances[id]?.[asset] ?? 0))
            .filter(([asset]) => !(asset === 'coin' && keptByPlayer))
            .map(([asset, amount]) => ({ id, asset, left: amount + (asset === 'coin' ? creditCp : 0) })),
        ),
      )
    expect(drawn.filter(({ left }) => left < 0)).toEqual([])
    return drawn.length
  })
  expect(checked).toBeGreaterThan(200)
})

test('nobody works two jobs at once, and every open project has a status', async () => {
  const checked = await forEveryCampaign(({ turns }) => {
    const bookings = turns.map(({ after }) => {
      const projects = Object.values(after.projects)
      const booked = projects.flatMap((project) => (project.attempt?.running ? teamOf(project, project.job) : []))
      expect(new Set(booked).size).toBe(booked.length)
      expect(queueEntries(after)).toHaveLength(projects.length)
      return booked.length
    })
    return sum(bookings)
  })
  expect(checked).toBeGreaterThan(1000)
})

test('one long advance equals many short ones', async () => {
  const checked = await forEveryCampaign(({ game, random }) => {
    letTheAppRoll(game)
    const spans = range(random.int(2, 12)).map(() => random.pick([random.int(1, 30), 24 * random.int(1, 9)]))
    const [long, short] = [forkOf(game), forkOf(game)]
    const pass = (fork, count) => tryTo(fork, { type: 'time.advance', to: { count, unit: 'hours' } })?.facts
    const inOne = pass(long, sum(spans))
    const inMany = spans.map((hours) => pass(short, hours))
    // An amount too large to keep refuses the advance that would reach it, however long that is.
    expect(inMany.includes(undefined)).toBe(!inOne)
    if (!inOne) return 0
    expect(howeverSplit(inMany.flat())).toEqual(howeverSplit(inOne))
    expect(omit(short.state, ['head'])).toEqual(omit(long.state, ['head']))
    return howeverSplit(inOne).events.length
  })
  expect(checked).toBeGreaterThan(500)
})

test('undo restores the state before, and redo the state after', async () => {
  const checked = await forEveryCampaign(({ game, turns }) => {
    for (const { before, after } of turns.filter(({ command }) => command.type !== 'undo')) {
      const fork = forkOf(game, after)
      fork.undo()
      expect(undoable(fork.state)).toEqual(undoable(before))
      fork.redo()
      expect(undoable(fork.state)).toEqual(undoable(after))
    }
    return turns.length
  })
  expect(checked).toBeGreaterThan(2000)
})

test('undoing everything gives the new campaign, and redoing it all gives the end again', async () => {
  const checked = await forEveryCampaign(({ game, start }) => {
    const end = game.state
    let steps = 0
    while (game.undo()) steps++
    expect(undoable(game.state)).toEqual(undoable(start))
    for (let step = 0; step < steps; step++) game.redo()
    expect(undoable(game.state)).toEqual(undoable(end))
    return steps
  })
  expect(checked).toBeGreaterThan(2000)
})

test('every stored commit and record passes its schema unchanged', async () => {
  const checked = await forEveryCampaign(({ game, turns }) => {
    for (const part of asStored(game.commits.flatMap(splitCommit))) partSchema.parse(part)
    const records = turns.flatMap(({ commit, after }) =>
      commit.changes.flatMap((change) => {
        const { collection, id } = change
        const record = isArchival(change) ? change.after : id ? after[collection][id] : after[collection]
        return record ? [{ collection, record }] : []
      }),
    )
    for (const { collection, record } of records) expect(parseRecord(collection, asStored(record))).toEqual(record)
    return records.length
  })
  expect(checked).toBeGreaterThan(5000)
})

test('every line of the ledger, and every reason to wait, is in plain words', async () => {
  const checked = await forEveryCampaign(({ game, turns }) => {
    const waits = turns.flatMap(({ after }) => queueEntries(after).flatMap(({ why }) => (why ? [why] : [])))
    const facts = game.facts.flatMap((fact) => [fact, revealed(fact)])
    const phrases = facts.flatMap(({ text, workings = [] }) => [text, ...workings.map((line) => line.text)])
    const lines = [...game.commits.map(({ label }) => label), ...new Set([...phrases, ...waits])].map((each) =>
      game.words(each),
    )
    expect(lines.filter((line) => NOT_PLAIN.test(line))).toEqual([])
    return lines.length
  })
  expect(checked).toBeGreaterThan(5000)
})

test('the stored ledger replays to the live state, and its export imports to the same', async () => {
  const checked = await forEveryCampaign(async ({ game }) => {
    expect(asStored(game.commits).reduce(applyCommit, BLANK_STATE)).toEqual(game.state)
    const { state, parts } = await readText(await fileText(game))
    expect(state).toEqual(game.state)
    expect(parts).toEqual(game.commits.flatMap(splitCommit))
    return parts.length
  })
  expect(checked).toBeGreaterThan(2000)
})
