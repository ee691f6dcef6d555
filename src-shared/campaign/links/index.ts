export { InTheWay, type Obstacle } from './obstacles'
export { rowContextOf, titleOfWork } from './titles'
