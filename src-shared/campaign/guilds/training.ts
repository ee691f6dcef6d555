import { z } from 'zod'
import type { Cp } from '../../core/money'
import { line, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { counted } from '../../core/words'
import type { SystemView } from '../../rules/model/activity'
import { costOf } from '../../rules/model/effects'
import { findRow, rowKey } from '../../rules/model/fields'
import { idSchema, linksIn, type Id } from '../../rules/model/links'
import { readSheet } from '../../rules/model/system'
import type { Character, Guild } from '../../rules/model/world'
import { activityById, viewOf } from '../../rules/registry'
import {
  choicesHeld,
  crafterSheet,
  craftsOf,
  guild as guildCraft,
  guildSheet,
  membersOf,
  placeOf,
  prospectsOf,
  rankWord,
  scoreOf,
  trainingTermsSchema,
  type Rules,
  type TrainingTerms,
} from '../../rules/systems/guild'
import { spendable } from '../accounts/checks'
import { command } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { projectFrom } from '../projects/plans'
import { planSchema, type Plan } from '../records/project'
import { today, type CampaignState } from '../records/state'
import { headingOf } from '../work/attempts'
import { prepareFresh } from '../work/jobs'
import type { Queues, Routine } from '../work/routine'
import { guildsInPlay, needGuildCraft, writeSheet } from './sheet'

const trainingOf = (guild: Guild) => readSheet(guildSheet, guild).training ?? null

export const trainingInputOf = (guild: Guild) => ({
  trains: trainingOf(guild) !== null,
  ...trainingTermsSchema.parse(trainingOf(guild) ?? {}),
})

/** Each course that a character is ready for, under each who could give it. The best chance in each craft comes first. */
export function coursesFor(state: CampaignState, student: Character) {
  if (!state.settings.systems.includes(guildCraft.id)) return []
  const view = viewOf(guildCraft, state, state.settings) as SystemView<Rules>
  return prospectsOf(view, student).flatMap(({ offers }) =>
    offers.map((offer) => ({ ...offer, activity: 'guild.train' })),
  )
}

export const isInTraining = (state: CampaignState, student: Id) =>
  Object.values(state.projects).some(({ crafter, activity }) => crafter === student && activity === 'guild.train')

type Lesson = { plan: Plan; trainer: Id; feeCp: Cp }

const pupilsOf = (state: CampaignState, guild: Guild, { players }: TrainingTerms) =>
  membersOf(state, guild).filter(({ kind }) => players || kind === 'npc')

/** The courses that a guild's terms allow among its members, whether or not the two are free. */
function lessonsIn(state: CampaignState, guild: Guild): Lesson[] {
  const terms = trainingOf(guild)
  if (!terms) return []
  const members = pupilsOf(state, guild, terms)
  return members.flatMap((student) =>
    coursesFor(state, student).flatMap(({ activity, order, trainer, chance }) => {
      if (!trainer || !members.includes(trainer)) return []
      if (chance < terms.leastChance || placeOf(order.rankSought) > placeOf(terms.upTo)) return []
      const payers = [{ account: terms.studentPays ? student.id : guild.id, share: 1 }]
      const plan = planSchema.parse({ activity, order, crafter: student.id, payers, recipient: student.id })
      const prepared = prepareFresh(state, plan)
      if (!('job' in prepared)) return []
      const feeCp = terms.studentPays ? costOf(activityById(activity).start(prepared.job, prepared.state).effects) : 0
      return { plan, trainer: trainer.id, feeCp }
    }),
  )
}

/** Those who have work other than a standing order's. A paused course still counts, so that pausing one holds it back. */
function engagedIn(state: CampaignState): Set<Id> {
  const people = Object.values(state.projects).flatMap(({ standingOrder, paused, activity, crafter, order }) => {
    if (standingOrder || (paused && activity !== 'guild.train')) return []
    const others = paused ? [] : linksIn(activityById(activity).order, order).map(({ id }) => id)
    return [crafter, ...others]
  })
  return new Set(people)
}

/** Queues the first of these lessons for each student, of those whose two people are free and whose fee can be paid. */
function queueLessons(tx: Transaction, lessons: readonly Lesson[], queues?: Queues): boolean {
  if (lessons.length === 0) return false
  const engaged = engagedIn(tx.state)
  const day = today(tx.state)
  const isFree = (id: Id) =>
    !engaged.has(id) && !tx.state.characters[id]!.away.some(({ from, to }) => from <= day && day <= (to ?? Infinity))
  let queued = false
  for (const { plan, trainer, feeCp } of lessons) {
    if (!isFree(plan.crafter) || !isFree(trainer) || (feeCp > 0 && feeCp > spendable(tx.state, plan.crafter))) continue
    const project = projectFrom(tx.state, plan, tx.newId('projects'))
    tx.put('projects', project)
    tx.record({
      kind: 'projectQueued',
      ...headingOf(project),
      text: say`Queued by the guild, under ${named(trainer)}`,
      about: [trainer],
    })
    queues?.enqueue(project)
    engaged.add(plan.crafter).add(trainer)
    queued = true
  }
  return queued
}

/** Trains whoever is ready. It wakes when someone comes back, since that can free a trainer. */
export function trainingRoutines(tx: Transaction): Routine[] {
  const guilds = guildsInPlay(tx.state).filter(trainingOf)
  if (guilds.length === 0) return []
  const returns = guilds
    .flatMap((guild) => membersOf(tx.state, guild))
    .flatMap(({ away }) => away.flatMap(({ to }) => (to === null ? [] : to + 1)))
    .sort((a, b) => a - b)
  let lessons: Lesson[] = []
  let seen = -1
  const routine: Routine = {
    next: (after) => returns.find((day) => day > after) ?? null,
    fire() {},
    react(queues) {
      if (seen !== tx.timesWritten('characters')) lessons = guilds.flatMap((guild) => lessonsIn(tx.state, guild))
      seen = tx.timesWritten('characters')
      return queueLessons(tx, lessons, queues)
    },
  }
  return [routine]
}

export function trainingText(guild: Guild): string {
  const terms = trainingOf(guild)
  if (!terms) return 'No automatic training.'
  const fees = terms.studentPays ? 'at the student’s cost' : 'with no fees'
  return `Trains ${terms.players ? 'all members' : 'NPCs'} who are ready, up to ${rankWord(terms.upTo)}, ${fees}.`
}

export const trainingCommands = {
  /** Courses that are already queued go on. */
  'guild.setTraining': command(
    { guild: idSchema, trains: z.boolean(), ...trainingTermsSchema.shape },
    (tx, { guild: id, trains, ...terms }) => {
      const guild = tx.needInUse('guilds', id, 'guild')
      needGuildCraft(tx.state)
      const canTeach = (member: Character) =>
        craftsOf(member).some(({ rank, recognised }) => recognised && placeOf(rank) >= 0)
      if (trains && !pupilsOf(tx.state, guild, terms).some(canTeach))
        throw new Refused(`No ${terms.players ? 'member' : 'NPC member'} has a recognised rank, so nobody could teach.`)
      writeSheet(tx, guildSheet, id, { training: trains ? terms : null })
      tx.record({ kind: 'edit', text: say`${named(id)}: ${trainingText(tx.need('guilds', id))}`, about: [id] })
      queueLessons(tx, lessonsIn(tx.state, tx.need('guilds', id)))
      return say`Change the training of ${named(id)}`
    },
  ),

  /** `craft` is the craft's key. */
  'guild.giveChoice': command({ character: idSchema, craft: z.string() }, (tx, { character: who, craft: key }) => {
    const character = tx.needInUse('characters', who, 'character')
    const craft = findRow(craftsOf(character), key)
    if (!craft) throw new Refused('They have no such craft.', 'craft')
    const raised = { ...craft, choices: choicesHeld(craft) + 1 }
    const crafts = craftsOf(character).map((each) => (rowKey(each) === rowKey(craft) ? raised : each))
    writeSheet(tx, crafterSheet, who, validated(crafterSheet.schema, { ...readSheet(crafterSheet, character), crafts }))
    tx.record({
      kind: 'edit',
      who,
      text: say`${named(who)} puts a skill choice into ${craft.name}`,
      workings: [
        line(
          `With ${counted(raised.choices, 'extra choice')}, their score goes from ${scoreOf(character, craft)} to ${scoreOf(character, raised)}`,
        ),
      ],
    })
    return say`Give ${named(who)} a skill choice`
  }),
}
