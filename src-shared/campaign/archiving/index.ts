export { release, replaceDependant } from './carry-along'
