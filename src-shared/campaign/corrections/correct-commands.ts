import { money, say } from '../../core/phrase'
import { command } from '../ledger/command'
import { actionCorrectionSchema, correctAction } from './actions'
import { reasonFields } from './entry'
import { correctPayment, paymentCorrectionSchema } from './payments'
import { correctionSchema, correctProject } from './rework'

export const correctCommands = {
  'project.correct': command(
    { ...correctionSchema.shape, ...reasonFields },
    (tx, { reason, shared, ...correction }) => {
      return `Correct ${correctProject(tx, correction, { reason, shared }).title}`
    },
  ),

  'action.correct': command(
    { ...actionCorrectionSchema.shape, ...reasonFields },
    (tx, { reason, shared, ...correction }) => {
      return `Correct ${correctAction(tx, correction, { reason, shared }).title}`
    },
  ),

  'money.correct': command(
    { ...paymentCorrectionSchema.shape, ...reasonFields },
    (tx, { reason, shared, ...correction }) => {
      correctPayment(tx, correction, { reason, shared })
      return say`Correct a payment to ${money(correction.cp)}`
    },
  ),
}
