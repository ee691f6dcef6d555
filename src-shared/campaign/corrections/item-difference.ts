import { isEqual, omit, sortBy } from 'es-toolkit'
import { groupsOf } from '../../core/groups'
import { incomeShare } from '../../core/money'
import { dated, money, named, say, type Phrase } from '../../core/phrase'
import type { EffectOf, NewItem } from '../../rules/model/effects'
import type { Item } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import type { ArchivedOf } from '../records/state'
import { holdsPiecesOf, itemLabel, joinedNotes, retireItem, splitOff } from '../work/stacks'
import type { Entry } from './entry'
import { Rewards } from './rewards'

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

/** Brings what a project has made from one course of it to another. */
export class ItemDifference {
  private readonly revised = new Set<string>()
  private readonly tx: Transaction
  private readonly entry: Entry

  constructor(
    private readonly rewards: Rewards,
    private readonly former: readonly FormerItem[],
  ) {
    this.tx = rewards.tx
    this.entry = rewards.entry
  }

  private stacksOf(made: NewItem) {
    const own = Object.values(this.tx.state.items).filter(
      (item) => holdsPiecesOf(this.rewards.project, item) && !this.revised.has(item.id),
    )
    return bestMatches(own, made)
  }

  private flag(made: NewItem, quantity: number, should: Phrase) {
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
      if (left === 0 || item.broken || item.owner !== this.rewards.project.recipient) continue
      const taken = retireItem(this.tx, item.id, Math.min(left, item.quantity), 'Taken back by a correction')
      left -= taken.quantity
      this.count(taken, -1)
      this.rewards.update({ costedCp: this.rewards.project.costedCp - taken.costCp })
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
        if (!isEqual(item, after)) this.entry.tellGm(`${itemLabel(item)} changes in its details, and keeps its worth`)
        continue
      }
      this.entry.tell(say`${from!}, becomes ${to!}`, item.id)
      this.count(item, -1)
      this.count(after, 1)
    }
    const label = labelOf(now, left) === labelOf(was, left) ? '' : `${labelOf(now, left)}, `
    if (left > 0) this.flag(was, left, say`should have been ${label}worth ${money(worth(now, left))}`)
    return left
  }

  /** Notes that so many of the pieces of these like effects stay as they are. */
  private keep(alike: readonly Made[], pieces: number) {
    let left = pieces
    for (const effect of alike) {
      const quantity = Math.min(left, piecesOf(effect.item))
      left -= quantity
      if (quantity > 0) this.rewards.kept.set(effect, partOfLot(effect, quantity))
    }
  }

  settle(lost: Made[], gained: Made[]) {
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
        this.rewards.kept.set(pair.was, pair.was)
        this.rewards.skipped.add(pair.now)
      }
    }
    for (const alike of groupsOf(lost, ({ item }) => JSON.stringify(item))) {
      const { item } = alike[0]!
      const left = this.takeBack(item, alike.length * piecesOf(item))
      this.rewards.cannotTakeBack ||= left > 0
      this.keep(alike, left)
    }
    this.rewards.apply(made)
  }
}
