import { union } from 'es-toolkit'
import type { TableDice } from '../../core/dice'
import type { Cp } from '../../core/money'
import { line, money, say, type Phrase } from '../../core/phrase'
import type { Effect, EffectOf } from '../../rules/model/effects'
import { namesOfIngredient } from '../../rules/model/ingredient-names'
import { COIN, ingredientName, MATERIALS, OUTSIDE, type Id } from '../../rules/model/world'
import type { Transaction } from '../ledger/transaction'
import { isCrewId } from '../records/crafters'
import type { Heading, Move, NewFact } from '../records/facts'
import type { BegunProject } from '../records/project'
import { today } from '../records/state'
import { purchaseText, type Purchase } from './buying'
import { edited, isBarred } from './edits'
import { announce } from './happenings'
import { piecesText, USED_AS_INGREDIENT } from './ingredients'
import {
  findSources,
  isCharge,
  purchasesIn,
  sharesOf,
  waivedShareOf,
  type Charge,
  type Party,
  type Source,
} from './payment'
import { saleFact } from './sale-fact'
import { builtOn, itemLabel, makeItem, newPiecesText, retireItem, splitOff, withSystemsAdditions } from './stacks'
import { changeStanding } from './standing'

/** The running totals of a piece of work. */
export type Books = Pick<
  BegunProject,
  'spentCp' | 'costedCp' | 'earnedCp' | 'stacks' | 'base' | 'piecesUsed' | 'stockUsed'
>
export const NEW_BOOKS: Books = { spentCp: 0, costedCp: 0, earnedCp: 0, stacks: [], base: {} }

interface EffectContext {
  party: Party
  heading: Heading
  books: Books
  /** For the systems that add to a new item. */
  itemDice(): TableDice
}

/** Applies one piece of work's effects to a transaction, keeping its books. */
class Settlement {
  readonly books: Books
  private dice: TableDice | undefined

  constructor(
    private readonly tx: Transaction,
    private readonly context: EffectContext,
  ) {
    const { spentCp, costedCp, earnedCp, stacks, base, piecesUsed, stockUsed } = context.books
    this.books = { spentCp, costedCp, earnedCp, stacks, base, piecesUsed }
    if (stockUsed) this.books.stockUsed = stockUsed
  }

  private record(fact: NewFact, ...about: Id[]) {
    if (!this.tx.recording) return
    const { heading } = this.context
    const whole = Object.assign({}, heading, fact)
    if (about.length > 0) whole.about = heading.about ? union(heading.about, about) : about
    this.tx.record(whole)
  }

  private buy(purchase: Purchase) {
    const { buyer, cp } = purchase
    this.books.spentCp += cp
    const moves = this.tx.move(buyer, OUTSIDE, cp)
    this.record({
      kind: 'workPaid',
      cp,
      text: 'Ingredients',
      workings: [line(`Bought ${purchaseText(purchase)}`)],
      moves,
    })
  }

  /** So that cancelling gives back the stock that was chosen, and not another that would have done. */
  private noteStock(sources: Source[]) {
    const used = sources.flatMap((source) =>
      'item' in source
        ? []
        : { name: 'buyer' in source ? source.ingredient : ingredientName(source.asset), quantity: source.amount },
    )
    if (used.length > 0) this.books.stockUsed = [...(this.books.stockUsed ?? []), ...used]
  }

  charge(charge: Charge, sources: Source[]) {
    for (const purchase of purchasesIn([sources])) this.buy(purchase)
    const to = (charge.kind === 'pay' && charge.to) || OUTSIDE
    let moves: Move[] = []
    for (const source of sources)
      if ('account' in source)
        moves = moves.concat(
          this.tx.move(source.account, source.asset === COIN ? to : OUTSIDE, source.amount, source.asset),
        )
    const items = sources.filter((source) => 'item' in source)
    const used = items.map(({ item, amount }) => retireItem(this.tx, item, amount, USED_AS_INGREDIENT))
    if (charge.kind === 'use') {
      if (charge.asBase) this.books.base = used[0] ? { secret: used[0] } : {}
      const goneOn = today(this.tx.state)
      if (used.length > 0)
        this.books.piecesUsed = [...(this.books.piecesUsed ?? []), ...used.map((piece) => ({ ...piece, goneOn }))]
      if (namesOfIngredient(charge.ingredient).length > 1) this.noteStock(sources)
      // The digest tells a note, where it only counts the ingredients.
      for (const piece of used.filter(
        (_, place) => charge.item || this.context.party.piecesChosen?.includes(items[place]!.item),
      ))
        this.record({ kind: 'note', text: say`Used up ${piecesText(piece)}` }, piece.id)
      const text = say`Used ${charge.quantity} ${charge.ingredient}`
      const listed = used.length > 0 && { workings: used.map((piece) => line(piecesText(piece))) }
      return this.record({ kind: 'ingredientUsed', text, ...listed, moves }, ...used.map(({ id }) => id))
    }
    const { reason } = charge
    const waivedCp = waivedShareOf(this.context.party, [charge])
    const cp = charge.cp - waivedCp
    this.books.spentCp += cp
    if (cp > 0) {
      const text = moves.length > 0 ? reason : say`${reason}: ${money(cp)}, paid from outside`
      this.record({ kind: 'workPaid', cp, text, moves })
    }
    if (waivedCp > 0)
      this.record({
        kind: 'workPaid',
        cp: waivedCp,
        text: say`${reason}: ${money(waivedCp)}, waived`,
        moves: [],
        waived: true,
      })
  }

  apply(effect: Exclude<Effect, Charge>) {
    const { tx, books } = this
    const { party } = this.context
    switch (effect.kind) {
      case 'refund': {
        const moves = sharesOf(party, effect.cp).flatMap(({ account, amount }) =>
          tx.move(OUTSIDE, account, amount, effect.materials ? MATERIALS : COIN),
        )
        books.spentCp -= effect.cp
        if (effect.cp === 0) return
        return this.record({
          kind: effect.materials ? 'materialsReturned' : 'coinRefunded',
          text:
            moves.length > 0 ? effect.reason : say`${money(effect.cp)} went back to the outside world, which had paid`,
          moves,
          cp: effect.cp,
        })
      }
      case 'earn': {
        const { asset = COIN, amount, reason } = effect
        if (asset === COIN) books.earnedCp += amount
        if (effect.sells) return this.sell(effect.sells, amount)
        if (amount === 0) return
        const fact = { text: reason, moves: tx.move(OUTSIDE, party.recipient, amount, asset) }
        return this.record(
          asset === COIN ? { kind: 'coinEarned', ...fact, cp: amount } : { kind: 'stockEarned', ...fact },
        )
      }
      case 'item':
        return this.make(effect)
      case 'consume': {
        const gone = tx.state.items[effect.item] && retireItem(tx, effect.item, 1, effect.reason)
        if (gone && effect.asBase) books.base = { secret: gone }
        return gone && this.record({ kind: 'itemUsedUp', text: `${effect.reason}: ${itemLabel(gone)}` }, gone.id)
      }
      case 'xp':
        if (!tx.state.characters[party.crafter]) return
        tx.update('characters', party.crafter, { xp: tx.need('characters', party.crafter).xp + effect.amount })
        return (
          effect.amount !== 0 &&
          this.record({ kind: 'xp', text: say`${effect.amount} XP: ${effect.reason}`, amount: effect.amount })
        )
      case 'standing':
        return changeStanding(tx, party, effect).forEach((fact) => this.record(fact))
      case 'damage':
        return this.record({
          kind: 'damage',
          text: say`${effect.amount} ${effect.reason} damage`,
          amount: effect.amount,
        })
      case 'edit': {
        // The piece keeps the id, so that later edits reach it too.
        const others = effect.onePiece ? (tx.state.items[effect.id]?.quantity ?? 1) - 1 : 0
        if (others > 0) splitOff(tx, effect.id, others)
        const record = tx.state[effect.collection][effect.id]
        if (!record || isBarred(record, effect)) return
        tx.put(effect.collection, edited(record, effect.path, effect) as typeof record)
        return (
          effect.text &&
          this.record(
            { kind: effect.collection === 'items' ? 'itemChanged' : 'recordChanged', text: effect.text },
            effect.id,
          )
        )
      }
      case 'note':
        if (effect.complication && !effect.gmOnly) return this.complicate(effect.text)
        return this.record({ kind: 'note', text: effect.text, ...(effect.gmOnly && { gmOnly: true }) })
    }
  }

  private sell({ item, pieces }: { item: Id; pieces: number }, cp: Cp) {
    const { tx } = this
    const sold = retireItem(tx, item, pieces, 'Sold', cp)
    // It is kept so that a correction can give it back.
    this.books.base = { secret: sold }
    const fact = saleFact(item, sold, OUTSIDE, cp, tx.move(OUTSIDE, this.context.party.recipient, cp))
    this.record({ ...fact, byWork: true as const }, ...fact.about!)
    announce(tx, 'itemSold', { sold, priceCp: cp })
  }

  /** A complication also waits under Needs you, until the GM dismisses it. */
  private complicate(text: Phrase) {
    const { tx } = this
    if (!tx.recording) return
    const { party, heading } = this.context
    const id = tx.newId('complications')
    tx.put('complications', { id, who: party.crafter, title: heading.subject ?? '', text, day: today(tx.state) })
    this.record({ kind: 'complication', text })
  }

  private make({ item, onBase, baseCp, gained }: EffectOf<'item'>) {
    const { books } = this
    const { party, heading, itemDice } = this.context
    const dice = (this.dice ??= itemDice())
    const rolled = dice.rolls.length
    const costCp: Cp = item.costCp ?? Math.max(0, books.spentCp - books.costedCp)
    const gathered = Boolean(gained) && isCrewId(party.crafter)
    const origin = {
      owner: party.recipient,
      maker: gained && !gathered ? null : party.crafter,
      project: heading.project ?? null,
      costCp,
      ...(party.standingOrder && { byStandingOrder: true as const }),
    }
    const { item: whole, workings } =
      onBase || gained
        ? { item: onBase ? builtOn(books.base.secret, item, baseCp) : item, workings: [] }
        : withSystemsAdditions(this.tx, item, party.crafter, dice)
    const { id, pieces } = makeItem(this.tx, whole, origin, books.stacks, gathered)
    books.costedCp += costCp
    if (!books.stacks.includes(id)) books.stacks = [...books.stacks.slice(-MOST_STACKS), id]
    if (!this.tx.recording) return
    const working = workings.length > 0 && { workings, rolls: dice.rolls.slice(rolled) }
    const made = {
      kind: gained ? ('itemGained' as const) : ('itemMade' as const),
      who: party.crafter,
      item: id,
      name: itemLabel({ ...pieces, quantity: 1 }),
      recipient: party.recipient,
      quantity: pieces.quantity,
      ...(!gained && { cp: pieces.valueCp }),
    }
    this.record({ text: newPiecesText(made), ...made, ...working }, id, party.recipient)
  }
}

/** A batch whose pieces all differ must not search an ever longer list. */
const MOST_STACKS = 200

/** Applies effects in order. If their charges cannot all be met, it stops before the first and returns the rest. */
export function applyEffects(
  tx: Transaction,
  context: EffectContext,
  effects: readonly Effect[],
  mayCharge = true,
): { books: Books; left: Effect[] } {
  const settlement = new Settlement(tx, context)
  const charges = effects.filter(isCharge)
  let sources: Source[][] | undefined
  for (const [index, effect] of effects.entries()) {
    if (!isCharge(effect)) {
      settlement.apply(effect)
      continue
    }
    if (!sources) {
      const found = findSources(tx.state, context.party, charges)
      if (!mayCharge || 'lacking' in found) return { books: settlement.books, left: effects.slice(index) }
      sources = found.sources
    }
    settlement.charge(effect, sources.shift()!)
  }
  return { books: settlement.books, left: [] }
}
