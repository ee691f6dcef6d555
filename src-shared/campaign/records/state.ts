import { z } from 'zod'
import { calendarOf, dayOf } from '../../core/calendar'
import type { Vocabulary } from '../../core/phrase'
import { remembered } from '../../core/remembered'
import type { RuleSystem } from '../../rules/model/system'
import { OUTSIDE, type Balances, type ById } from '../../rules/model/world'
import { rulesOf, systemsIn, viewOf } from '../../rules/registry'
import { ARCHIVES, COLLECTIONS } from './collections'
import { findCrafter } from './crafters'
import { lastOrderSchema } from './orders'
import { prepSchema } from './sessions'
import { clockSchema, settingsSchema } from './settings'

const counts = z.record(z.string(), z.int().min(0))

/** Parts of the state that there is one of. */
export const SINGLES = {
  settings: settingsSchema,
  clock: clockSchema,
  /** How many jobs of each activity each character has begun. It keys their dice. */
  jobCounts: counts,
  /** The day on which each character last ended an attempt of each activity that is done one at a time. */
  lastEnded: counts,
  /** The days that each character has put by, to be worked later. */
  bankedDays: counts,
  /** By character. */
  lastOrders: z.record(z.string(), lastOrderSchema),
  prep: prepSchema,
  /** The last id given out for each kind of record. Undo leaves it be, so that an id never has two meanings. */
  serials: counts,
}

export type CollectionName = keyof typeof COLLECTIONS
export type ArchiveName = keyof typeof ARCHIVES
export type SingleName = keyof typeof SINGLES
export type RecordOf<T extends CollectionName> = z.infer<(typeof COLLECTIONS)[T]['schema']>
export type ArchivedOf<A extends ArchiveName> = z.infer<(typeof ARCHIVES)[A]>

/** Where the ledger stands: its last commit, the commit that Undo would take back, and those that Redo would bring back. */
export interface Head {
  seq: number
  undo: number | null
  redo: readonly number[]
}

/** What is current in a campaign. It is never changed in place. */
export type CampaignState = { readonly [T in CollectionName]: ById<RecordOf<T>> } & {
  readonly [S in SingleName]: z.infer<(typeof SINGLES)[S]>
} & { readonly balances: Balances; readonly head: Head }

/** The state before the first commit, which fills in the settings and the clock. */
export const BLANK_STATE = {
  ...Object.fromEntries([...Object.keys(COLLECTIONS), ...Object.keys(SINGLES)].map((name) => [name, {}])),
  balances: {},
  head: { seq: 0, undo: null, redo: [] },
} as unknown as CampaignState

export const today = (state: CampaignState) => dayOf(state.clock.now)
export const calendarIn = (state: CampaignState) => calendarOf(state.settings.calendar)
const systemsNamed = remembered(systemsIn)
export const systemsOf = (state: CampaignState): readonly RuleSystem[] => systemsNamed(state.settings.systems)

/** Whether purses, prices and costs are shown at all. */
export const usesCoin = (state: CampaignState) =>
  systemsOf(state).some((system) => !system.economy?.(rulesOf(system, state.settings)).coinless)

export function nameOf(state: CampaignState, id: string): string {
  if (id === OUTSIDE) return 'the outside world'
  for (const collection of Object.keys(COLLECTIONS) as CollectionName[]) {
    const record = state[collection][id] as { name?: string; title?: string } | undefined
    if (record) return record.name ?? record.title ?? ''
  }
  return findCrafter(state, id)?.name ?? '(undone)'
}

export const vocabularyOf = (state: CampaignState): Vocabulary => ({
  coins: state.settings.coins,
  calendar: calendarIn(state),
  nameOf: (id) => nameOf(state, id),
})

/** Each of the campaign's systems, with what it may look at. */
export const systemViewsOf = (state: CampaignState) =>
  systemsOf(state).map((system) => ({ system, view: viewOf(system, state, state.settings) }))

/** The sheets that the campaign's systems keep on items, each with what its system may look at. */
export const itemSheetsOf = (state: CampaignState) =>
  systemViewsOf(state).flatMap(({ system, view }) =>
    system.sheets.flatMap((sheet) => (sheet.on === 'items' ? { sheet, view } : [])),
  )
