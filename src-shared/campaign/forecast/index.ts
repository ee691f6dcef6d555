export {
  gainsOnlyByLuck,
  groundworkPlan,
  optionOf,
  ranked,
  RANKINGS,
  weighChoices,
  type Option,
  type Ranking,
} from './advice'
export { type Choice } from './choices'
export {
  checkedCrafter,
  compared,
  comparedCrafter,
  comparedOrder,
  comparedSearch,
  comparedSystems,
  comparisonState,
  makersIn,
  type ComparedItem,
} from './compare'
export { LATE, type Dates } from './dates'
export { OddsCache } from './odds-cache'
export { lacksDates, largestUnitOf, outlookOf, type Outlook } from './outlook'
export { paybacksFor } from './payback'
export { FORECAST_RUNS } from './plays'
export { addRuns, noRuns, playingPurses, purseForecasts, type PurseForecast, type PurseRuns } from './purses'
export { remainderOf } from './queue'
export { goOn } from './simulation'
export { calendarTicks } from './ticks'
export { playingTreasury, TREASURY_RUNS, treasuryForecast, type TreasuryForecast, type TreasuryRun } from './treasury'
export {
  chanceRows,
  chanceText,
  costSentence,
  datesSentence,
  glanceAt,
  incomeSentence,
  lossSentence,
  optionSummary,
  precisionSentence,
  roughMoney,
  roughWork,
  shortSentence,
  timeSentence,
  timeTexts,
} from './words'
