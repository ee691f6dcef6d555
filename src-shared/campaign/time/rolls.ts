import { isEqual, uniq } from 'es-toolkit'
import { NeedsRoll, sortOf, TableDice, type RollRequest, type TypedDie } from '../../core/dice'
import { diceStream } from '../../core/dice-stream'
import { Refused } from '../../core/refused'
import { parseWhole, signed } from '../../core/words'
import type { Id } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import type { Commit } from '../records/commit'
import { crafterOf } from '../records/crafters'
import { hasBegun, inOrder, type Project } from '../records/project'
import { calendarIn, type CampaignState } from '../records/state'
import { rollAttempt } from '../work/dice'
import { WorkingHours } from '../work/hours'
import { paceOf, teamOf } from '../work/jobs'

export interface DueRoll {
  project: Project
  request: RollRequest
  roller: Id
  /** About how many such rolls the project will ask for in this advance. */
  ahead: number
  /** Names the run of dice that this one belongs to, and its place there. Undo and queueing again leave both as they were. */
  run: string
  place: number
}

/** The die that an attempt lacks, and after it those of the others in its team, so that all are asked for together. */
function requestsOf(state: CampaignState, project: Project): RollRequest[] {
  const needs = project.attempt?.needs
  if (!needs) return []
  if (!hasBegun(project) || teamOf(project, project.job).length === 1) return [needs]
  const requests: RollRequest[] = []
  for (;;) {
    const lowest = requests.map(({ label, sides }) => ({ label, sides, die: 1 }))
    const rolled = rollAttempt(state, { ...project, typed: [...project.typed, ...lowest] })
    if (!(rolled instanceof NeedsRoll) || requests.some(({ roller }) => roller === rolled.request.roller)) break
    requests.push(rolled.request)
  }
  return isEqual(requests[0], needs) ? requests : [needs]
}

/** How many attempts like the one in hand the advance has time for, that one included. */
function attemptsAhead(state: CampaignState, project: Project): number {
  const { now, goal } = state.clock
  const { nominal, worked } = project.attempt!
  if (!goal || goal.orFinish || goal.spending || nominal === 0) return 1
  const hours = new WorkingHours([crafterOf(state, project.crafter)], calendarIn(state), paceOf(state, project))
  return Math.max(1, Math.floor((worked + hours.between(now, goal.until)) / nominal))
}

const MOST_ATTEMPTS_TRIED = 1000
const TRIAL_DICE = diceStream('', 'rolls ahead')

/** Plays those attempts on dice unrelated to the project's own, since it may end sooner, and not each attempt needs a roll. */
function rollsAhead(state: CampaignState, project: Project, { label }: RollRequest): number {
  if (!hasBegun(project)) return 1
  const activity = activityById(project.activity)
  const attempts = Math.min(attemptsAhead(state, project), MOST_ATTEMPTS_TRIED)
  let [reached, rolls] = [project.state, 0]
  for (let attempt = 0; attempt < attempts; attempt++) {
    const dice = new TableDice(TRIAL_DICE(attempt))
    const resolution = activity.resolve(project.job, reached, dice)
    if (dice.rolls.some((roll) => roll.label === label)) rolls++
    if (!('next' in resolution)) break
    reached = resolution.next
  }
  return Math.max(1, rolls)
}

/** The dice that time has stopped for. */
export const dueRolls = (state: CampaignState): DueRoll[] =>
  inOrder(state.projects).flatMap((project) =>
    requestsOf(state, project).map((request) => ({
      project,
      request,
      roller: request.roller ?? project.crafter,
      ahead: rollsAhead(state, project, request),
      run: `${project.stream} ${sortOf(request)}`,
      place: project.entered?.find(({ sort }) => sort === sortOf(request))?.count ?? 0,
    })),
  )

/** Names the roll that is asked for. Once it has been answered, no later roll has the same name. */
export const questionOf = ({ project, run, place }: DueRoll) => `${project.id} ${run} ${place} ${project.attempts}`

/** The dice that were typed in these commits and are left over, by project. Those of one that has ended are never used. */
export function surplusDice(state: CampaignState, commits: readonly Commit[]) {
  const changes = commits.flatMap((commit) => commit.changes)
  const retyped = changes.filter(({ collection, after }) => collection === 'projects' && after?.typed)
  const open = uniq(retyped.map(({ id }) => id!)).flatMap((id) => state.projects[id] ?? [])
  const closed = changes.flatMap(({ collection, before, after }) =>
    collection === 'closedProjects' && !before ? (after as Project) : [],
  )
  return [...open, ...closed]
    .map(({ id, title, typed }) => ({
      id,
      title,
      faces: typed.flatMap(({ die }) => die ?? []),
      kept: id in state.projects,
    }))
    .filter(({ faces }) => faces.length > 0)
}

/** One row of the grid, as typed. The reroll and the one-off modifier belong to the first roll of the line. */
export interface RollLine {
  way: 'die' | 'total' | 'roll' | 'take10'
  rolls: string
  reroll: string
  oneOff: string
}

const MOST_ONE_OFF = 100

function whole(text: string, field: string): number {
  try {
    return parseWhole(text)
  } catch {
    throw new Refused(`“${text.trim()}” is not a whole number.`, field)
  }
}

function faceOf(text: string, { sides, bonus = 0 }: RollRequest, isTotal: boolean, field: string) {
  const called = whole(text, field)
  const die = isTotal ? called - bonus : called
  if (die >= 1 && die <= sides) return { die }
  throw new Refused(
    isTotal
      ? `With ${signed(bonus)}, a total is ${1 + bonus} to ${sides + bonus}.`
      : `A d${sides} shows 1 to ${sides}.`,
    field,
  )
}

/** The dice that a row stands for. A refusal names the field at fault under the path `at`. */
export function readRollLine({ way, ...line }: RollLine, request: RollRequest, at: string): TypedDie[] {
  const { label, sides, roller } = request
  const sort = { label, sides, ...(roller && { roller }) }
  const oneOff = line.oneOff.trim() ? whole(line.oneOff, `${at}.oneOff`) : 0
  if (Math.abs(oneOff) > MOST_ONE_OFF) throw new Refused(`Enter −${MOST_ONE_OFF} to ${MOST_ONE_OFF}.`, `${at}.oneOff`)
  const extra = oneOff ? { oneOff } : {}
  if (way === 'roll') return [{ ...sort, ...extra, die: null }]
  if (way === 'take10') return [{ ...sort, ...extra, die: null, tookTen: true }]

  const read = (text: string, field: string) => ({
    ...sort,
    ...faceOf(text, request, way === 'total', `${at}.${field}`),
  })
  const [first, ...later] = (line.rolls.match(/[^\s,;]+/g) ?? []).map((text) => read(text, 'rolls'))
  if (!first) throw new Refused(way === 'total' ? 'Type the total.' : 'Type the number on the die.', `${at}.rolls`)
  const kept = line.reroll.trim() ? { ...read(line.reroll, 'reroll'), rerolled: first.die } : first
  return [{ ...kept, ...extra }, ...later]
}

/** A typed die, with the bonus that was taken off it if it was given as a total. */
export type KeptDie = TypedDie & { bonus?: number }

/** The row that gives these dice again. It ends before any that needs a row of its own. */
export function rollLineOf([first, ...rest]: readonly KeptDie[]): RollLine | null {
  if (!first?.die) return null
  const end = rest.findIndex(({ die, oneOff, rerolled }) => !die || oneOff || rerolled)
  const called = (die: number | null) => String(die! + (first.bonus ?? 0))
  const later = (end < 0 ? rest : rest.slice(0, end)).map(({ die }) => die)
  return {
    way: first.bonus === undefined ? 'die' : 'total',
    rolls: [first.rerolled ?? first.die, ...later].map(called).join(' '),
    reroll: first.rerolled ? called(first.die) : '',
    oneOff: first.oneOff ? signed(first.oneOff) : '',
  }
}
