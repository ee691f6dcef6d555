import { z } from 'zod'
import { line, money, named, say, workTime } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { WORK_WEEK } from '../../../core/work-time'
import type { Activity, Refusal, Situation, Wait } from '../../model/activity'
import { field, recordChoices, rowKey } from '../../model/fields'
import { linking, linkTo } from '../../model/links'
import { percentileLine, rollPercentile } from '../../model/percentile'
import { noStateSchema, stored, type NoState } from '../../model/stored'
import { readSheet } from '../../model/system'
import { keyOf, type Character, type Guild } from '../../model/world'
import { sameCraft } from './craft-names'
import {
  choicesHeld,
  crafterCrafts,
  craftField,
  craftNamed,
  craftOf,
  craftsOf,
  editCraft,
  guildOf,
  lacksCraft,
  patronOf,
  queuedOrders,
  scoreOf,
  teaches,
} from './crafter'
import { isRanked, placeOf, RANK_ORDER, rankAfter, RANKS, rankWord, stepsOf, type Rank } from './ranks'
import type { Rules } from './rules'
import { rulings } from './rulings'
import { guildSheet, type Craft } from './sheets'

const trainers = recordChoices('characters', ({ world, crafter, values }) => {
  const craft = crafter && craftOf(crafter, (values.craft as string | null) ?? null)
  return Object.values(world.characters).flatMap((other) => {
    const theirs = other.id !== crafter?.id && craftNamed(other, craft?.name ?? null)
    return theirs && isRanked(theirs.rank) ? [{ ...other, name: `${other.name}, ${rankWord(theirs.rank)}` }] : []
  })
})

const orderSchema = z.strictObject({
  rankSought: field.oneOf('Rank sought', RANKS, { default: 'JJm' }),
  craft: craftField,
  trainer: field.optional(
    field.pick('Trainer', trainers, {
      blank: 'An unlisted NPC',
      tactic: 'setup',
      help: 'A listed trainer can do no other work meanwhile.',
    }),
  ),
  trainerRank: field.oneOf('Trainer’s rank', RANKS, {
    default: 'M',
    tactic: 'setup',
    when: ({ values }) => !values.trainer,
  }),
})
export type TrainOrder = z.infer<typeof orderSchema>

const jobSchema = z.strictObject({
  student: linkTo('characters'),
  craft: linking({ ...crafterCrafts, nameField: 'craftName' }, z.string()),
  craftName: z.string(),
  rank: keyOf(RANKS),
  trainer: linkTo('characters').nullable(),
  guild: linkTo('guilds', 'stays').nullable(),
  chance: z.number(),
  seconds: stored.seconds,
  feeCp: stored.cp,
  workings: stored.workings('chance', 'time', 'fee'),
})
export type TrainJob = z.infer<typeof jobSchema>

type View = Situation<Rules>

/** Whether a character has queued training that would give them at least this rank. */
export const willBeVetted = (view: View, who: Character, craft: string, rank: Rank) =>
  queuedOrders<TrainOrder>(view, who.id, 'guild.train').some(
    (order) => placeOf(order.rankSought) >= placeOf(rank) && sameCraft(craftOf(who, order.craft)?.name ?? '', craft),
  )

const hasReached = (craft: Craft, sought: Rank) =>
  placeOf(craft.rank) > placeOf(sought) || (craft.rank === sought && craft.recognised)

function whyNotReady(view: View, craft: Craft, sought: Rank): Refusal | Wait | null {
  const student = named(view.crafter.id)
  if (hasReached(craft, sought))
    return { refusal: say`${student} is already a ${rankWord(craft.rank)}. Choose a higher rank.` }
  const lacking = stepsOf(sought) - choicesHeld(craft)
  if (lacking > 0)
    return {
      refusal: say`${student} needs ${counted(lacking, 'more skill choice')} in ${craft.name} to train as a ${rankWord(sought)}. Choices come with new levels, or as the GM gives them.`,
      remedy: 'editCrafter',
    }
  if (!view.rules.ranksInOrder || placeOf(sought) <= placeOf(craft.rank) + 1) return null
  const below = RANK_ORDER[placeOf(sought) - 1]!
  return willBeVetted(view, view.crafter, craft.name, below)
    ? { wait: `the rank of ${rankWord(below)}` }
    : { refusal: `Ranks are gained one at a time here. Train as a ${rankWord(rankAfter(craft.rank)!)} first.` }
}

/** The guild that gives the training, or null for one that the campaign does not list. */
function findGuild(view: View, craft: Craft, trainer: Character | null): { guild: Guild | null } | Refusal {
  const { world, crafter } = view
  const own = guildOf(world, crafter)
  const open = [own, patronOf(world, crafter)].filter((guild) => guild !== null)
  const guild = (trainer && guildOf(world, trainer)) ?? open.find((each) => teaches(each, craft.name)) ?? open[0]
  if (guild && !open.includes(guild))
    return {
      refusal: say`${named(guild.id)} trains only its own. ${named(crafter.id)} must join, or take its terms as an outsider.`,
      remedy: { enrol: crafter.id, guild: guild.id },
    }
  if (craft !== craftsOf(crafter)[0] && !(own && teaches(own, craft.name)))
    return {
      refusal: `${craft.name} is not their primary craft, so they must belong to a guild that teaches it.`,
      remedy: own ? { edit: own.id } : { enrol: crafter.id },
    }
  if (guild && readSheet(guildSheet, guild).crafts.length > 0 && !teaches(guild, craft.name))
    return {
      refusal: say`${named(guild.id)} does not teach ${craft.name}. Add it to the crafts taught.`,
      remedy: { edit: guild.id },
    }
  return { guild: guild ?? null }
}

function whyNoChance(view: View, craft: Craft, sought: Rank, trainer: Character | null): Refusal | Wait {
  const least = RANK_ORDER.find((rank) => view.rules.training[sought][rank] > 0)
  if (!least) return { refusal: 'Under the house rules, no trainer can teach this rank.', remedy: 'houseRules' }
  return trainer && willBeVetted(view, trainer, craft.name, least)
    ? { wait: say`${named(trainer.id)} to become a ${rankWord(least)}` }
    : { refusal: `A ${rankWord(sought)} needs a trainer who is at least a ${rankWord(least)} in ${craft.name}.` }
}

function prepare(view: View, order: TrainOrder): { job: TrainJob } | Refusal | Wait {
  const { rules, crafter } = view
  const { rankSought: rank } = order
  const craft = craftOf(crafter, order.craft)
  if (!craft) return lacksCraft(crafter, order.craft)
  const trainer = order.trainer === null ? null : view.world.characters[order.trainer]
  if (trainer === undefined || trainer?.archived || trainer?.id === crafter.id)
    return { refusal: 'That character cannot be the trainer. Choose another.' }
  const found = whyNotReady(view, craft, rank) ?? findGuild(view, craft, trainer)
  if (!('guild' in found)) return found

  const taught = trainer && craftNamed(trainer, craft.name)
  const trainerRank = trainer ? (taught?.rank ?? 'general') : order.trainerRank
  const row = rules.training[rank]
  const chance = isRanked(trainerRank) ? row[trainerRank] : 0
  if (chance === 0) return whyNoChance(view, craft, rank, trainer)
  const chanceLines = [line(`For ${rankWord(rank)}, under a ${rankWord(trainerRank)}`, rulings.vettingRows)]
  if (trainer && taught) {
    if (!taught.recognised)
      return { refusal: say`No guild recognises the rank of ${named(trainer.id)}. Choose another trainer.` }
    const score = scoreOf(trainer, taught)
    const low = say`${named(trainer.id)} has a score of ${score}, and should have ${row.teachingScore} to teach this rank.`
    if (score < row.teachingScore && rules.teachingScoreRequired) return { refusal: low }
    if (score < row.teachingScore) chanceLines.push(line(low, rulings.teachingBands))
  }
  if (placeOf(rank) > placeOf(craft.rank) + 1)
    chanceLines.push(line(`Passes over ${rankWord(rankAfter(craft.rank)!)}`, rulings.skippingRanks))
  const payee = found.guild ? named(found.guild.id) : 'a guild that is not listed'
  return {
    job: {
      student: crafter.id,
      craft: rowKey(craft),
      craftName: craft.name,
      rank,
      trainer: trainer?.id ?? null,
      guild: found.guild?.id ?? null,
      chance,
      seconds: row.weeks * WORK_WEEK,
      feeCp: row.weeks * row.weeklyCp,
      workings: {
        chance: chanceLines,
        time: trainer ? [line(say`${named(trainer.id)} gives the same time`)] : [],
        fee: [line(say`${counted(row.weeks, 'week')} at ${money(row.weeklyCp)}, paid to ${payee}`)],
      },
    },
  }
}

export const train: Activity<TrainOrder, TrainJob, NoState, Rules> = {
  id: 'guild.train',
  countsWeeks: true,
  teaches: true,
  name: 'Train for a rank',
  place: 'queue',
  purpose: 'other',
  order: orderSchema,
  job: jobSchema,
  state: noStateSchema,
  title: ({ rankSought, craft }) => `Train as a ${rankWord(rankSought)}${craft ? ` in ${craft}` : ''}`,
  helpers: ({ trainer }) => (trainer ? [trainer] : []),
  prepare,
  initial: () => ({}),
  obstacle: ({ chance }) => (chance > 0 ? null : { refusal: 'Vetting needs a chance of at least 1%.' }),
  overtaken({ student, craft: key, rank }, world) {
    const craft = craftOf(world.characters[student]!, key)
    return craft && hasReached(craft, rank)
      ? { refusal: say`${named(student)} is already a ${rankWord(craft.rank)}. Cancel this training.` }
      : null
  },
  figures: ({ chance, seconds, feeCp, workings }) => [
    {
      label: 'Chance at vetting',
      value: `${chance}%`,
      workings: [...workings.chance, line('A failure means training and paying again')],
      source: { key: 'chance', unit: 'number' },
    },
    { label: 'Time', value: workTime(seconds), workings: workings.time, source: { key: 'seconds', unit: 'work' } },
    { label: 'Fees', value: money(feeCp), workings: workings.fee, source: { key: 'feeCp', unit: 'money' } },
  ],
  start: ({ feeCp, guild, seconds }) => ({
    effects: [{ kind: 'pay', cp: feeCp, reason: 'Training fees', ...(guild && { to: guild }) }],
    seconds,
  }),
  resolve({ student, craft, craftName, rank, chance, seconds }, state, dice) {
    const roll = rollPercentile(dice, 'Vetting', chance)
    const tell = () => ({
      text: roll.success ? 'Passed the vetting' : 'Failed the vetting',
      workings: [percentileLine(roll, rulings.vettingRows)],
    })
    if (!roll.success) return { seconds, effects: [], failed: true, outcomes: ['Vetting failed'], next: state, tell }
    // They may have risen higher while this course was set aside.
    const unless = { key: 'rank', among: RANK_ORDER.slice(placeOf(rank) + 1) }
    const effects = [
      editCraft(student, craft, 'rank', 'set', rank, say`${named(student)} is now a ${rankWord(rank)} in ${craftName}`),
      editCraft(student, craft, 'recognised', 'set', true),
    ].map((effect) => ({ ...effect, unless }))
    return { seconds, effects, finish: { result: 'vetted', text: 'Vetted' }, tell }
  },
}
