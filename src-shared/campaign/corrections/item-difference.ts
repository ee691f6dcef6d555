import { isEqual, omit, sortBy, sumBy } from 'es-toolkit'
import { dated, joined, money, named, say } from '../../core/phrase'
import { signed } from '../../core/words'
import type { Effect, EffectOf, NewItem } from '../../rules/model/effects'
import type { Item } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import type { BegunProject } from '../records/project'
import type { ArchivedOf } from '../records/state'
import { applyTo } from '../work/attempts'
import { itemLabel, joinedNotes, retireItem, splitOff } from '../work/stacks'
import type { Entry } from './entry'

type FormerItem = ArchivedOf<'formerItems'>
type Made = EffectOf<'item'>

const piecesOf = ({ quantity = 1 }: NewItem) => quantity
const labelOf = (item: NewItem, quantity: number) => itemLabel({ name: item.name, traits: item.traits ?? [], quantity })

/** The effects that only the first list has, counting like ones. What an item cost is no part of what it is. */
function only(first: readonly Effect[], second: readonly Effect[]): Effect[] {
  const keyOf = (effect: Effect) => JSON.stringify(effect.kind === 'item' ? { ...effect.item, costCp: 0 } : effect)
  const unmatched = new Map<string, number>()
  for (const key of second.map(keyOf)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1)
  return first.filter((effect) => {
    const left = unmatched.get(keyOf(effect)) ?? 0
    unmatched.set(keyOf(effect), left - 1)
    return left <= 0
  })
}

const overwrites = (now: Effect, was: Effect) =>
  now.kind === 'edit' && was.kind === 'edit' && now.action === 'set' && now.id === was.id && isEqual(now.path, was.path)

/** How well a stack fits what was made. It may since have been renamed or revalued, and another system may have added traits. */
function likeness(item: Item, made: NewItem): number {
  const traits = made.traits ?? []
  const sameTraits = isEqual(item.traits, traits) ? 1 : traits.every((trait) => item.traits.includes(trait)) ? 0.5 : 0
  const sameValue = item.valueCp / item.quantity === (made.valueCp ?? 0) / piecesOf(made)
  return Number(item.name === made.name) + Number(sameValue) + sameTraits
}

const fitting = <T extends Item>(items: readonly T[], made: NewItem) =>
  sortBy(
    items.filter((item) => likeness(item, made) >= 2),
    [(item) => -likeness(item, made)],
  )

/** Brings a project's items, XP and other rewards from one course of it to another. */
export class ItemDifference {
  /** Whether something that should never have been made is beyond taking back. */
  stands = false
  private readonly revised = new Set<string>()
  private readonly tallies = new Map<string, { count: number; tell(count: number): void }>()

  constructor(
    private readonly tx: Transaction,
    private readonly entry: Entry,
    private project: BegunProject,
    private readonly former: readonly FormerItem[],
  ) {}

  /** A batch's like pieces are told of together. */
  private tally(key: unknown, count: number, tell: (count: number) => void) {
    const id = JSON.stringify(key)
    this.tallies.set(id, { count: (this.tallies.get(id)?.count ?? 0) + count, tell })
  }

  private held(made: NewItem) {
    const own = Object.values(this.tx.state.items).filter(
      ({ id, project }) => project === this.project.id && !this.revised.has(id),
    )
    return fitting(own, made)
  }

  private flag(made: NewItem, quantity: number, should: string) {
    const kept = this.held(made)[0]
    const gone = fitting(this.former, made)[0]
    const fate = kept
      ? kept.broken
        ? 'broken'
        : say`passed to ${named(kept.owner)}`
      : gone
        ? say`${gone.fate.toLowerCase()} on ${dated(gone.goneOn)}${gone.soldCp === null ? '' : say`, for ${money(gone.soldCp)}`}`
        : 'changed or parted with'
    this.entry.flags.push(say`${labelOf(made, quantity)} ${should}, but was ${fate}. That stands.`)
  }

  private takeBack(made: NewItem, quantity: number) {
    let left = quantity
    for (const item of this.held(made)) {
      if (left === 0 || item.broken || item.owner !== this.project.recipient) continue
      const taken = retireItem(this.tx, item.id, Math.min(left, item.quantity), 'Taken back by a correction')
      left -= taken.quantity
      this.project = { ...this.project, costedCp: this.project.costedCp - taken.costCp }
      this.entry.tell(say`${named(item.owner)} gives up ${itemLabel(taken)}`, item.id, taken.id)
    }
    if (left === 0) return
    this.stands = true
    this.flag(made, left, 'should never have been made')
  }

  /** An item's private note, with the rules' own words changed and the GM's kept. */
  private renoted(item: Item, was: NewItem, now: NewItem): Item['secret'] {
    if (isEqual(was.secret, now.secret)) return item.secret
    const [note, stale] = [item.secret?.note ?? '', was.secret?.note ?? '']
    if (note && !note.includes(stale))
      this.entry.confide(
        `The private note on ${itemLabel(item)} is in your own words, and stays. It may no longer hold.`,
      )
    return joinedNotes(now.secret?.note, note.replace(stale, '').trim())
  }

  /** The same piece came out otherwise, so it keeps its history. */
  private revise(was: NewItem, now: NewItem, quantity: number) {
    const worth = (item: NewItem, pieces: number) => Math.round(((item.valueCp ?? 0) * pieces) / piecesOf(item))
    let left = quantity
    for (const stack of this.held(was)) {
      if (left === 0) break
      const item = splitOff(this.tx, stack.id, Math.min(left, stack.quantity))
      const traits = [
        ...(now.traits ?? []),
        ...item.traits.filter((trait) => ![was, now].some((each) => each.traits?.includes(trait))),
      ]
      const data = { ...item.data }
      for (const [key, sheet] of Object.entries(now.data ?? {}))
        if (!isEqual(sheet, was.data?.[key])) data[key] = { ...data[key], ...sheet }
      const secret = this.renoted(item, was, now)
      const after = {
        ...omit(item, ['secret']),
        traits,
        data,
        valueCp: worth(now, item.quantity),
        ...(secret && { secret }),
      }
      this.tx.put('items', after)
      this.revised.add(item.id)
      left -= item.quantity
      const [from, to] = [item, after].map((each) => say`${itemLabel(each)}, worth ${money(each.valueCp)}`)
      if (isEqual(from, to)) this.entry.confide(`${itemLabel(item)} comes out otherwise, at the same worth`, item.id)
      else this.entry.tell(say`${from!}, becomes ${to!}`, item.id)
    }
    if (left > 0) this.flag(was, left, `should have been ${labelOf(now, left)}, of another worth`)
  }

  private apply(effects: Effect[]) {
    this.entry.absorb(() => (this.project = applyTo(this.tx, this.project, effects).project))
  }

  private remake(lost: Made[], gained: Made[]) {
    const made: Made[] = []
    for (const effect of gained) {
      const place = lost.findIndex(
        ({ item }) => item.name === effect.item.name && piecesOf(item) === piecesOf(effect.item),
      )
      const [was] = place < 0 ? [] : lost.splice(place, 1)
      if (was) this.tally([was, effect], piecesOf(was.item), (count) => this.revise(was.item, effect.item, count))
      else made.push(effect)
    }
    for (const { item } of lost) this.tally(item, piecesOf(item), (count) => this.takeBack(item, count))
    for (const { count, tell } of this.tallies.values()) tell(count)
    this.apply(made)
  }

  private unmake(effect: Effect) {
    if (effect.kind === 'edit' && effect.action === 'add') {
      this.apply([{ ...effect, value: -Number(effect.value), text: effect.text && say`Taken back: ${effect.text}` }])
    } else if (effect.kind === 'edit' || effect.kind === 'consume') {
      const what = effect.kind === 'edit' ? effect.text : effect.reason
      this.stands = true
      if (what)
        this.entry.flags.push(
          say`This should not have happened, but may have been built on since: ${what}. Change it by hand if you wish.`,
        )
    }
  }

  /** Returns the project with its books brought up to date. */
  settle(was: readonly Effect[], now: readonly Effect[]): BegunProject {
    const [lost, gained] = [only(was, now), only(now, was)]
    const isMade = (effect: Effect) => effect.kind === 'item'
    const net = (kind: 'xp' | 'damage') => {
      const total = (effects: Effect[]) => sumBy(effects, (effect) => (effect.kind === kind ? effect.amount : 0))
      return total(gained) - total(lost)
    }
    // A base item goes first, so that what is made of it keeps what it had.
    this.apply(gained.filter(({ kind }) => kind === 'consume'))
    this.remake(lost.filter(isMade), gained.filter(isMade))
    for (const effect of lost) if (!gained.some((other) => overwrites(other, effect))) this.unmake(effect)
    this.apply(gained.filter(({ kind }) => kind === 'edit' || kind === 'note'))

    const { crafter } = this.project
    if (net('xp') !== 0) {
      this.entry.absorb(
        () => applyTo(this.tx, this.project, [{ kind: 'xp', amount: net('xp'), reason: 'a correction' }]),
        () => joined([named(crafter), `${signed(net('xp'))} XP`], ': '),
      )
    }
    if (net('damage') !== 0)
      this.entry.flags.push(
        say`${named(crafter)} should have taken ${Math.abs(net('damage'))} ${net('damage') > 0 ? 'more' : 'less'} damage`,
      )
    return this.project
  }
}
