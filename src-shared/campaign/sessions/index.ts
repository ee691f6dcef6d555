export {
  nextSessionNumber,
  playedOnText,
  sessionAt,
  sessionFieldsOf,
  sessionName,
  sessionsIn,
  type SessionSpan,
} from './sessions'
