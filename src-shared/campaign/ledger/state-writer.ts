import { Refused } from '../../core/refused'
import { balanceOf, COIN, type Asset, type Fields, type Id } from '../../rules/model/world'
import type { CampaignState } from '../records/state'
import type { Move } from '../records/facts'

/** Builds the next state from the last, copying each collection once however often it is written. */
export class StateWriter {
  readonly state: CampaignState
  private readonly copied = new Set<string>()

  constructor(base: CampaignState) {
    this.state = { ...base }
  }

  private get parts() {
    return this.state as unknown as Record<string, Record<string, unknown>>
  }

  read(collection: string, id?: Id): Fields | null {
    return ((id === undefined ? this.parts[collection] : this.parts[collection]?.[id]) as Fields | undefined) ?? null
  }

  write(collection: string, id: Id | undefined, value: object | null): void {
    if (id === undefined) {
      this.parts[collection] = value as Fields
      return
    }
    if (value) this.ownCopyOf(collection)[id] = value
    else delete this.ownCopyOf(collection)[id]
  }

  /** A part of the state that may be changed in place. */
  ownCopyOf(part: string): Record<string, unknown> {
    if (!this.copied.has(part)) this.parts[part] = { ...this.parts[part] }
    this.copied.add(part)
    return this.parts[part]!
  }

  private credit(account: Id, asset: Asset, amount: number) {
    const after = balanceOf(this.state, account, asset) + amount
    if (!Number.isSafeInteger(after)) throw new Refused('That would make a balance too large to keep exactly.')
    const held: Partial<Record<Asset, number>> = { ...this.state.balances[account], [asset]: after }
    if (after === 0) delete held[asset]
    this.write('balances', account, after === 0 && Object.keys(held).length === 0 ? null : held)
    return after
  }

  move(from: Id, to: Id, amount: number, asset: Asset = COIN): Move {
    const move = {
      from,
      to,
      amount,
      fromAfter: this.credit(from, asset, -amount),
      toAfter: this.credit(to, asset, amount),
    }
    return asset === COIN ? move : { ...move, asset }
  }
}
