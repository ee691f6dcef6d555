export {
  importBatchSchema,
  incomingCharacterSchema,
  incomingProjectSchema,
  looseCodexSchema,
  MOST_PROJECTS,
  MOST_ROWS,
  type ImportBatch,
  type IncomingCalendar,
  type IncomingCharacter,
  type IncomingProject,
  type LooseCodex,
} from './batch'
export {
  characterImporter,
  codexNamed,
  hasSameMonths,
  importCalendar,
  importCodex,
  importHouseRules,
  projectImporter,
  type ImportAction,
} from './importers'
