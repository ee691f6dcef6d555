export { actionOutlook, diceAskedFor, likeliestAction, possibleAtTable, tableActivities } from './choices'
export { overruledAction } from './ruling'
