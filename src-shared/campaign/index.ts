export { decideInSlices, type Command, type CommandOf, type Pause } from './decide'
export { MemoryLedger } from './memory-ledger'
export { beginEdit, ChangedElsewhere } from './partial-edits'
export { sparingSecrets } from './players-watching'
