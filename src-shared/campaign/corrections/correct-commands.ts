import { z } from 'zod'
import { amountSchema } from '../../core/money'
import { dated, line, money, phraseSchema, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountOf, accountSchema, idSchema, OUTSIDE } from '../../rules/model/world'
import { afterCorrectedSale } from '../items/sales'
import { command } from '../ledger/command'
import { soldGoodsSchema } from '../records/facts'
import { ARCHIVES } from '../records/collections'
import { Entry, reasonSchema } from './entry'
import { transfer } from './money-difference'
import { correctionSchema, rework } from './rework'

export const correctCommands = {
  'project.correct': command({ ...correctionSchema.shape, reason: reasonSchema }, (tx, { reason, ...correction }) => {
    return `Correct ${rework(tx, correction, reason).title}`
  }),

  /** Corrects the amount of one payment outside any project. `wasCp` allows for earlier corrections of it. */
  'money.correct': command(
    {
      payment: z.strictObject({
        key: z.string().max(100),
        day: z.int(),
        text: phraseSchema,
        from: accountSchema,
        to: accountSchema,
        wasCp: amountSchema,
        about: z.array(idSchema.or(z.literal(OUTSIDE))).default([]),
        /** What was sold for it, whose price is corrected too. */
        sold: ARCHIVES.formerItems.nullable().default(null),
        goods: soldGoodsSchema.optional(),
      }),
      cp: amountSchema,
      reason: reasonSchema,
    },
    (tx, { payment: { key, day, text, from, to, wasCp, about, sold, goods }, cp, reason }) => {
      if ([from, to].some((id) => id !== OUTSIDE && !accountOf(tx.state, id)))
        throw new Refused('That character or guild is not in this campaign.')
      if (cp === wasCp) throw new Refused('That is what it was.', 'cp')
      const entry = new Entry(tx)
      const [payer, payee] = cp > wasCp ? [from, to] : [to, from]
      transfer(tx, entry, payer, payee, Math.abs(cp - wasCp), 'A correction')
      if (sold) tx.rearchive('formerItems', sold, { ...sold, soldCp: cp })
      if (goods) entry.absorb(() => afterCorrectedSale(tx, goods, wasCp, cp))
      entry.record({
        kind: 'paymentCorrected',
        text: say`Corrected: “${text}” was ${money(cp)}, not ${money(wasCp)}`,
        workings: [line(say`The entry is of ${dated(day)}`), line(`Reason: ${reason}`)],
        about: [...about, from, to],
        corrects: key,
        cp,
      })
      return say`Correct a payment to ${money(cp)}`
    },
  ),
}
