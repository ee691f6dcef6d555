export { balancesSince, thinned, type BalanceOn } from './balances'
export { spendable } from './checks'
export { assetPhrase, balanceText, movePhrase, postingsOf } from './postings'
export { portionsOf } from './split'
