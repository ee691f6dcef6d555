export { absencesOf, absenceText, type Absence } from './absence'
export { bankedDaysOf } from './banked-days'
export { comingUp, daysOffText } from './coming-up'
export { goalFor, SPAN_UNITS, type Destination, type SpanUnit } from './commands'
export { fallbackOf, idleDaysText } from './idle-commands'
export { nowText } from './now'
export {
  dueRolls,
  questionOf,
  readRollLine,
  rollLineOf,
  surplusDice,
  type DueRoll,
  type KeptDie,
  type RollLine,
} from './rolls'
