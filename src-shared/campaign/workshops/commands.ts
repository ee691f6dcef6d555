import { omit } from 'es-toolkit'
import { LIMITS } from '../../core/limits'
import { line, money, named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { accountSchema, idSchema, OUTSIDE, workshopSchema } from '../../rules/model/world'
import { checkAccount, checkFunds } from '../accounts/checks'
import { recordInput, saveRecord } from '../edits/save-record'
import { command } from '../ledger/command'
import { positiveAmount } from '../records/business'

export const workshopCommands = {
  'workshop.save': command({ id: idSchema.optional(), record: recordInput(workshopSchema) }, (tx, input) => {
    const owner = tx.state.workshops[input.id ?? '']?.owner
    const { record, label } = saveRecord(tx, 'workshops', input.id, omit(input.record, ['archived']))
    if (record.owner !== owner) checkAccount(tx.state, record.owner, 'record.owner')
    return label
  }),

  'workshop.invest': command({ id: idSchema, payer: accountSchema, cp: positiveAmount }, (tx, { id, payer, cp }) => {
    const before = tx.needInUse('workshops', id).valueCp
    checkAccount(tx.state, payer, 'payer')
    checkFunds(tx.state, payer, cp)
    if (before + cp > LIMITS.amountCp) throw new Refused('That is more than a workshop can be worth.', 'cp')
    const { valueCp } = tx.update('workshops', id, { valueCp: before + cp })
    tx.record({
      kind: 'investment',
      text: say`Invested in ${named(id)}`,
      workshop: id,
      moves: tx.move(payer, OUTSIDE, cp),
      workings: [line(say`Its value goes from ${money(before)} to ${money(valueCp)}`)],
    })
    return say`Invest in ${named(id)}`
  }),
}
