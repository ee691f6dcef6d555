import { isEqual, omit } from 'es-toolkit'
import { z } from 'zod'
import { rollSchema } from '../../core/dice'
import { line, say, type Line, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { pay, storedEffects } from '../../rules/model/effects'
import { idSchema } from '../../rules/model/world'
import { activityById } from '../../rules/registry'
import { refusal } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import {
  closedProjectSchema,
  hasBegun,
  inOrder,
  type BegunProject,
  type ClosedProject,
  type Project,
} from '../records/project'
import { ARCHIVES } from '../records/collections'
import { closeProject, headingOf } from '../work/attempts'
import { teamOf } from '../work/jobs'
import { betweenAttempts, timingOf, withAttempt } from '../work/phases'
import { releaseClock } from './clock'
import { Entry } from './entry'
import { fixed, fixSchema } from './fixes'
import { ItemDifference } from './item-difference'
import { settleMoney } from './money-difference'
import { replay, type Replayed } from './replay'
import { settleTime } from './time-difference'

export const PARTS = { money: 'Money and stock', time: 'Days', items: 'Items and rewards' } as const
export type Part = keyof typeof PARTS

/** The state holds no history, so a correction brings what it needs of the ledger with it. */
export const correctionSchema = z.strictObject({
  id: idSchema,
  history: z.strictObject({
    /** The ledger's last commit when this was read. */
    seq: z.int(),
    closed: closedProjectSchema.nullable(),
    /** The dice of each attempt that has ended, oldest first. */
    dice: z.array(z.array(rollSchema)),
    formerItems: z.array(ARCHIVES.formerItems),
  }),
  fix: fixSchema,
  /** The parts of the difference that the GM lets be. */
  waived: z.array(z.enum(Object.keys(PARTS) as Part[])).default([]),
  /** The key of the ledger's line that is corrected. */
  corrects: z.string().max(100).optional(),
})
export type Correction = z.infer<typeof correctionSchema>
export type History = Correction['history']

/** What a correction comes to, part by part. */
export type Proposal = Record<Part | 'course' | 'flags', Phrase[]>

const MOST_TOLD = 12

/** The attempts that go otherwise. `side` is what the GM reads, or what the players may. */
function courseLines(was: Replayed, now: Replayed, side: 'truth' | 'cover'): Phrase[] {
  const textOf = (attempt: Replayed['attempts'][number]) => {
    const told = attempt.tell()
    return side === 'truth' || told.cover === undefined ? told.text : (told.cover?.text ?? '')
  }
  const changed = now.attempts.flatMap((attempt, index) => {
    const [before, after] = [was.attempts[index] && textOf(was.attempts[index]), textOf(attempt)]
    if (isEqual(before, after) || !after) return []
    return [say`Attempt ${index + 1}: ${after}${before ? say` (was: ${before})` : ''}`]
  })
  const spared = was.attempts.length - now.attempts.length
  return [
    ...changed.slice(0, MOST_TOLD),
    ...(changed.length > MOST_TOLD ? [`${counted(changed.length - MOST_TOLD, 'more attempt')} went otherwise`] : []),
    ...(spared > 0 ? [`${counted(spared, 'later attempt')} would not have been needed`] : []),
  ]
}

/** What the project really did, which leaves out charges that it still holds and allows for what cancelling gave back. */
function actualEffects(project: Project, closed: ClosedProject | null, was: Replayed, now: Replayed) {
  if (closed?.finish.result !== 'cancelled' || !now.finish || project.secret?.firstState)
    return was.effects.slice(0, Math.max(0, was.effects.length - (project.held?.effects.length ?? 0)))
  const unpriced = was.effects.filter(({ kind }) => kind !== 'pay' && kind !== 'refund')
  return [...unpriced, pay(project.spentCp, 'Spent before it was cancelled')]
}

/** Spending that no item carries yet goes onto the last one made, so that selling it shows the right profit. */
function recosted(tx: Transaction, project: BegunProject, moreCp: number): BegunProject {
  const item = project.stacks.map((id) => tx.state.items[id]).findLast(Boolean)
  if (!item || moreCp === 0) return project
  const costCp = Math.max(0, item.costCp + moreCp)
  tx.update('items', item.id, { costCp })
  return { ...project, costedCp: project.costedCp + costCp - item.costCp }
}

/** Puts the project where its corrected course leaves it, and says so if that opens or closes it. */
function refile(
  tx: Transaction,
  entry: Entry,
  project: BegunProject,
  closed: ClosedProject | null,
  now: Replayed,
  reopens: boolean,
): Phrase | null {
  if (closed && reopens) {
    const priority = (inOrder(tx.state.projects)[0]?.priority ?? 1) - 1
    tx.rearchive('closedProjects', closed, null)
    tx.put('projects', { ...project, priority, paused: null })
    return 'The recorded dice do not finish it, so it goes back to the head of the queue'
  }
  if (closed) {
    tx.rearchive('closedProjects', closed, {
      ...betweenAttempts(project),
      closedOn: closed.closedOn,
      finish: now.finish ?? closed.finish,
    })
    return null
  }
  if (now.finish) {
    entry.absorb(
      () => closeProject(tx, project, now.finish!),
      () => null,
    )
    return `That ends the project: ${now.finish.text}`
  }
  const activity = activityById(project.activity)
  const obstacle = activity.obstacle?.(project.job, project.state)
  if (obstacle) throw refusal(tx.state, obstacle.refusal, 'fix.value')
  const start = activity.start(project.job, project.state)
  tx.put('projects', withAttempt(project, { ...timingOf(start), startEffects: storedEffects(start.effects) }))
  return null
}

function subjectOf(tx: Transaction, { id, history }: Correction) {
  if (history.seq !== tx.state.head.seq)
    throw new Refused('The campaign has changed meanwhile. Look over the difference again.')
  const closed = !tx.state.projects[id] && history.closed?.id === id ? history.closed : null
  const project: Project = closed ? (omit(closed, ['closedOn', 'finish']) as Project) : tx.need('projects', id)
  if (!hasBegun(project))
    throw new Refused('No work has been done on it, so there is nothing to correct. Edit or overrule it instead.')
  if (history.dice.length !== project.attempts)
    throw new Refused('The ledger does not hold the dice of all its attempts.')
  return { project, closed }
}

/** Reworks a project with its recorded dice, before and after a fix, and enters the difference as one entry. */
export function rework(tx: Transaction, correction: Correction, reason: string): Proposal & { title: string } {
  const { history, fix, waived, corrects } = correction
  const { project: before, closed } = subjectOf(tx, correction)
  const { project: corrected, text } = fixed(tx.state, before, history.dice, fix, reason)
  const [was, now] = [before, corrected].map((each) => replay(tx.state, each, history.dice)) as [Replayed, Replayed]
  const actual = actualEffects(before, closed, was, now)
  const entry = new Entry(tx)
  const part = (name: Part, settle: () => unknown): Phrase[] => {
    const from = entry.lines.length
    if (waived.includes(name)) entry.tell(`${PARTS[name]}: left as they were`)
    else settle()
    return entry.lines.slice(from).map((each) => each.text)
  }

  let project: BegunProject = {
    ...(corrected.held ? betweenAttempts(corrected) : corrected),
    lastWait: null,
    state: now.state,
    fellShort: now.fellShort,
    onHand: isEqual(was.onHand, now.onHand) ? before.onHand : now.onHand,
    workedSeconds: Math.max(
      0,
      before.workedSeconds + now.seconds - was.seconds + (now.finish ? (before.attempt?.worked ?? 0) : 0),
    ),
  }
  let stands = waived.includes('items')
  const money = part('money', () => Object.assign(project, settleMoney(tx, entry, project, actual, now.effects)))
  const time = part('time', () => settleTime(tx, entry, teamOf(before, before.job), was.seconds - now.seconds))
  const items = part('items', () => {
    const difference = new ItemDifference(tx, entry, project, history.formerItems)
    project = difference.settle(actual, now.effects)
    stands = difference.stands
  })
  const uncosted = ({ spentCp, costedCp }: Project) => spentCp - costedCp
  if (now.finish && was.finish) project = recosted(tx, project, uncosted(project) - uncosted(before))

  const unfinished = closed !== null && closed.finish.result !== 'cancelled' && !now.finish
  const inUse = [project.crafter, project.recipient].every(
    (id) => !(tx.state.characters[id] ?? tx.state.guilds[id])?.archived,
  )
  const reopens = unfinished && !stands && inUse
  if (unfinished && !reopens) entry.flags.push('The recorded dice do not finish the work, but the project stays closed')
  const fate = refile(tx, entry, project, closed, now, reopens)
  releaseClock(tx)

  const fresh = now.unrecorded
    .filter((roll) => !was.unrecorded.includes(roll))
    .map((roll) => say`Never rolled, so drawn now: ${roll}`)
  const account = (side: 'truth' | 'cover', ...more: Phrase[]) => [
    ...courseLines(was, now, side),
    ...more,
    ...(fate ? [fate] : []),
  ]
  const lines = (phrases: Phrase[]): Line[] => [`Reason: ${reason}`, ...phrases].map((each) => line(each))
  const truth = { text: say`Corrected: ${text}`, workings: lines(account('truth', ...fresh)) }
  const isSecret = [...was.attempts, ...now.attempts].some(({ tell }) => tell().cover !== undefined)
  // It names all that the project made, since naming only what changed would tell.
  if (isSecret) entry.add({ about: before.stacks })
  entry.record({
    kind: 'projectCorrected',
    ...headingOf(before),
    ...(isSecret ? { text: 'Corrected', workings: account('cover').map((each) => line(each)), secret: truth } : truth),
    ...(corrects && { corrects }),
  })
  return { title: before.title, course: account('truth', ...fresh), money, time, items, flags: entry.flags }
}
