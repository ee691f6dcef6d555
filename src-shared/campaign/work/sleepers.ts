import { sortBy, uniqBy } from 'es-toolkit'
import { COIN, MATERIALS, OUTSIDE, type Fields, type Id, type Item } from '../../rules/model/world'
import type { ChangeListener } from '../ledger/transaction'
import { COLLECTIONS } from '../records/collections'
import type { Move } from '../records/facts'
import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import type { Party } from './payment'
import type { Hindrance } from './waits'

// A project that waits is not tried again until something that it waits for changes. A sleeper must be one that would
// fail again for the same reason, since a new advance tries everything afresh and has to come to the same result.

/** A shortage that is cheap to test for. Of two with the same key, the one that needs less ends first. */
export interface Shortage {
  key: string
  needs: number
  lasts(): boolean
}

interface Sleep {
  crafter: Id
  shortage: Shortage | undefined
  disturbed: boolean
}

const EVERY = '*'
const recordKey = (collection: string, id: string) => `${collection} ${id}`
const goodsKey = (account: Id) => recordKey('goods', account)

/** The records that a question reads, found by asking it of a state that takes notes. */
export function recordsRead(state: CampaignState, ask: (state: CampaignState) => unknown): string[] {
  const keys = new Set<string>()
  const noting = (collection: string, records: object) =>
    new Proxy(records, {
      get(target, id) {
        if (!keys.has(recordKey(collection, EVERY))) keys.add(recordKey(collection, String(id)))
        return Reflect.get(target, id)
      },
      ownKeys(target) {
        keys.add(recordKey(collection, EVERY))
        return Reflect.ownKeys(target)
      },
    })
  ask(
    new Proxy(state, {
      get: (target, part: keyof CampaignState) =>
        part === 'balances' || part in COLLECTIONS ? noting(part, target[part]) : target[part],
    }),
  )
  return [...keys]
}

/** The purses, stock and items that charges would be met from. The purse that is short is left to its `Shortage`. */
export function fundsRead({ payers, crafter }: Party, { unpaid = [], shortfall }: Hindrance): string[] {
  const accounts = payers.flatMap(({ account }) => (account === OUTSIDE ? [] : account))
  return [
    ...accounts.flatMap((account) => (account === shortfall?.account ? [] : recordKey(COIN, account))),
    ...accounts.map((account) => recordKey(MATERIALS, account)),
    // With no charge unpaid, what is lacking is the crafter's own: see `whatCrafterLacks`.
    ...(unpaid.length === 0 ? [recordKey('characters', crafter), goodsKey(crafter)] : []),
    ...(unpaid.some(({ kind }) => kind === 'use') ? [...accounts, crafter].map(goodsKey) : []),
  ]
}

/** The projects that wait, and the crafters who have nothing else to do. */
export class Sleepers implements ChangeListener {
  /** Whether anything has happened since this was cleared that could let a sleeper start. */
  stirred = false
  private readonly projects = new Map<Id, Sleep>()
  private readonly crafters = new Map<Id, Shortage[]>()
  private readonly watchers = new Map<string, Sleep[]>()

  /** Puts a project to sleep until one of the keys changes, or the shortage ends. */
  add({ id, crafter }: Project, keys: readonly string[], shortage?: Shortage): void {
    const sleep = { crafter, shortage, disturbed: false }
    this.projects.set(id, sleep)
    for (const key of keys) if (!this.watchers.get(key)?.push(sleep)) this.watchers.set(key, [sleep])
  }

  has(project: Id): boolean {
    const sleep = this.projects.get(project)
    if (!sleep) return false
    if (!sleep.disturbed && (sleep.shortage?.lasts() ?? true)) return true
    sleep.disturbed = true
    this.projects.delete(project)
    this.wakeCrafter(sleep.crafter)
    return false
  }

  /** Lets a crafter sleep too, if all these projects of theirs do. */
  addCrafter(crafter: Id, projects: readonly Id[]): void {
    if (!projects.every((id) => this.has(id))) return
    const shortages = projects.flatMap((id) => this.projects.get(id)!.shortage ?? [])
    this.crafters.set(
      crafter,
      uniqBy(sortBy(shortages, ['needs']), ({ key }) => key),
    )
  }

  /** A shortage that ends and is back before their turn, as when another takes the station, does not wake them. */
  hasCrafter(crafter: Id): boolean {
    return this.crafters.get(crafter)?.every((shortage) => shortage.lasts()) ?? false
  }

  wakeCrafter(crafter: Id): void {
    this.crafters.delete(crafter)
  }

  written(collection: string, id: Id, before: Fields | null, after: Fields | null): void {
    if (this.watchers.size === 0) return
    // Rules ask of another project only whether it is there, and what its job is.
    if (collection === 'projects' && before && after && before.job === after.job) return
    this.disturb(recordKey(collection, id))
    this.disturb(recordKey(collection, EVERY))
    if (collection !== 'items') return
    for (const item of [before, after]) if (item) this.disturb(goodsKey((item as Item).owner))
  }

  moved({ from, to, asset = COIN }: Move): void {
    if (to !== OUTSIDE) this.stirred = true
    if (this.watchers.size === 0) return
    for (const account of [from, to]) {
      this.disturb(recordKey('balances', account))
      this.disturb(asset === COIN || asset === MATERIALS ? recordKey(asset, account) : goodsKey(account))
    }
  }

  private disturb(key: string) {
    const sleeps = this.watchers.get(key)
    if (!sleeps) return
    this.watchers.delete(key)
    for (const sleep of sleeps) {
      if (sleep.disturbed) continue
      sleep.disturbed = this.stirred = true
      this.wakeCrafter(sleep.crafter)
    }
  }
}
