export { PAY_KINDS, payAtRank, payInputOf, payText } from './pay'
export { trainingInputOf, trainingText } from './training'
