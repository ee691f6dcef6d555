import type { z } from 'zod'
import type { Cp } from '../../core/money'
import type { Phrase } from '../../core/phrase'
import { validated } from '../../core/validate'
import { COIN, type Id } from '../../rules/model/world'
import { assetOf, ofKind } from '../ledger/facts'
import { Transaction } from '../ledger/transaction'
import type { Fact, Move } from '../records/facts'
import type { CampaignState } from '../records/state'
import { overruleCommands } from './overrule-commands'
import { correctionSchema, rework, type Proposal } from './rework'

/** What a correction would enter. Nothing changes. It throws `Refused`. */
export const propose = (state: CampaignState, correction: z.input<typeof correctionSchema>): Proposal =>
  rework(new Transaction(state), validated(correctionSchema, correction), '')

/** What refreshing a project's figures would change. It throws `Refused`. */
export function proposeRefresh(state: CampaignState, id: Id): Phrase[] {
  const tx = new Transaction(state)
  overruleCommands['project.refresh'].decide(tx, { id })
  return tx.facts.flatMap(({ workings = [] }) => workings.map(({ text }) => text))
}

/** The one payment of a fact whose amount can be corrected. A project's are corrected by reworking it, and a loan's or commission's on its own terms. */
export function paymentIn(fact: Fact): Move | null {
  const standsAlone =
    fact.kind === 'charge'
      ? !fact.unpaid
      : ofKind('transfer', 'investment', 'sale', 'workPaid', 'coinRefunded', 'coinEarned')(fact) && !fact.project
  const [move, ...others] = fact.moves ?? []
  return standsAlone && move && others.length === 0 && assetOf(move) === COIN ? move : null
}

/** A payment's amount as it stands, given its corrections with the latest first. */
export const correctedAmount = (payment: Move, corrections: readonly Fact[]): Cp =>
  corrections.find(ofKind('paymentCorrected'))?.cp ?? payment.amount
