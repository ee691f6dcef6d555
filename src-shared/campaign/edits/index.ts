export { sheetSummary } from './sheet-summary'
