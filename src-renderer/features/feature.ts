import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import type { CampaignState } from '@shared/campaign/records'

declare module 'vue-router' {
  interface RouteMeta {
    /** What Help opens here: a path under docs/ with no extension, and perhaps a heading's anchor, as in `guide/planning#take-advice`. */
    guide?: string
  }
}

/** Places where one feature shows something on another's screen, with the props that each hands to its panels. */
export interface Slots {
  topBar: object
  /** Across the top of every page of a campaign. */
  banner: object
  campaigns: object
  /** Above the list of campaigns. */
  campaignsNews: object
  hall: object
  projects: object
  /** List items under "Needs you". */
  hallNeeds: object
  /** Under a project's progress, wherever that is shown. */
  projectOutlook: { id: string }
  project: { id: string }
  projectActions: { id: string }
  character: { id: string }
  characterActions: { id: string }
  guild: { id: string }
  workshop: { id: string }
  codex: { id: string }
  codexActions: { id: string }
  item: { id: string }
  itemActions: { id: string }
  /** Beside the form of New project: `quote`, and `plan`, the form's own reactive values. */
  quote: { quote: unknown; plan: unknown }
  /** In an opened line of the ledger. */
  ledgerEntry: { entry: unknown }
}

interface Placed {
  /** Lower comes first. */
  order: number
  when?(state: CampaignState): boolean
}

export interface Action extends Partial<Placed> {
  label: string
  icon: string
  run(): unknown
}

export interface RailEntry extends Placed {
  label: string
  icon: string
  to: string
  /** With none, it stands above the groups. */
  group?: 'Downtime' | 'World' | 'Records' | 'foot'
  /** Until the campaign uses it, it is listed under More. */
  used?(state: CampaignState): boolean
}

/** What a folder of `features/` adds to the app, as the default export of its `feature.ts`. */
export interface Feature {
  /** Pages need an open campaign, unless their `meta` says `standalone`. Each names its page of the guide there. */
  routes?: RouteRecordRaw[]
  rail?: RailEntry[]
  panels?: (Placed & { slot: keyof Slots; component: Component })[]
  /** Sections of Settings, each at `/settings/<id>`. `guide` is as in a route's `meta`. */
  settings?: (Placed & { id: string; label: string; guide: string; component: Component })[]
  /** For the command palette. */
  actions?: Action[]
  /** The same, asked for only once something is typed: they depend on the campaign, or on code loaded later. */
  moreActions?(): Action[] | Promise<Action[]>
  /** Runs once, when the database is open. */
  start?(): void
}
