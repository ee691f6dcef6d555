export {
  importBatchSchema,
  incomingCharacterSchema,
  incomingProjectSchema,
  looseCodexSchema,
  MOST_PROJECTS,
  MOST_ROWS,
  MOST_SHARED,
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
export {
  activityNamed,
  importActivity,
  importDesign,
  importMarket,
  OWN_ACTIVITIES,
  ownActivitiesIn,
  withActivityNames,
} from './downtime'
export { importHouseRules, ruleDifferences } from './house-rules'
export { projectImporter } from './projects'
