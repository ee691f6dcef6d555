export { balancesSince, thinned, type BalanceOn } from './balances'
export { spendable } from './checks'
export { allPostingsOf, assetPhrase, balanceText, changePhrase, movePhrase, postingsOf } from './postings'
export { portionsOf } from './split'
