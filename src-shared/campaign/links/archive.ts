import { z } from 'zod'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { idSchema, type Id } from '../../rules/model/world'
import { command } from '../ledger/command'
import { hasBegun, type Project } from '../records/project'
import { teamOf } from '../work/jobs'

const involves = (project: Project, id: Id) =>
  [
    project.workshop,
    project.recipient,
    ...project.payers.map(({ account }) => account),
    ...(hasBegun(project) ? teamOf(project, project.job) : [project.crafter]),
  ].includes(id)

export const archiveCommands = {
  'record.archive': command(
    { collection: z.enum(['characters', 'guilds', 'workshops', 'codices']), id: idSchema, archived: z.boolean() },
    (tx, { collection, id, archived }) => {
      const { name } = tx.update(collection, id, { archived })
      const open = archived && Object.values(tx.state.projects).find((project) => involves(project, id))
      if (open) throw new Refused(`${name} has a part in “${open.title}”. Change or cancel that project first.`)
      tx.record({ kind: 'edit', text: say`${archived ? 'Archived' : 'Brought back'} ${named(id)}`, about: [id] })
      return say`${archived ? 'Archive' : 'Bring back'} ${named(id)}`
    },
  ),
}
