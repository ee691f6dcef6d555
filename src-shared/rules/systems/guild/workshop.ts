import type { Cp } from '../../../core/money'
import { line, money, named, say, type Line } from '../../../core/phrase'
import type { Refusal, Situation } from '../../model/activity'
import { HARDEST_RECIPE } from '../../model/codex'
import type { Id, Workshop, World } from '../../model/world'
import { guildOf, patronOf } from './crafter'
import type { Rules } from './rules'
import { rulings } from './rulings'

export const valueNeeded = ({ workshops }: Rules, difficulty: number): Cp =>
  workshops.baseCp + workshops.perDifficultyCp * difficulty

const ownersBonus = (rules: Rules, valueCp: Cp, difficulty: number) =>
  Math.min(
    rules.workshops.mostBonus,
    Math.floor(Math.max(0, valueCp - valueNeeded(rules, difficulty)) / rules.workshops.bonusStepCp),
  )

/** For each difficulty: what a workshop of this value lacks, and what it adds to its owner's chance. */
export const supportOf = (rules: Rules, valueCp: Cp) =>
  Array.from({ length: HARDEST_RECIPE }, (_, below) => ({
    difficulty: below + 1,
    lacksCp: Math.max(0, valueNeeded(rules, below + 1) - valueCp),
    bonus: ownersBonus(rules, valueCp, below + 1),
  }))

/** 0 for a workshop too poor for any research. */
export const hardestSupported = (rules: Rules, valueCp: Cp) =>
  supportOf(rules, valueCp).filter(({ lacksCp }) => lacksCp === 0).length

/** A workshop of a guild or of the outside world is leased. One of a character's is owned, or borrowed from them. */
export const isLeased = ({ characters }: World, workshop: Workshop) => !characters[workshop.owner]

export const supportsAny = (rules: Rules, world: World, workshop: Workshop) =>
  rules.leasedMeetsMinimum && isLeased(world, workshop)

/** `owned` is the workshop that grows by the research. */
export type Premises = { owned: Id | null; bonus: number; name: Line['text']; lines: Line[] }

const leased = (name: Line['text']): Premises => ({
  owned: null,
  bonus: 0,
  name,
  lines: [line('Good enough for any recipe, but it gives no bonus and does not grow', rulings.leased)],
})

/** Where research is done. With no workshop chosen, the crafter leases their guild's. */
export function findPremises(view: Situation<Rules>, difficulty: number): Premises | Refusal {
  const { rules, world, crafter, workshop } = view
  const neededCp = valueNeeded(rules, difficulty)
  const guild = rules.leasedMeetsMinimum && (guildOf(world, crafter) ?? patronOf(world, crafter))
  if (!workshop) {
    if (guild) return leased(say`Leased from ${named(guild.id)}`)
    const orJoin = rules.leasedMeetsMinimum ? ', or join a guild and lease its workshop' : ''
    return {
      refusal: say`This research needs a workshop worth ${money(neededCp)}. Choose one${orJoin}.`,
      remedy: { workshopFor: crafter.id, valueCp: neededCp },
    }
  }
  if (supportsAny(rules, world, workshop)) return leased(say`${named(workshop.id)}, leased`)
  const worth = say`Difficulty ${difficulty} calls for ${money(neededCp)}, and it is worth ${money(workshop.valueCp)}`
  const orLease = guild ? ' Invest in it, or choose no workshop to lease the guild’s.' : ''
  if (workshop.valueCp < neededCp)
    return {
      refusal: say`This workshop needs ${money(neededCp - workshop.valueCp)} more. ${worth}.${orLease}`,
      remedy: { investIn: workshop.id, cp: neededCp - workshop.valueCp },
    }
  if (workshop.owner !== crafter.id)
    return {
      owned: null,
      bonus: 0,
      name: say`${named(workshop.id)}, borrowed`,
      lines: [line(worth), line('Only its owner’s research gains a bonus, or makes it grow')],
    }
  const bonus = ownersBonus(rules, workshop.valueCp, difficulty)
  const { bonusStepCp, mostBonus } = rules.workshops
  const nextCp = neededCp + (bonus + 1) * bonusStepCp - workshop.valueCp
  const more = bonus < mostBonus ? say`${money(nextCp)} more would add 1% to the chance` : 'It can add no more'
  return { owned: workshop.id, bonus, name: say`${named(workshop.id)}, owned`, lines: [line(worth), line(more)] }
}
