export { commissionTermsOf, type CommissionTerms } from './commands'
export { heldBackIn } from './held-back'
export { commissionsIn, commissionStatus, MARKS } from './status'
export { planToFill } from './work'
