export { calendarFor, calendarInputOf, calendarWith, dayWithNames, occasionsIn, type Occasion } from './calendar'
