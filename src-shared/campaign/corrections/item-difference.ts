import { isEqual, omit, sortBy, sumBy } from 'es-toolkit'
import { groupsOf } from '../../core/groups'
import { incomeShare } from '../../core/money'
import { dated, joined, money, named, say } from '../../core/phrase'
import { signed } from '../../core/words'
import type { Effect, EffectOf, NewItem } from '../../rules/model/effects'
import type { Item } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import type { BegunProject } from '../records/project'
import type { ArchivedOf } from '../records/state'
import { applyTo } from '../work/attempts'
import { itemLabel, joinedNotes, retireItem, splitOff } from '../work/stacks'
import { whatCrafterLacks } from '../work/standing'
import type { Unsettled } from './comparison'
import type { Entry } from './entry'

type FormerItem = ArchivedOf<'formerItems'>
type Made = EffectOf<'item'>

const piecesOf = ({ quantity = 1 }: NewItem) => quantity
const labelOf = (item: NewItem, quantity: number) => itemLabel({ name: item.name, traits: item.traits ?? [], quantity })

function partOfLot(effect: Made, quantity: number): Made {
  const { item } = effect
  const share = (cp: number) => incomeShare(cp, quantity, piecesOf(item))
  const costs = item.costCp !== undefined && { costCp: share(item.costCp) }
  return { ...effect, item: { ...item, quantity, valueCp: share(item.valueCp ?? 0), ...costs } }
}

/** The first list, less one effect for each like one in the second. Items that differ only in their cost are alike. */
function withoutMatches(first: readonly Effect[], second: readonly Effect[]): Effect[] {
  const keyOf = (effect: Effect) =>
    JSON.stringify(
      effect.kind === 'item'
        ? { ...effect.item, costCp: 0 }
        : effect.kind === 'note'
          ? [effect.text, effect.gmOnly]
          : effect,
    )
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

const bestMatches = <T extends Item>(items: readonly T[], made: NewItem) =>
  sortBy(
    items.filter((item) => likeness(item, made) >= 2),
    [(item) => -likeness(item, made)],
  )

/** For work that has kept what it overwrote. */
export interface EarlierValues {
  /** Takes back an edit or brings back an item, and says whether it could. */
  revert(effect: EffectOf<'edit' | 'consume'>): boolean
  /** Whether later play has changed the value that an edit would set. */
  isOvertaken(edit: EffectOf<'edit'>): boolean
}

/** Brings a project's items, XP and other rewards from one course of it to another. */
export class ItemDifference implements Unsettled {
  readonly kept = new Map<Effect, Effect>()
  readonly skipped = new Set<Effect>()
  /** Whether something that should never have come about is beyond taking back. */
  cannotTakeBack = false
  private readonly revised = new Set<string>()

  constructor(
    private readonly tx: Transaction,
    private readonly entry: Entry,
    private project: BegunProject,
    private readonly former: readonly FormerItem[],
    private readonly earlier?: EarlierValues,
  ) {}

  private stacksOf(made: NewItem) {
    const own = Object.values(this.tx.state.items).filter(
      ({ id, project }) => project === this.project.id && !this.revised.has(id),
    )
    return bestMatches(own, made)
  }

  private flag(made: NewItem, quantity: number, should: string) {
    const kept = this.stacksOf(made)[0]
    const gone = bestMatches(this.former, made)[0]
    const fate = kept
      ? kept.broken
        ? 'broken'
        : say`passed to ${named(kept.owner)}`
      : gone
        ? say`${gone.fate.toLowerCase()} on ${dated(gone.goneOn)}${gone.soldCp === null ? '' : say`, for ${money(gone.soldCp)}`}`
        : 'changed or parted with'
    this.entry.flags.push(say`${labelOf(made, quantity)} ${should}, but was ${fate}. That stands.`)
  }

  private count(pieces: Item, sign: 1 | -1) {
    const name = itemLabel({ ...pieces, quantity: 1 })
    this.entry.remade.push({ name, quantity: sign * pieces.quantity, cp: pieces.valueCp && sign * pieces.valueCp })
  }

  /** It gives how many pieces are beyond taking back. */
  private takeBack(made: NewItem, quantity: number) {
    let left = quantity
    for (const item of this.stacksOf(made)) {
      if (left === 0 || item.broken || item.owner !== this.project.recipient) continue
      const taken = retireItem(this.tx, item.id, Math.min(left, item.quantity), 'Taken back by a correction')
      left -= taken.quantity
      this.count(taken, -1)
      this.project = { ...this.project, costedCp: this.project.costedCp - taken.costCp }
      this.entry.tell(say`${named(item.owner)} gives up ${itemLabel(taken)}`, item.id, taken.id)
    }
    if (left > 0) this.flag(made, left, 'should never have been made')
    return left
  }

  /** An item's private note, with the rules' own words changed and the GM's kept. */
  private correctedNote(item: Item, was: NewItem, now: NewItem): Item['secret'] {
    if (isEqual(was.secret, now.secret)) return item.secret
    const [note, stale] = [item.secret?.note ?? '', was.secret?.note ?? '']
    if (note && !note.includes(stale))
      this.entry.tellGm(
        `The private note on ${itemLabel(item)} is in your own words, and stays. It may no longer hold.`,
      )
    return joinedNotes(now.secret?.note, note.replace(stale, '').trim())
  }

  /** Changes pieces that should have come out differently, so that they keep their history. It gives how many it could not find. */
  private revise(was: NewItem, now: NewItem, quantity: number) {
    const worth = (item: NewItem, pieces: number) => Math.round(((item.valueCp ?? 0) * pieces) / piecesOf(item))
    let left = quantity
    for (const stack of this.stacksOf(was)) {
      if (left === 0) break
      const item = splitOff(this.tx, stack.id, Math.min(left, stack.quantity))
      const traits = [
        ...(now.traits ?? []),
        ...item.traits.filter((trait) => ![was, now].some((each) => each.traits?.includes(trait))),
      ]
      const data = { ...item.data }
      for (const [key, sheet] of Object.entries(now.data ?? {}))
        if (!isEqual(sheet, was.data?.[key])) data[key] = { ...data[key], ...sheet }
      const secret = this.correctedNote(item, was, now)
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
      if (isEqual(from, to)) {
        this.entry.tellGm(`${itemLabel(item)} comes out otherwise, at the same worth`)
        continue
      }
      this.entry.tell(say`${from!}, becomes ${to!}`, item.id)
      this.count(item, -1)
      this.count(after, 1)
    }
    if (left > 0) this.flag(was, left, `should have been ${labelOf(now, left)}, of another worth`)
    return left
  }

  private apply(effects: Effect[]) {
    this.entry.include(() => (this.project = applyTo(this.tx, this.project, effects).project))
  }

  /** Notes that so many of the pieces of these like effects stay as they are. */
  private keep(alike: readonly Made[], pieces: number) {
    let left = pieces
    for (const effect of alike) {
      const quantity = Math.min(left, piecesOf(effect.item))
      left -= quantity
      if (quantity > 0) this.kept.set(effect, partOfLot(effect, quantity))
    }
  }

  private remake(lost: Made[], gained: Made[]) {
    const take = (fits: (item: NewItem) => boolean) => {
      const place = lost.findIndex(({ item }) => fits(item))
      return place < 0 ? undefined : lost.splice(place, 1)[0]
    }
    const made: Made[] = []
    const pairs: { was: Made; now: Made }[] = []
    for (const now of gained) {
      const pieces = piecesOf(now.item)
      const was = take((item) => item.name === now.item.name && piecesOf(item) === pieces)
      // Part of this lot may stand already, since an earlier correction found it sold.
      const part = was
        ? null
        : take((item) => piecesOf(item) < pieces && isEqual(item, partOfLot(now, piecesOf(item)).item))
      if (was) pairs.push({ was, now })
      else made.push(part ? partOfLot(now, pieces - piecesOf(part.item)) : now)
    }
    // A batch's like pieces are dealt with together, so that the entry has one line for them.
    for (const alike of groupsOf(pairs, (pair) => JSON.stringify(pair))) {
      const { was, now } = alike[0]!
      const left = this.revise(was.item, now.item, alike.length * piecesOf(was.item))
      // Only whole lots can be said to stand as they were.
      for (const pair of alike.slice(0, Math.floor(left / piecesOf(was.item)))) {
        this.kept.set(pair.was, pair.was)
        this.skipped.add(pair.now)
      }
    }
    for (const alike of groupsOf(lost, ({ item }) => JSON.stringify(item))) {
      const { item } = alike[0]!
      const left = this.takeBack(item, alike.length * piecesOf(item))
      this.cannotTakeBack ||= left > 0
      this.keep(alike, left)
    }
    this.apply(made)
  }

  private changedSince({ id, path }: EffectOf<'edit'>) {
    const text = say`${named(id)} has changed since, and that stands. Change it by hand if you wish.`
    if (path.includes('secret')) this.entry.tellGm(text)
    else if (!this.entry.flags.some((flag) => isEqual(flag, text))) this.entry.flags.push(text)
  }

  private takeBackChange(effect: Effect) {
    if (effect.kind === 'note' && effect.complication) {
      const open = Object.values(this.tx.state.complications).findLast(
        ({ who, text }) => who === this.project.crafter && isEqual(text, effect.text),
      )
      if (open) this.tx.remove('complications', open.id)
    }
    if (effect.kind !== 'edit' && effect.kind !== 'consume') return
    if (effect.kind === 'edit' && effect.action === 'add')
      return this.apply([
        { ...effect, value: -Number(effect.value), text: effect.text && say`Taken back: ${effect.text}` },
      ])
    if (this.earlier?.revert(effect)) return
    this.cannotTakeBack = true
    this.kept.set(effect, effect)
    const what = effect.kind === 'edit' ? effect.text : effect.reason
    if (!what && effect.kind === 'edit' && this.earlier) this.changedSince(effect)
    if (what)
      this.entry.flags.push(
        say`This should not have happened, but may have been built on since: ${what}. Change it by hand if you wish.`,
      )
  }

  /** The coin of a sale is settled with the rest of the money. Here its goods come back, or go. */
  private settleSale(lost: readonly Effect[], gained: readonly Effect[]) {
    const [was, now] = [lost, gained].map((effects) =>
      effects.filter((each) => each.kind === 'earn').find(({ sells }) => sells),
    )
    const { tx, entry, project } = this
    if (was && !now && project.base.secret) {
      const pieces = { ...project.base.secret, id: tx.newId('items') }
      tx.put('items', pieces)
      this.project = { ...project, base: { secret: pieces } }
      entry.tell(say`${named(pieces.owner)} gets back ${itemLabel(pieces)}`, pieces.id)
    } else if (now && !was) {
      const { pieces, item } = now.sells!
      // Goods that an earlier correction gave back have a new id.
      const sells = { pieces, item: project.base.secret?.id ?? item }
      if (whatCrafterLacks(tx.state, project, [{ ...now, sells }]))
        return void entry.flags.push('The goods should have been sold, but the seller no longer has them. That stands.')
      const sold = retireItem(tx, sells.item, pieces, 'Sold', now.amount)
      this.project = { ...project, base: { secret: sold } }
      entry.tell(say`${named(sold.owner)} gives up ${itemLabel(sold)}`, sold.id)
    }
  }

  private settleStanding(lost: readonly Effect[], gained: readonly Effect[]) {
    const changesIn = (effects: readonly Effect[], sign: number) =>
      effects.flatMap((effect) => (effect.kind === 'standing' ? { ...effect, count: sign * effect.count } : []))
    const changes = [...changesIn(gained, 1), ...changesIn(lost, -1)]
    const alike = groupsOf(changes, ({ thing, name }) => JSON.stringify([thing, name]))
    this.apply(alike.map((same) => ({ ...same[0]!, needs: 0, count: sumBy(same, ({ count }) => count) })))
  }

  /** Gives the project with its stacks and their cost brought up to date. */
  settle(was: readonly Effect[], now: readonly Effect[]): BegunProject {
    const [lost, gained] = [withoutMatches(was, now), withoutMatches(now, was)]
    const isMade = (effect: Effect) => effect.kind === 'item'
    const net = (kind: 'xp' | 'damage') => {
      const total = (effects: Effect[]) => sumBy(effects, (effect) => (effect.kind === kind ? effect.amount : 0))
      return total(gained) - total(lost)
    }
    // A base item goes first, so that what is made of it keeps what it had.
    this.apply(gained.filter(({ kind }) => kind === 'consume'))
    this.remake(lost.filter(isMade), gained.filter(isMade))
    this.settleSale(lost, gained)
    this.settleStanding(lost, gained)
    for (const effect of gained) {
      if (effect.kind !== 'edit' || !this.earlier?.isOvertaken(effect)) continue
      this.skipped.add(effect)
      this.changedSince(effect)
    }
    for (const effect of lost) {
      const replacement = gained.find((other) => overwrites(other, effect))
      if (!replacement) this.takeBackChange(effect)
      else if (this.skipped.has(replacement)) this.kept.set(effect, effect)
    }
    const applied = gained.filter((effect) => ['edit', 'note'].includes(effect.kind) && !this.skipped.has(effect))
    this.apply(applied)
    // An edit with no words of its own would otherwise leave no trace in the entry.
    const unworded = applied.flatMap((each) =>
      each.kind === 'edit' && !each.text && !each.path.includes('secret') ? each.id : [],
    )
    for (const id of new Set(unworded)) this.entry.tell(say`${named(id)} is changed to match`, id)

    const { crafter } = this.project
    if (net('xp') !== 0) {
      this.entry.include(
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
