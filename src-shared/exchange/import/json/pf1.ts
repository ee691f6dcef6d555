import { groupBy, sum, sumBy } from 'es-toolkit'
import type { Coin } from '../../../core/money'
import type { Ability } from '../../../rules/model/world'
import { modifierOf } from '../crafters'
import { classLevels, itemsOfType, scoresBy, type Actor } from './actor'
import { flagAt, listAt, numberAt, objectAt, systemOf, textAt, valuesAt } from './dig'
import { coinsWorth } from './items'

const CLASS_SKILL = 3
const STACKING = ['', 'untyped', 'untypedPerm', 'circumstance', 'dodge', 'penalty']

/** Foundry stores scores before race, feats and gear. This adds up those of their changes that are plain numbers. */
function bonusesOf(actor: unknown) {
  const changes = listAt(actor, 'items')
    .map(systemOf)
    .filter((fields) => !valuesAt(fields, 'active', 'equipped').includes(false) && !flagAt(fields, 'disabled'))
    .flatMap((fields) => listAt(fields, 'changes'))
    .filter((change) => ['', 'add', '+'].includes(textAt(change, 'operator')))
  return (...targets: string[]) => {
    const aimed = changes.filter((change) => targets.includes(textAt(change, 'subTarget', 'target')))
    const byType = groupBy(aimed, (change) => `of ${textAt(change, 'modifier', 'type')}`)
    return sumBy(Object.entries(byType), ([type, alike]) => {
      const amounts = alike.map((change) => numberAt(change, 'formula') ?? 0)
      if (STACKING.includes(type.slice('of '.length))) return sum(amounts)
      return amounts.reduce((best, amount) => Math.max(best, amount), 0) + sum(amounts.filter((amount) => amount < 0))
    })
  }
}

export function readPf1Actor(actor: unknown, coins: readonly Coin[]): Actor {
  const system = systemOf(actor)
  const bonusTo = bonusesOf(actor)
  const abilities = scoresBy((key) => {
    const stored = numberAt(system, `abilities.${key}.value`)
    return stored === undefined ? undefined : stored + bonusTo(key)
  })
  const teachers = itemsOfType(actor, 'class', 'race', 'feat').map(systemOf)

  function bonusOf(key: string, skill: unknown, ...paths: string[]) {
    const ranks = numberAt(skill, 'rank') ?? 0
    const ability = (textAt(skill, 'ability') || 'int') as Ability
    const isClassSkill = flagAt(skill, 'cs') || teachers.some((fields) => flagAt(fields, `classSkills.${key}`))
    const more = bonusTo('skills', `${ability}Skills`, `skill.${key}`, ...paths)
    return ranks + modifierOf(abilities[ability]) + (ranks > 0 && isClassSkill ? CLASS_SKILL : 0) + more
  }

  const craft = objectAt(system, 'skills.crf')
  const specialities = Object.entries(objectAt(craft, 'subSkills'))
    .filter(([, skill]) => textAt(skill, 'name'))
    .map(([key, skill]) => ({
      name: textAt(skill, 'name'),
      bonus: bonusOf('crf', skill, `skill.crf.subSkills.${key}`, `skill.crf.${key}`),
    }))
  return {
    level: classLevels(actor) || numberAt(system, 'details.level.value'),
    abilities,
    purseCp: Math.round(sumBy(['currency', 'altCurrency'], (key) => coinsWorth(objectAt(system, key), coins))),
    data: {
      d20: { skills: [...specialities, { name: 'Craft', bonus: bonusOf('crf', craft) }] },
      enchanting: { bonus: bonusOf('spl', objectAt(system, 'skills.spl')) },
    },
    notes: ['Bonuses that Foundry works out by a formula, such as Skill Focus, are not counted.'],
  }
}
