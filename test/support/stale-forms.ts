// Some of random play's edits are sent from a form that was opened several commands earlier.
import { beginEdit } from '@shared/campaign/partial-edits'
import { storedInput } from '@shared/campaign/stored-input'

/** The command as a form opened in the earlier state would send it. One that edits nothing there is left as it is. */
export function fromStaleForm(earlier, command) {
  const stored = storedInput(earlier, command)?.input
  if (!stored) return command
  const record = stored.record && { record: { ...stored.record, ...command.record } }
  if (record && stored.record.data) record.record.data = { ...stored.record.data, ...command.record.data }
  return beginEdit(earlier, { ...command, ...stored })({ ...stored, ...command, ...record })
}

export const answersRolls = ({ type, rolls }) => type === 'rolls.enter' && rolls.every(({ question }) => question)
