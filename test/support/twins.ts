// Two campaigns with the same revealed history, which differ in every secret that a command can carry.
import { cloneDeepWith } from 'es-toolkit'
import { COMMANDS } from '@shared/campaign/commands'
import { isArchival } from '@shared/campaign/ledger/apply'
import { playerFact } from '@shared/campaign/player-view/facts'
import { forkOf, tryTo } from './random-play'

export const CANARY = 'Xyzzy'
const ENCHANT = 'enchanting.enchant'
const SAVES = { characters: 'character', guilds: 'guild', workshops: 'workshop', codices: 'codex', items: 'item' }

/** The same command with other secrets: private notes and reasons, and wards. */
function withOtherSecrets(command) {
  const other = cloneDeepWith(command, (value, key) =>
    key === 'secret' && value?.note !== undefined ? { note: CANARY } : undefined,
  )
  if (other.record && /^(character|guild|workshop|codex|item|session)\./.test(other.type) && !other.id)
    other.record.secret = { note: CANARY }
  const grounds = COMMANDS[other.type]?.input.shape?.shared ? other : other.ruling
  if (grounds?.reason && !grounds.shared) grounds.reason = CANARY
  if (other.type === 'facility.add') other.secret = { note: CANARY }
  // The GM's notes on events differ, and so does the whole of a table that is not rolled.
  if (other.type === 'workshop.setTurns' && other.secret)
    other.secret.events = other.secret.events.map((event) => ({
      ...event,
      gmNote: CANARY,
      ...(!other.secret.percent && { name: CANARY, pay: '1000' }),
    }))
  if (other.type === 'codex.ward') other.curse = CANARY
  return other
}

/** A commit of which players are told nothing. Each twin has its own, so that their commits keep the same numbers. */
export function secretStep({ state }, random, note) {
  // New pieces never join a stack that has a secret of its own, and players can see that they do not.
  const places = Object.keys(SAVES).flatMap((name) =>
    Object.values(state[name]).flatMap(({ id, project }) => (project in state.projects ? [] : [[name, id]])),
  )
  const [collection, id] = random.pick(places)
  const flaw = collection === 'items' && {
    data: { modern: { ...state.items[id].data.modern, secret: { flawed: true } } },
  }
  return { type: `${SAVES[collection]}.save`, id, record: { secret: { note }, ...flaw } }
}

export class Twins {
  constructor(game) {
    this.games = [forkOf(game), forkOf(game)]
  }

  /** Runs a command in each twin, or in neither if one refuses it. Gives both commits. */
  runEach(commands) {
    const before = this.games.map(({ state }) => state)
    const commits = this.games.map((game, twin) => tryTo(game, commands[twin]))
    if (commits.every(Boolean)) return commits
    this.games = this.games.map((game, twin) => (commits[twin] ? forkOf(game, before[twin]) : game))
    return null
  }

  run(command) {
    return this.runEach([command, this.atSameLine(withOtherSecrets(command))])
  }

  /** A correction names a line by its place in its commit, and the second twin may have secret lines before it. */
  atSameLine(command) {
    if (!command.line) return command
    const [seq, part, place] = command.line.key.split('.').map(Number)
    const [one, other] = this.games.map(({ commits }) => commits[seq - 1].facts)
    const same = other.filter(playerFact)[one.filter(playerFact).indexOf(one[place])]
    return same ? { ...command, line: { ...command.line, key: `${seq}.${part}.${other.indexOf(same)}` } } : command
  }

  /** Rules that each new enchantment is sound in the first twin and cursed in the second, which looks the same. */
  settleCurses() {
    const commits = []
    for (const { id, activity, overruled } of Object.values(this.games[0].state.projects)) {
      if (activity !== ENCHANT || 'dc' in overruled) continue
      const rule = (value) => ({ type: 'project.overrule', id, key: 'dc', value, reason: 'Fate' })
      commits.push(this.runEach([rule(0), rule(500)]) ?? this.runEach(Array(2).fill({ type: 'project.cancel', id })))
    }
    return commits
  }
}

/** The archived records that stand. */
export function archivesOf({ commits }) {
  const changes = commits.flatMap(({ changes }) => changes.filter(isArchival))
  return [...new Map(changes.map((change) => [change.id, change])).values()].filter(({ after }) => after)
}
