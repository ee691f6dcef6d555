import { isEqual, mapValues, memoize, omitBy } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import { withoutSecrets } from '../../core/secrets'
import type { Effect } from '../../rules/model/effects'
import { sheetsOn } from '../../rules/registry'
import { parsedOnce } from '../../rules/model/system'
import { SYSTEMS } from '../../rules/systems'
import type { Fields, Collection, ById } from '../../rules/model/world'
import type { Fact } from '../records/facts'
import type { Project } from '../records/project'
import { BLANK_STATE, type CampaignState } from '../records/state'

/** What did not change keeps its identity, and costs nothing the next time. */
const hider = <T extends object>(hide: (value: T) => T) => remembered(hide) as <V extends T>(value: V) => V

const everySheetOn = memoize((collection: Collection) => sheetsOn(collection))

/** A record without its secrets. A sheet that holds nothing else is left out, since its being there would tell. */
export function publicRecord<R extends { data: Record<string, Fields> }>(collection: Collection, record: R): R {
  if (Object.keys(record.data).length === 0) return withoutSecrets(record)
  const sheets = everySheetOn(collection).flatMap(({ sheet: { key, schema } }) => {
    const values = record.data[key] && withoutSecrets(parsedOnce(schema, record.data[key]))
    return !values || isEqual(values, withoutSecrets(parsedOnce(schema))) ? [] : [[key, values]]
  })
  return { ...withoutSecrets(record), data: Object.fromEntries(sheets) }
}

const isSecretEffect = (effect: Effect) =>
  effect.kind === 'note' ? effect.gmOnly : effect.kind === 'edit' && effect.path.includes('secret')

const publicEffects = <E extends Effect>(effects: readonly E[]) => effects.filter((each) => !isSecretEffect(each))

/** An open or closed project, without the dice typed ahead for it or the secret part of what it holds back. */
export const playerProject = hider<Project>((project) =>
  withoutSecrets({
    ...project,
    typed: [],
    ...(project.attempt && {
      attempt: { ...project.attempt, startEffects: publicEffects(project.attempt.startEffects) },
    }),
    ...(project.held && { held: { ...project.held, effects: publicEffects(project.held.effects) } }),
  } as Project),
)

type WithSheets = { data: Record<string, Fields> }
const recordHider = (collection: Collection) => hider<WithSheets>((record) => publicRecord(collection, record))
const collectionHider = (hide: (record: never) => object) =>
  hider<ById<object>>((records) => mapValues(records, (record) => hide(record as never)))

const TABLE_ACTIONS = SYSTEMS.flatMap(({ activities }) => activities.filter(({ place }) => place === 'table'))
const countsTableAction = (key: string) => TABLE_ACTIONS.some(({ id }) => key.endsWith(` ${id}`))

/** A present or former item. */
export const playerItem = recordHider('items')

const hideAny = hider<object>(withoutSecrets)
const HIDERS: Partial<Record<keyof CampaignState, (part: never) => object>> = {
  characters: collectionHider(recordHider('characters')),
  guilds: collectionHider(recordHider('guilds')),
  workshops: collectionHider(recordHider('workshops')),
  codices: collectionHider(recordHider('codices')),
  items: collectionHider(playerItem),
  projects: collectionHider(playerProject),
  // These two count actions that players were never told of.
  jobCounts: (counts: ById<number>) => omitBy(counts, (_, key) => countsTableAction(key)),
  head: () => BLANK_STATE.head,
}

/** The campaign as players may know it. Without the seed, nothing of the sealed dice can be worked out. */
export const playerView = hider<CampaignState>(
  (state) => mapValues(state, (part, name) => (HIDERS[name] ?? hideAny)(part as never)) as CampaignState,
)

/** The player's view is the one without the seed. */
export const isPlayerView = (state: CampaignState) => !state.settings.secret

/** A fact as players are told it, or null if they are told nothing. */
export function playerFact(fact: Fact): Fact | null {
  if (fact.gmOnly) return null
  return withoutSecrets('did' in fact ? { ...fact, did: { seconds: 0, effects: [] } } : fact)
}

export const playerFacts = (facts: readonly Fact[]): Fact[] => facts.flatMap((fact) => playerFact(fact) ?? [])
