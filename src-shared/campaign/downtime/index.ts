export { checkedActivity, sharedActivitiesIn } from './sharing'
export { countedThingsIn, standingOf, standingText, unnamedStanding, type HeldStanding } from './standing'
export { lacksUsualDowntime, ownRulesIn } from './usual-downtime'
