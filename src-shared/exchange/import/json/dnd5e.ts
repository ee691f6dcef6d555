import { uniqBy, upperFirst } from 'es-toolkit'
import type { Coin } from '../../../core/money'
import { listed } from '../../../core/words'
import { TOOLS } from '../../../rules/kits/fifth/sheet'
import type { Ability } from '../../../rules/model/world'
import { modifierOf, toolNamed } from '../crafters'
import { classLevels, itemsOfType, scoresBy, type Actor } from './actor'
import { numberAt, objectAt, systemOf, textAt, textsAt } from './dig'
import { coinsWorth } from './items'

/** Tool proficiencies have lived in three places: `tools`, the traits, and the tool items themselves. */
function proficienciesOf(actor: unknown) {
  const system = systemOf(actor)
  return [
    ...Object.entries(objectAt(system, 'tools')).map(([key, fields]) => ({
      key,
      fields,
      times: numberAt(fields, 'value') ?? 1,
    })),
    ...itemsOfType(actor, 'tool').map((item) => ({
      key: textAt(systemOf(item), 'type.baseItem', 'baseItem') || textAt(item, 'name'),
      fields: systemOf(item),
      times: numberAt(systemOf(item), 'proficient') ?? 0,
    })),
    ...[...textsAt(system, 'traits.toolProf.value'), ...textAt(system, 'traits.toolProf.custom').split(';')].map(
      (key) => ({ key: key.trim(), fields: {}, times: 1 }),
    ),
  ].filter(({ key, times }) => key && times >= 1)
}

export function readDnd5eActor(actor: unknown, coins: readonly Coin[]): Actor {
  const system = systemOf(actor)
  const level = classLevels(actor) || numberAt(system, 'details.level', 'details.level.value')
  const abilities = scoresBy((key) => numberAt(system, `abilities.${key}.value`))
  const proficiency = 1 + Math.ceil(Math.max(1, level ?? 0, numberAt(system, 'details.cr') ?? 0) / 4)
  const all = proficienciesOf(actor).map((each) => ({ ...each, tool: toolNamed(each.key) }))
  const known = uniqBy(
    all.flatMap(({ tool, ...rest }) => (tool ? [{ tool, ...rest }] : [])),
    ({ tool }) => tool,
  )
  const unknown = all.filter(({ tool }) => !tool).map(({ key }) => key)
  const skills = known
    .filter(({ tool }) => tool !== 'gaming' && tool !== 'instrument')
    .map(({ tool, fields, times }) => ({
      name: TOOLS[tool],
      bonus:
        modifierOf(abilities[(textAt(fields, 'ability') || 'int') as Ability]) +
        Math.floor(times * proficiency) +
        (numberAt(fields, 'bonuses.check') ?? 0),
    }))
  const isProficient = (skill: string) => (numberAt(system, `skills.${skill}.value`) ?? 0) >= 1
  return {
    level,
    abilities,
    purseCp: Math.round(coinsWorth(objectAt(system, 'currency'), coins)),
    data: {
      fifth: {
        tools: known.map(({ tool }) => tool),
        arcana: isProficient('arc'),
        performance: isProficient('prf'),
        languages: textsAt(system, 'traits.languages.value')
          .filter(Boolean)
          .map((key) => ({ name: upperFirst(key) })),
      },
      d20: { skills: skills.length > 0 ? skills : [{ name: 'Craft', bonus: modifierOf(abilities.int) }] },
    },
    notes: unknown.length > 0 ? [`Left out, as no tool of the rules: ${listed(unknown)}.`] : [],
  }
}
