import { Refused } from '../../core/refused'
import { balanceOf, COIN, type Asset, type Fields, type Id } from '../../rules/model/world'
import type { CampaignState } from '../records/state'
import type { Move } from '../records/facts'

/** Builds the next state from the last, copying each collection once however often it is written. */
export class StateWriter {
  readonly state: CampaignState

  constructor(private readonly base: CampaignState) {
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
    const records = this.parts[part]!
    return records === this.base[part as keyof CampaignState] ? (this.parts[part] = { ...records }) : records
  }

  private credit(account: Id, asset: Asset, amount: number) {
    const after = balanceOf(this.state, account, asset) + amount
    if (!Number.isSafeInteger(after)) throw new Refused('That would make a balance too large to keep exactly.')
    const balances = this.ownCopyOf('balances') as Record<Id, Partial<Record<Asset, number>>>
    if (balances[account] === this.base.balances[account] || !balances[account])
      balances[account] = { ...balances[account] }
    const held = balances[account]
    if (after !== 0) held[asset] = after
    else if (delete held[asset] && Object.keys(held).length === 0) delete balances[account]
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
