import type { z } from 'zod'
import type { Phrase } from '../../core/phrase'
import { validated } from '../../core/validate'
import type { Id } from '../../rules/model/world'
import { Transaction } from '../ledger/transaction'
import type { CampaignState } from '../records/state'
import { actionCorrectionSchema, correctAction } from './actions'
import { correctPayment, paymentCorrectionSchema } from './payments'
import { refreshCommands } from './refresh'
import { correctionSchema, correctProject } from './rework'
import type { Proposal } from './settle-difference'

// What a correction or a refresh would enter. Nothing changes, and each throws `Refused` as its command would.

const NO_REASON = { reason: '', shared: false }

export const proposeCorrection = (state: CampaignState, correction: z.input<typeof correctionSchema>): Proposal =>
  correctProject(new Transaction(state), validated(correctionSchema, correction), NO_REASON)

export const proposeActionCorrection = (
  state: CampaignState,
  correction: z.input<typeof actionCorrectionSchema>,
): Proposal => correctAction(new Transaction(state), validated(actionCorrectionSchema, correction), NO_REASON)

export const proposePaymentCorrection = (
  state: CampaignState,
  correction: z.input<typeof paymentCorrectionSchema>,
): Phrase[] => correctPayment(new Transaction(state), validated(paymentCorrectionSchema, correction), NO_REASON)

export function proposeRefresh(state: CampaignState, id: Id): Phrase[] {
  const tx = new Transaction(state)
  refreshCommands['project.refresh'].decide(tx, { id })
  return tx.facts.flatMap(({ workings = [] }) => workings.map(({ text }) => text))
}
