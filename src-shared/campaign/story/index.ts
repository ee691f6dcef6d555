export { highlightsOf, repeatsResult, storyOf, tallyOf, type Chapter, type Thread } from './story'
