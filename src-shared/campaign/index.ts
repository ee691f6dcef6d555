export { decideInSlices, type Command, type CommandOf, type Pause } from './decide'
export { MemoryLedger } from './memory-ledger'
export { sparingSecrets } from './players-watching'
