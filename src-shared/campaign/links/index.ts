export { InTheWay, type Obstacle } from './obstacles'
