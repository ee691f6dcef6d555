export { highlightsOf, isEcho, storyOf, tallyOf, type Chapter, type Thread } from './story'
