import { sum, sumBy } from 'es-toolkit'
import type { Coin } from '../../../core/money'
import { Refused } from '../../../core/refused'
import { counted } from '../../../core/words'
import type { Ability } from '../../../rules/model/world'
import { pf2Sheets } from '../crafters'
import { itemsOfType, notCounted, scoresBy, type Actor } from './actor'
import { listAt, numberAt, objectAt, systemOf, textAt, textsAt, valuesAt } from './dig'
import { coinsWorth, priceIn } from './items'
import { ranksOf } from './pf2e-ranks'

function statedLevel(level: number | undefined): number {
  if (level === undefined) throw new Refused('Their level cannot be read, and their bonuses depend on it.')
  return level
}

/** A boost or flaw with one option needs no choosing. */
const chosenIn = (slots: Record<string, unknown>) =>
  Object.values(slots).map((slot) => {
    const options = textsAt(slot, 'value')
    return textAt(slot, 'selected') || (options.length === 1 ? options[0]! : '')
  })

/** An export may hold no scores at all, but only the boosts that they are built from. */
function builtScore(actor: unknown, level: number, ability: Ability) {
  const [ancestry, background, calling] = ['ancestry', 'background', 'class'].map((type) =>
    systemOf(itemsOfType(actor, type)[0]),
  )
  const isAlternate = valuesAt(ancestry, 'alternateAncestryBoosts').some(Array.isArray)
  const byLevel = objectAt(systemOf(actor), 'build.attributes.boosts', 'build.abilities.boosts')
  const boosts = [
    ...(isAlternate ? textsAt(ancestry, 'alternateAncestryBoosts') : chosenIn(objectAt(ancestry, 'boosts'))),
    textAt(ancestry, 'voluntary.boost'),
    ...chosenIn(objectAt(background, 'boosts')),
    ...chosenIn({ key: objectAt(calling, 'keyAbility') }),
    ...Object.keys(byLevel).flatMap((at) => (Number(at) <= level ? textsAt(byLevel, at) : [])),
  ]
  const flaws = [...(isAlternate ? [] : chosenIn(objectAt(ancestry, 'flaws'))), ...textsAt(ancestry, 'voluntary.flaws')]
  const count = (list: string[]) => list.filter((each) => each === ability).length
  const net = count(boosts) - count(flaws)
  // From 18 on, a boost adds 1.
  return 10 + 2 * Math.min(net, 4) + Math.max(0, net - 4)
}

export function readPf2eActor(actor: unknown, coins: readonly Coin[]): Actor {
  const system = systemOf(actor)
  const level = statedLevel(numberAt(system, 'details.level.value'))
  const abilities = scoresBy((key) => {
    const modifier = numberAt(system, `abilities.${key}.mod`)
    const stored = numberAt(system, `abilities.${key}.value`)
    return stored ?? (modifier === undefined ? builtScore(actor, level, key) : 10 + 2 * modifier)
  })
  // The names of coins may be translated, so only their prices tell them apart.
  const money = itemsOfType(actor, 'treasure')
    .map(systemOf)
    .filter((fields) => /^coins?$/.test(textAt(fields, 'category', 'stackGroup', 'stackGroup.value')))
  const purseCp = sumBy(money, (fields) => {
    const { priceCp, per = 1 } = priceIn(fields, coins)
    return Math.floor((priceCp * (numberAt(fields, 'quantity', 'quantity.value') ?? 1)) / per)
  })
  const { rankIn, unread } = ranksOf(actor, level)
  const crafting = rankIn('crafting', 'cra')
  const { data, notes } = pf2Sheets({
    level,
    abilities,
    crafting,
    performance: rankIn('performance', 'prf'),
    lores: itemsOfType(actor, 'lore').map((lore) => ({
      name: textAt(lore, 'name'),
      rank: numberAt(systemOf(lore), 'proficient.value') ?? 1,
    })),
    more: 0,
    feats: itemsOfType(actor, 'feat').map((feat) => textAt(feat, 'system.slug', 'data.slug', 'name')),
    formulas: [],
  })
  // A creature's skill is stored as its whole bonus.
  const statedBonus = numberAt(system, 'skills.crafting.base')
  if (statedBonus !== undefined) data.pf2.bonus = data.d20.skills[0]!.bonus = statedBonus
  const formulas = listAt(system, 'crafting.formulas').length
  const unnamed = formulas > 0 ? [`Foundry does not export the names of their ${counted(formulas, 'formula')}.`] : []
  return { level, abilities, purseCp, data, notes: [...(statedBonus === undefined ? notes : []), ...notCounted(unread), ...unnamed] }
}

export function readPathbuilder(build: unknown, coins: readonly Coin[]): Actor {
  const level = statedLevel(numberAt(build, 'level'))
  const abilities = scoresBy((key) => numberAt(build, `abilities.${key}`))
  // Pathbuilder gives a rank as its bonus: 0, 2, 4, 6 or 8.
  const rankAt = (from: unknown, path: string) => (numberAt(from, path) ?? 0) / 2
  const others = objectAt(build, 'mods.Crafting')
  return {
    level,
    abilities,
    purseCp: Math.round(coinsWorth(objectAt(build, 'money'), coins)),
    ...pf2Sheets({
      level,
      abilities,
      crafting: rankAt(build, 'proficiencies.crafting'),
      performance: rankAt(build, 'proficiencies.performance'),
      lores: listAt(build, 'lores').map((lore) => ({ name: textAt(lore, '0'), rank: rankAt(lore, '1') })),
      more: sum(Object.keys(others).map((key) => numberAt(others, key) ?? 0)),
      feats: [...listAt(build, 'feats').map((feat) => textAt(feat, '0')), ...textsAt(build, 'specials')],
      formulas: listAt(build, 'formula').flatMap((group) => textsAt(group, 'known')),
    }),
  }
}
