import { sumBy } from 'es-toolkit'
import { z } from 'zod'
import { incomeShare, type Cp } from '../../core/money'
import { line, money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountSchema, textSchema, wholeNumber, type Id } from '../../rules/model/world'
import { command } from '../ledger/command'
import { positiveAmount } from '../records/business'
import { checkAccount, checkFunds } from './checks'

const splitSchema = z.strictObject({
  cp: positiveAmount,
  /** Taken off the top, as a guild's tithe is. */
  cut: z
    .strictObject({ account: accountSchema, percent: wholeNumber(1, 100) })
    .nullable()
    .default(null),
  shares: z
    .array(z.strictObject({ account: accountSchema, share: wholeNumber(1, 1000) }))
    .min(1, 'Choose who shares it.')
    .max(200)
    .refine((shares) => new Set(shares.map(({ account }) => account)).size === shares.length, 'Choose each only once.'),
})

export interface Portion {
  account: Id
  cp: Cp
  /** '10%', '2 of 5 shares' */
  why: string
}

/** Each portion rounds down, so that like shares are equal. Null for a split that is not filled in rightly. */
export function portionsOf(input: z.input<typeof splitSchema>): { portions: Portion[]; leftCp: Cp } | null {
  const { data } = splitSchema.strip().safeParse(input)
  if (!data) return null
  const { cp, cut, shares } = data
  const cutCp = cut ? incomeShare(cp, cut.percent, 100) : 0
  const whole = sumBy(shares, ({ share }) => share)
  const portions = [
    ...(cut ? [{ account: cut.account, cp: cutCp, why: `${cut.percent}% off the top` }] : []),
    ...shares.map(({ account, share }) => ({
      account,
      cp: incomeShare(cp - cutCp, share, whole),
      why: `${share} of ${whole} ${whole === 1 ? 'share' : 'shares'}`,
    })),
  ]
  return { portions, leftCp: cp - sumBy(portions, (portion) => portion.cp) }
}

export const splitCommands = {
  /** The coppers that do not divide stay where they were. */
  'income.split': command(
    { from: accountSchema, ...splitSchema.shape, note: textSchema.trim().default('') },
    (tx, { from, note, ...split }) => {
      checkAccount(tx.state, from, 'from')
      if (split.cut) checkAccount(tx.state, split.cut.account, 'cut.account')
      for (const { account } of split.shares) checkAccount(tx.state, account, 'shares')
      const { portions, leftCp } = portionsOf(split)!
      const paid = portions.filter(({ account }) => account !== from)
      if (paid.length === 0) throw new Refused('Choose someone else to share it with.', 'shares')
      if (paid.every(({ cp }) => cp === 0)) throw new Refused('That is too little to share among so many.', 'cp')
      checkFunds(
        tx.state,
        from,
        sumBy(paid, ({ cp }) => cp),
      )
      tx.record({
        kind: 'transfer',
        text: note || say`${money(split.cp)} shared out`,
        moves: paid.flatMap(({ account, cp }) => tx.move(from, account, cp)),
        workings: [
          ...portions.map(({ account, cp, why }) => line(say`${named(account)}, ${why}: ${money(cp)}`)),
          ...(leftCp > 0 ? [line(say`${money(leftCp)} of ${money(split.cp)} is left over`)] : []),
        ],
      })
      return say`Split ${money(split.cp)}`
    },
  ),
}
