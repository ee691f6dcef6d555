import { recordOptions } from '../../rules/model/fields'
import type { HandoutKind } from '../model/kind'

export const EVERYONE = 'everyone'

/** An archived record is offered only when it was asked for. */
export const optionsWith = (records: readonly { id: string; name: string; archived: boolean }[], chosen?: string) =>
  recordOptions(records.map(({ id, name, archived }) => ({ id, name, archived: archived && id !== chosen })))

export const CHARACTER: NonNullable<HandoutKind['subject']> = {
  label: 'Character',
  options: ({ characters }, chosen) => optionsWith(Object.values(characters), chosen),
  none: 'Add a character first.',
}
