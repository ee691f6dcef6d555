import type { RecordUpgrade } from './records'

/** Version 1 counted typed dice in a plain object, under keys that hold the GM's own words. */
export const enteredDiceAsList: RecordUpgrade = (project) =>
  project.entered
    ? { ...project, entered: Object.entries(project.entered).map(([sort, count]) => ({ sort, count })) }
    : project
