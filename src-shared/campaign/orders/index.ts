export { readChat, type SetAside } from './chat'
export { helpersIn } from './people'
export { ordersAnything, OrderSheet, queueCommand, type RowReading, type SheetRow, type Step } from './sheet'
export { asidesOf, rewritten } from './steps'
