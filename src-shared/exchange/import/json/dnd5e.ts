import { groupBy, mapValues, maxBy, sumBy, uniq, upperFirst } from 'es-toolkit'
import type { Coin } from '../../../core/money'
import { listed } from '../../../core/words'
import { TOOLS, type Tool } from '../../../rules/kits/fifth/sheet'
import type { Ability } from '../../../rules/model/world'
import { modifierOf, toolNamed } from '../crafters'
import { classLevels, itemsOfType, notCounted, scoresBy, type Actor } from './actor'
import { flagAt, numberAt, objectAt, systemOf, textAt, textsAt, valuesAt } from './dig'
import { figuresOf } from './dnd5e-effects'
import { coinsWorth } from './items'

type Figures = ReturnType<typeof figuresOf>

/** Tool proficiencies have lived in three places: `tools`, the traits, and the tool items themselves. */
function proficienciesOf(actor: unknown, figures: Figures) {
  const system = systemOf(actor)
  const tools = objectAt(system, 'tools')
  const granted = figures.keys.flatMap((key) => /^tools\.(\w+)\.value$/.exec(key)?.[1] ?? [])
  return [
    ...uniq([...Object.keys(tools), ...granted]).map((key) => {
      const fields = objectAt(tools, key)
      const stored = numberAt(fields, 'value') ?? Number(Object.hasOwn(tools, key))
      return { key, fields, times: figures.at(`tools.${key}.value`, stored) }
    }),
    ...itemsOfType(actor, 'tool').map((item) => ({
      key: textAt(systemOf(item), 'type.baseItem', 'baseItem') || textAt(item, 'name'),
      fields: systemOf(item),
      times: numberAt(systemOf(item), 'proficient') ?? 0,
    })),
    ...[...textsAt(system, 'traits.toolProf.value'), ...textAt(system, 'traits.toolProf.custom').split(';')].map(
      (key) => ({ key: key.trim(), fields: {}, times: 1 }),
    ),
  ].filter(({ key }) => key)
}

export function readDnd5eActor(actor: unknown, coins: readonly Coin[]): Actor {
  const system = systemOf(actor)
  const figures = figuresOf(actor)
  const figure = (path: string, data?: object) => figures.at(path, valuesAt(system, path)[0], data)
  const level = classLevels(actor) || numberAt(system, 'details.level', 'details.level.value')
  const abilities = scoresBy((key) => numberAt(system, `abilities.${key}.value`) && figure(`abilities.${key}.value`))
  const proficiency = figures.at('attributes.prof', 1 + Math.ceil(Math.max(1, level ?? 0, numberAt(system, 'details.cr') ?? 0) / 4))
  const data = { prof: proficiency, abilities: mapValues(abilities, (score) => ({ mod: modifierOf(score) })) }
  const checkOf = (ability: Ability) =>
    modifierOf(abilities[ability]) + figure('bonuses.abilities.check', data) + figure(`abilities.${ability}.bonuses.check`, data)
  const isExpert = flagAt(actor, 'flags.dnd5e.toolExpertise') || figures.keys.includes('flags.dnd5e.toolExpertise')

  const all = proficienciesOf(actor, figures)
  const unknown = uniq(all.flatMap(({ key, times }) => (times >= 1 && !toolNamed(key) ? key : [])))
  const known = Object.entries(groupBy(all, ({ key }) => toolNamed(key) ?? ''))
    .map(([tool, sources]) => ({ tool: tool as Tool, sources, times: maxBy(sources, ({ times }) => times)!.times }))
    .filter(({ tool, times }) => tool && times >= 1)
  const skills = known
    .filter(({ tool }) => tool !== 'gaming' && tool !== 'instrument')
    .map(({ tool, sources, times }) => {
      const { key, fields } = sources[0]!
      const ofItems = sources.map((source) => figures.at('', valuesAt(source.fields, 'bonus')[0], data))
      return {
        name: TOOLS[tool],
        bonus: sumBy(
          [
            checkOf((textAt(fields, 'ability') || 'int') as Ability),
            (isExpert ? Math.max(2, times) : times) * proficiency,
            figures.at(`tools.${key}.bonuses.check`, valuesAt(fields, 'bonuses.check')[0], data),
            Math.max(...ofItems),
          ],
          Math.floor,
        ),
      }
    })
  const isProficient = (skill: string) => figure(`skills.${skill}.value`) >= 1
  const crafts = skills.length > 0 ? skills : [{ name: 'Craft', bonus: Math.floor(checkOf('int')) }]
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
      d20: { skills: crafts },
    },
    notes: [
      ...(unknown.length > 0 ? [`Left out, as no tool of the rules: ${listed(unknown)}.`] : []),
      ...notCounted(figures.unread),
    ],
  }
}
