export { PAY_KINDS, payAtRank, payInputOf, payText } from './pay'
export { membersAt } from './sheet'
export { coursesFor, isInTraining, trainingInputOf, trainingText } from './training'
