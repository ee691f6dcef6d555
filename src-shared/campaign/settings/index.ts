export { calendarFor, calendarWith, dayWithNames, occasionsIn, type Occasion } from './calendar'
