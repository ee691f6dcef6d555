import { isEqual, omit, pick } from 'es-toolkit'
import { withChanges } from '../core/merge'
import { Refused } from '../core/refused'
import type { Fields } from '../rules/model/world'
import type { Command } from './decide'
import type { CampaignState } from './records/state'
import { storedInput } from './stored-input'

/** Goes with a command that carries only the fields that its form changed. */
interface Edit {
  /** Those fields as they were when the form opened. */
  was: Fields
  name?: string
  /** The paths at which the GM has agreed to replace a change made elsewhere. */
  replacing: string[]
}

/** A form changes a value that has been changed elsewhere since it opened. */
export class ChangedElsewhere extends Refused {
  constructor(field: string) {
    super('This was changed elsewhere while the form was open. Save again to replace that change.', field)
  }
}

/**
 * Call it as a form opens, with the command that the form would send then. The result cuts a later command down to what
 * has changed. One that adds something is left whole.
 */
export function beginEdit(state: CampaignState, opened: Command) {
  const isEdit = storedInput(state, opened) !== undefined
  const before: Fields = opened
  return (edited: Command, replacing: string[] = []): Command => {
    if (!isEdit) return edited
    const { input, name } = storedInput(state, edited)!
    const after: Fields = edited
    const stored = Object.keys(input)
    const unchanged = stored.filter((key) => isEqual(before[key], after[key]))
    const edit: Edit = { was: omit(pick(before, stored), unchanged), name, replacing }
    return { ...omit(after, unchanged), edit } as unknown as Command
  }
}

/** An edit as a whole command: its changes, made to what is stored now. */
export function wholeCommand(state: CampaignState, { edit, ...sent }: Command & { edit?: Edit }): Command {
  const command = sent as Command
  if (!edit) return command
  const stored = storedInput(state, command)
  if (!stored || stored.name !== edit.name)
    throw new Refused('What this form edits has been removed, finished or replaced since the form opened.')
  return withChanges<Fields>(stored.input, edit.was, command, (path) => {
    if (!edit.replacing.includes(path)) throw new ChangedElsewhere(path)
  }) as Command
}
