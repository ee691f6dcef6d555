export { groundworkPlan, outlookAfter, ranked, RANKINGS, weighChoices, type Option, type Ranking } from './advice'
export { type Choice } from './choices'
export {
  checkedCrafter,
  compared,
  comparedCatalog,
  comparedCrafter,
  comparedOrder,
  comparedSystems,
  comparisonState,
  makersIn,
  type ComparedItem,
} from './compare'
export {
  addRuns,
  FORECAST_RUNS,
  forecaster,
  LATE,
  noRuns,
  summarise,
  type GuildForecast,
  type ProjectForecast,
  type PurseForecast,
} from './guild'
export { OddsCache } from './odds-cache'
export { outlookOf, type Outlook } from './outlook'
export { calendarTicks } from './ticks'
export {
  chanceRows,
  chanceText,
  costSentence,
  datesSentence,
  incomeSentence,
  optionSummary,
  precisionSentence,
  roughMoney,
  roughWork,
  timeSentence,
} from './words'
