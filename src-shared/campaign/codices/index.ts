export { recipesToCopy } from './commands'
export { xpFor } from './custody'
