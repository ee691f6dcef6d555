export { enquiryText, openEnquiries, workersFor } from './enquiries'
export { EXAMPLE_MARKETS, marketNamed, marketText, waresOf } from './markets'
export { policyOf, policyTermsOf, policyText, unpricedIngredients } from './policies'
export {
  atEveryAim,
  bestOfEachItem,
  catalogChoices,
  inEqualGroups,
  rankChoices,
  roughly,
  type Prospect,
  type Setting,
} from './prospects'
export { isWaresIn } from './selling'
export { standingOrdersIn, usualCrafters, usualSetting, whyStandingBy } from './standing-orders'
