import { omit } from 'es-toolkit'
import type { RecordUpgrade } from './records'

// Version 1 kept these for the profit tables, which now read the ledger.

export const withoutChargedTotal: RecordUpgrade = (charge) => omit(charge, ['chargedCp'])

export const withoutGoodsPrice: RecordUpgrade = (commission) => ({
  ...commission,
  closed: commission.closed && omit(commission.closed, ['goodsCp']),
})
