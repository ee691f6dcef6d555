export {
  importBatchSchema,
  incomingCharacterSchema,
  incomingProjectSchema,
  looseCodexSchema,
  MOST_PROJECTS,
  MOST_ROWS,
  type ImportAction,
  type ImportBatch,
  type IncomingCalendar,
  type IncomingCharacter,
  type IncomingProject,
  type LooseCodex,
} from './batch'
export { dateKept, importCalendar } from './calendars'
export { characterImporter } from './characters'
export { codexNamed, importCodex, OWN_WORDS, recipePlaces } from './codices'
export { differencesIn, type Difference } from './differences'
export { importHouseRules, ruleDifferences } from './house-rules'
export { projectImporter } from './projects'
