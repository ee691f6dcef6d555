import { omit, pick, uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { checkedActivity, sharedActivitiesIn } from '../../campaign/downtime'
import { looseCodexSchema, MOST_ROWS, MOST_SHARED, withActivityNames } from '../../campaign/imports'
import { marketTermsSchema, type CampaignState } from '../../campaign/records'
import { LIMITS } from '../../core/limits'
import { Refused } from '../../core/refused'
import { withoutSecrets } from '../../core/secrets'
import { validated } from '../../core/validate'
import { byName } from '../../core/words'
import { FORMAT_VERSION, newerFormat, upgradeSharedFile } from '../../migrations'
import { designOf, designSchema } from '../../rules/kits/facility/design'
import { catalogEntrySchema } from '../../rules/model/catalog'
import { looseRecipe, recipeSchema, type Codex } from '../../rules/model/codex'
import { fieldsSchema } from '../../rules/model/world'
import { systemsIn } from '../../rules/registry'
import { textAt } from './json/dig'
import { quoted, Reading, type Found } from './reading'
import { TOO_MANY_ROWS } from './tables/grid'

// The files that one GM hands to another.

const [CODEX, CATALOG, HOUSE_RULES] = ['guildwright-codex', 'guildwright-catalog', 'guildwright-house-rules']

/** It holds activities, facility templates or markets. */
const DOWNTIME = 'guildwright-downtime'

const fileOf = (format: string, contents: object) =>
  `${JSON.stringify({ format, version: FORMAT_VERSION, ...contents }, null, 1)}\n`

/** Its owner and its readers are people of this campaign, and never go with it. Its secrets go only when asked for. */
export function codexFile(codex: Codex, { withSecrets = false } = {}): string {
  const loose = {
    ...pick(codex, ['name', 'notes', 'secret']),
    recipes: codex.recipes.map(looseRecipe),
    ciphered: codex.cipher !== null,
  }
  return fileOf(CODEX, { codex: withSecrets ? loose : withoutSecrets(loose) })
}

/** The GM's own entries. Every Guildwright has the books'. */
export const catalogFile = (state: CampaignState) =>
  fileOf(CATALOG, {
    entries: Object.values(state.catalog)
      .sort(byName)
      .map((entry) => omit(entry, ['id', 'picture'])),
  })

/** A system that is played by the book is listed too, so that a rule which was set back reaches the other GM. */
export const houseRulesFile = ({ settings: { name, systems, houseRules } }: CampaignState) =>
  fileOf(HOUSE_RULES, {
    from: name,
    systems: { ...Object.fromEntries(systems.map((id) => [id, {}])), ...withoutSecrets(houseRules) },
  })

export const activitiesFile = (state: CampaignState) =>
  fileOf(DOWNTIME, { activities: withoutSecrets(sharedActivitiesIn(state)) })

/** The designs of the facilities in use and of the kinds that the GM has kept, with the activities that they take. */
export function facilitiesFile(state: CampaignState): string {
  const inUse = Object.values(state.facilities).filter(({ archived }) => !archived)
  const facilities = uniqBy([...Object.values(state.facilityDesigns), ...inUse], ({ name }) => name.toLowerCase())
    .sort(byName)
    .map((each) => withActivityNames(state, designOf(each)))
  const needed = new Set(facilities.flatMap(({ orders }) => orders.map(({ activity }) => activity)))
  const activities = withoutSecrets(sharedActivitiesIn(state).filter(({ name }) => needed.has(name)))
  return fileOf(DOWNTIME, { activities, facilities })
}

export const marketsFile = (state: CampaignState) =>
  fileOf(DOWNTIME, {
    markets: Object.values(state.markets)
      .sort(byName)
      .map((market) => omit(market, ['id', 'bought'])),
  })

const part = <T>(schema: z.ZodType<T>, value: unknown): T => orDamaged(() => validated(schema, value))

function orDamaged<T>(read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    throw new Refused(
      `It is damaged${error.field && ` at ${quoted(error.field.replace(/^activities\.0\./, ''))}`}. ${error.message}`,
    )
  }
}

function readCodex(file: unknown): Reading {
  const reading = new Reading('Guildwright codex')
  const { codex } = part(z.object({ codex: z.looseObject({ recipes: z.array(z.unknown()).max(MOST_ROWS) }) }), file)
  const recipes: unknown[] = []
  codex.recipes.forEach((recipe, index) =>
    reading.attempt(index + 1, textAt(recipe, 'item'), () => recipes.push(part(recipeSchema, recipe))),
  )
  reading.codices.push({ row: 1, value: part(looseCodexSchema, { ...codex, recipes }), notes: [] })
  return reading
}

function readCatalog(file: unknown): Reading {
  const reading = new Reading('Guildwright catalog')
  const { entries } = part(z.object({ entries: z.array(z.unknown()) }), file)
  if (entries.length > MOST_ROWS) throw new Refused(TOO_MANY_ROWS)
  entries.forEach((entry, index) =>
    reading.attempt(index + 1, textAt(entry, 'name'), () =>
      reading.addItem(index + 1, part(catalogEntrySchema, entry)),
    ),
  )
  return reading
}

function readHouseRules(file: unknown): Reading {
  const reading = new Reading('Guildwright house rules')
  const { systems, from } = part(
    z.object({ from: z.string().max(LIMITS.nameLength).default(''), systems: z.record(z.string(), fieldsSchema) }),
    file,
  )
  Object.entries(systems).forEach(([id, rules], index) => {
    const [system] = systemsIn([id])
    reading.attempt(index + 1, system?.name ?? id, () => {
      if (!system) throw new Refused('This Guildwright has no such rule system.')
      part(system.rules, rules)
      reading.houseRules.push({ row: index + 1, value: { system: id, rules, from }, notes: [] })
    })
  })
  return reading
}

function readDowntime(file: unknown): Reading {
  const reading = new Reading('Guildwright activities, facilities or markets')
  const list = z
    .array(z.unknown(), 'That must be a list.')
    .max(MOST_SHARED, `It can hold ${MOST_SHARED} at most.`)
    .default([])
  const lists = part(z.object({ activities: list, facilities: list, markets: list }), file)
  let rows = 0
  function readEach<T extends { name: string }>(
    kind: keyof typeof lists,
    into: Found<T>[],
    read: (entry: unknown) => T,
  ) {
    for (const entry of lists[kind]) {
      const row = ++rows
      reading.attempt(row, textAt(entry, 'name'), () => {
        const value = read(entry)
        reading.claim(row, `${kind} ${value.name.toLowerCase()}`)
        into.push({ row, value, notes: [] })
      })
    }
  }
  readEach('activities', reading.activities, (entry) => orDamaged(() => checkedActivity(entry)))
  readEach('facilities', reading.facilities, (entry) => part(designSchema, entry))
  readEach('markets', reading.markets, (entry) => part(marketTermsSchema, entry))
  return reading
}

const READERS = new Map([
  [CODEX, readCodex],
  [CATALOG, readCatalog],
  [HOUSE_RULES, readHouseRules],
  [DOWNTIME, readDowntime],
])

export const isSharedFile = (file: unknown) => textAt(file, 'format').startsWith('guildwright-')

export function readSharedFile(file: unknown): Reading {
  const { format, version } = part(z.object({ format: z.string(), version: z.int().min(1) }), file)
  const read = READERS.get(format)
  if (!read) throw newerFormat(version)
  return read(upgradeSharedFile(format, version, file))
}
