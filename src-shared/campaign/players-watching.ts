import { pickBy } from 'es-toolkit'
import { Refused } from '../core/refused'
import { withoutSecrets } from '../core/secrets'
import type { Command } from './decide'
import { isUnread } from './player-view/ciphers'
import { playersSeeField } from './player-view/projects'
import type { CampaignState } from './records/state'

/** A command from a form that was filled from the players' view, changed so that it leaves alone what that view hides. */
export function sparingSecrets(state: CampaignState, sent: Command): Command {
  const command = withoutSecrets(sent)
  const unread = (id = '') => state.codices[id] !== undefined && isUnread(state, state.codices[id])
  switch (command.type) {
    case 'project.edit': {
      const project = state.projects[command.id]
      if (!project || !command.order || (command.activity ?? project.activity) !== project.activity) return command
      const unseen = pickBy(project.order, (_, key) => !playersSeeField(project.activity, 'order', key))
      return { ...command, order: { ...command.order, ...unseen } }
    }
    case 'codex.save':
      if (!unread(command.id)) return command
      return { ...command, record: { ...command.record, notes: state.codices[command.id!]!.notes } }
    case 'codex.saveRecipe':
    case 'codex.removeRecipe':
      if (unread(command.id)) throw new Refused('It is in cipher, so change it when the players are not watching.')
      return command
    default:
      return command
  }
}
