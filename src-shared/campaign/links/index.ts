export { InTheWay, type Obstacle } from './obstacles'
export { rowContextOf } from './titles'
