import type { Phrase } from '../../../core/phrase'
import { byName } from '../../../core/words'
import type { SystemView } from '../../model/activity'
import { rowKey } from '../../model/fields'
import { readSheet } from '../../model/system'
import type { Character, Guild, World } from '../../model/world'
import { choicesHeld, craftsOf, guildOf, patronOf, scoreOf } from './crafter'
import { stepsOf, isRanked, RANK_ORDER, rankAfter, type Rank } from './ranks'
import type { Rules } from './rules'
import { guildSheet, type Craft } from './sheets'
import { train, type TrainOrder } from './train'

/** A trainer who could take a student on. With no character, it is an unlisted NPC of that rank. */
export type Offer = { trainer: Character | null; order: TrainOrder; chance: number }

export interface Prospect {
  craft: Craft
  primary: boolean
  score: number
  /** The rank to train for: the next, or the one that has lost its recognition. Null at the top. */
  next: Rank | null
  /** Why they cannot train for it yet. */
  hindrance: Phrase | null
  /** What stands in the way is a skill choice. */
  lacksChoice: boolean
  /** Best chance first. */
  offers: Offer[]
}

const inPlay = (world: World) => Object.values(world.characters).filter(({ archived }) => !archived)

export const membersOf = (world: World, guild: Guild) =>
  inPlay(world)
    .filter((character) => guildOf(world, character)?.id === guild.id)
    .sort(byName)

export const outsidersOf = (world: World, guild: Guild) =>
  inPlay(world)
    .filter((character) => patronOf(world, character)?.id === guild.id && guildOf(world, character)?.id !== guild.id)
    .sort(byName)

export const mayLead = (character: Character) =>
  craftsOf(character).some(({ rank, recognised }) => rank === 'CM' && recognised)

/** The title lapses when its holder leaves, or is no longer a recognised craft master. */
export const masterOf = (world: World, guild: Guild): Character | null =>
  membersOf(world, guild).find((member) => member.id === readSheet(guildSheet, guild).master && mayLead(member)) ?? null

/** A character's prospects of the next rank in each craft. It asks the training rule about every trainer. */
export function prospectsOf(system: SystemView<Rules>, student: Character): Prospect[] {
  const { world } = system
  const view = { ...system, crafter: student, workshop: null, queued: () => [] }
  return craftsOf(student).map((craft, place) => {
    const next = isRanked(craft.rank) && !craft.recognised ? craft.rank : rankAfter(craft.rank)
    const lacksChoice = next !== null && choicesHeld(craft) < stepsOf(next)
    const career = { craft, primary: place === 0, score: scoreOf(student, craft), next, lacksChoice }
    if (!next) return { ...career, hindrance: null, offers: [] }
    const ask = (trainer: Character | null, trainerRank: Rank) => {
      const order = {
        rankSought: next,
        craft: place > 0 ? rowKey(craft) : null,
        trainer: trainer?.id ?? null,
        trainerRank,
      }
      return { trainer, order, answer: train.prepare(view, order) }
    }
    const unlisted = RANK_ORDER.map((rank) => ask(null, rank))
    const offers = [...inPlay(world).map((trainer) => ask(trainer, 'M')), ...unlisted]
      .flatMap(({ answer, ...offer }) => ('job' in answer ? [{ ...offer, chance: answer.job.chance }] : []))
      .sort((a, b) => b.chance - a.chance)
    const { answer } = unlisted.at(-1)!
    return { ...career, offers, hindrance: offers.length === 0 && 'refusal' in answer ? answer.refusal : null }
  })
}
