export { nextSessionNumber, playedOnText, sessionAt, sessionName, sessionsIn, type SessionSpan } from './sessions'
