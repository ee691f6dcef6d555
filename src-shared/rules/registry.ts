import { memoize, uniqBy } from 'es-toolkit'
import type { Coin } from '../core/money'
import { Refused } from '../core/refused'
import { byName } from '../core/words'
import { facilitySystem } from './kits/facility/system'
import type { Activity, Registry, SystemView } from './model/activity'
import { rulesInCoins } from './model/book-coin'
import { acceptingPieces } from './model/made-from'
import type { Membership } from './model/sheet-uses'
import type { RuleSystem, Ruling, Sheet } from './model/system'
import type { Character, Collection, Fields, Guild, World } from './model/world'
import { SYSTEMS } from './systems'

/** A campaign's changes to the book, by system id. */
type HouseRules = Readonly<Record<string, Fields>>

/** The part of a campaign's settings that its rules depend on. */
type RuleSettings = { houseRules: HouseRules; coins: readonly Coin[] }

const activities = new Map(
  [...SYSTEMS, facilitySystem].flatMap((system) =>
    system.activities.map((plain) => {
      const activity = plain.place === 'queue' ? acceptingPieces(plain) : plain
      return [activity.id, { activity, system }] as const
    }),
  ),
)
const rulings = new Map(
  SYSTEMS.flatMap((system) => Object.values(system.rulings).map((ruling) => [ruling.id, ruling] as const)),
)

function entryOf(activityId: string) {
  const entry = activities.get(activityId)
  if (!entry) throw new Refused(`There is no activity called “${activityId}”.`, 'activity')
  return entry
}

export const activityById = (id: string): Activity => entryOf(id).activity
export const systemOfActivity = (id: string): RuleSystem => entryOf(id).system
/** Whether a campaign with these systems can do that work. Facilities are part of every campaign. */
export function isInPlay(activity: string, systems: readonly string[]): boolean {
  const system = systemOfActivity(activity)
  return system === facilitySystem || systems.includes(system.id)
}
export const rulingById = (id: string): Ruling | undefined => rulings.get(id)
export const systemsIn = (ids: readonly string[]): RuleSystem[] => SYSTEMS.filter((system) => ids.includes(system.id))

export const rulesOf = (system: RuleSystem, { houseRules, coins }: RuleSettings): Fields =>
  rulesInCoins(system, coins, houseRules[system.id])

/** The sheets that the given systems keep on one kind of record, each with the first system that asks for it. */
export const sheetsOn = (
  collection: Collection,
  systems: readonly RuleSystem[] = SYSTEMS,
): { sheet: Sheet; system: RuleSystem }[] =>
  uniqBy(
    systems.flatMap((system) =>
      system.sheets.filter((sheet) => sheet.on === collection).map((sheet) => ({ sheet, system })),
    ),
    ({ sheet }) => sheet.key,
  )

export const everySheetOn = memoize((collection: Collection) => sheetsOn(collection))

const characterSheets = sheetsOn('characters').map(({ sheet }) => sheet)

export const registry: Registry = {
  activityById,
  craftSkillsOf: (character) => characterSheets.flatMap((sheet) => sheet.craftSkills?.(character) ?? []),
}

export const viewOf = (system: RuleSystem, world: World, settings: RuleSettings): SystemView => ({
  rules: rulesOf(system, settings),
  world,
  registry,
})

/** A character's ties to guilds. They outlast turning off the system that keeps them. */
export const membershipOf = (world: World, character: Character): Membership | undefined =>
  characterSheets.find((sheet) => sheet.membership)?.membership?.(world, character)

export const guildOf = (world: World, character: Character) => membershipOf(world, character)?.guild ?? null

export const membersOf = (world: World, guild: Guild) =>
  Object.values(world.characters)
    .filter((character) => !character.archived && guildOf(world, character)?.id === guild.id)
    .sort(byName)
