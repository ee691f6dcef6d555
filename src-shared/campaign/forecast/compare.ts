import { mapValues } from 'es-toolkit'
import type { Phrase } from '../../core/phrase'
import { orRefused, Refused } from '../../core/refused'
import { remembered } from '../../core/remembered'
import { validated } from '../../core/validate'
import { suits } from '../../rules/games'
import type { Activity, Figure, Variant } from '../../rules/model/activity'
import { orderFromCatalog, type CatalogEntry } from '../../rules/model/catalog'
import type { RuleSystem } from '../../rules/model/system'
import { characterSchema, OUTSIDE, type Character, type Fields } from '../../rules/model/world'
import { rulesOf, sheetsOn } from '../../rules/registry'
import { SYSTEMS } from '../../rules/systems'
import { offerOf, offersIn } from '../catalog/offers'
import { itemNamed, workSearch } from '../catalog/search'
import { runWithin } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { quote } from '../projects/quote'
import type { Project } from '../records/project'
import { BLANK_STATE, type CampaignState } from '../records/state'
import { settingsCommands } from '../settings/commands'

/** What is being made, as every system's order has it. */
export type ComparedItem = Pick<CatalogEntry, 'name' | 'priceCp' | 'kind' | 'per'> & { quantity: number }

const TYPICAL_LEVEL = 5
const TYPICAL_SCORE = 14

/** One way in which a system makes things: an activity, or one of its variants. */
export type Maker = Variant & { activity: Activity }

export const makersIn = (state: CampaignState, system: RuleSystem): Maker[] =>
  system.activities
    .filter(({ purpose, place }) => purpose === 'make' && place === 'queue')
    .flatMap((activity) => {
      const variants = activity.variants?.(rulesOf(system, state.settings))
      return (variants ?? [{ name: activity.name, order: {} }]).map((variant) => ({ ...variant, activity }))
    })

export const comparedSystems = (state: CampaignState, game?: string | null) =>
  SYSTEMS.filter((system) => makersIn(state, system).length > 0 && (!game || suits(system, game)))

/** A crafter with a sheet for every system: a character's own where they have one, and otherwise a typical one. */
export function comparedCrafter(character: Character | null): Character {
  const typical = Object.fromEntries(
    sheetsOn('characters').flatMap(({ sheet }) => (sheet.typical ? [[sheet.key, sheet.typical]] : [])),
  )
  if (character) return { ...character, away: [], data: { ...typical, ...character.data } }
  const blank = characterSchema.parse({ id: 'c0', name: 'The crafter', level: TYPICAL_LEVEL, data: typical })
  return { ...blank, abilities: mapValues(blank.abilities, () => TYPICAL_SCORE) }
}

/** Refuses a crafter whose figures or sheets are not filled in rightly, naming the field under `crafter`. */
export function checkedCrafter(crafter: Character): Character {
  for (const { sheet } of sheetsOn('characters'))
    validated(sheet.schema, crafter.data[sheet.key] ?? {}, 'crafter', 'data', sheet.key)
  return validated(characterSchema, crafter, 'crafter')
}

function emptyCampaign(): CampaignState {
  const tx = new Transaction(BLANK_STATE, false)
  runWithin(tx, settingsCommands['campaign.create'], {
    name: 'Comparison',
    systems: [SYSTEMS[0]!.id],
    seed: 'none',
    start: { year: 1, month: 0, day: 1 },
  })
  return tx.state
}

/** A world with every system in use and only the crafter in it. A campaign lends it its house rules and coins. */
export function comparisonState(campaign: CampaignState | null, crafter: Character): CampaignState {
  const empty = emptyCampaign()
  const { houseRules, coins } = (campaign ?? empty).settings
  return {
    ...empty,
    catalog: campaign?.catalog ?? {},
    settings: { ...empty.settings, houseRules, coins, systems: SYSTEMS.map(({ id }) => id) },
    characters: { [crafter.id]: crafter },
  }
}

/** A system's order for the item. `guessed`: its catalog lacks the item, so details such as the DC are only defaults. */
export function comparedOrder(state: CampaignState, system: RuleSystem, maker: Maker, item: ComparedItem) {
  const prefer = offerOf(offersIn(state, 'queue'), { activity: maker.activity.id, order: maker.order })
  const match = itemNamed(comparedSearch(state), item.name, prefer)
  const own = match?.offer.key === prefer?.key ? match?.entry : undefined
  const { quantity, ...common } = item
  const order = orderFromCatalog(maker.activity, { ...common, details: { ...own?.details, quantity } })
  const needsDetails = system
    .catalog()
    .some(({ details }) => Object.keys(details).some((key) => key in maker.activity.order.shape))
  return { order: { ...order, ...maker.order }, guessed: needsDetails && !own }
}

export type Compared = { project: Project; figures: Figure[] } | { refusal: Phrase; field?: string }

/** The job under one system, ready for its odds, or why that system cannot make it. */
export function compared(state: CampaignState, activity: Activity, order: Fields): Compared {
  const crafter = Object.keys(state.characters)[0]!
  const plan = { activity: activity.id, order, crafter, payers: [{ account: OUTSIDE, share: 1 }], recipient: crafter }
  const quoted = orRefused(() => quote(state, plan))
  if (quoted instanceof Refused) return { refusal: quoted.message, field: quoted.field }
  const { project, figures, prepared, refusal, wait } = quoted
  return prepared ? { project, figures } : { refusal: refusal ?? wait ?? '' }
}

/** The search over every system's catalog, and the campaign's own. Where several have a name, the first system's stands. */
export const comparedSearch = remembered((state: CampaignState) => workSearch(state))
