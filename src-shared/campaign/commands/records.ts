import { isEqual, omit } from 'es-toolkit'
import { z } from 'zod'
import { amountSchema } from '../../core/money'
import { named, say, type Phrase } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { withSecretsOf } from '../../core/secrets'
import { validated } from '../../core/validate'
import {
  characterSchema,
  guildSchema,
  idSchema,
  OUTSIDE,
  workshopSchema,
  type Fields,
  type Id,
  type RecordTable,
} from '../../rules/model/world'
import type { Draft } from '../ledger/draft'
import { hasBegun, type Project } from '../project'
import type { RecordOf } from '../state'
import { TABLES } from '../tables'
import { publicRecord } from '../views/player-view'
import { teamOf } from '../work/jobs'
import { checkAccount, checkSheets } from './checks'
import { command } from './command'

/** The fields of a record that a form may send. Those that it leaves out stay as they are. */
export const recordInput = <Schema extends z.ZodObject>(_schema: Schema) =>
  z.custom<Partial<Omit<z.input<Schema>, 'id'>>>((value) => typeof value === 'object' && value !== null)

/** Adds a record, or changes the one with the given id. */
export function saveRecord<T extends RecordTable>(
  draft: Draft,
  table: T,
  id: Id | undefined,
  fields: Fields,
): { record: RecordOf<T>; label: Phrase } {
  const before = id === undefined ? undefined : draft.need(table, id)
  const data = { ...before?.data, ...checkSheets(table, withSecretsOf(before?.data, fields.data ?? {}), 'record') }
  const merged = validated(
    TABLES[table].schema as z.ZodType<Fields>,
    { ...before, ...fields, data, id: id ?? draft.newId(table) },
    'record',
  )
  // An empty private note must leave no trace that there could be one.
  const record = (isEqual(merged.secret, { note: '' }) ? omit(merged, ['secret']) : merged) as RecordOf<T>
  draft.put(table, record)
  // An item can leave the state, and its name with it.
  const name = table === 'items' ? record.name : named(record.id)
  const onlySecrets = before && isEqual(publicRecord(table, before), publicRecord(table, record))
  const renamed = before && before.name !== record.name ? `, once called ${before.name}` : ''
  const text = say`${before ? 'Edited' : 'Added'} ${name}${renamed}`
  draft.record({
    kind: table === 'items' ? 'item' : 'record',
    text,
    about: [record.id],
    ...(onlySecrets && { gmOnly: true }),
  })
  return { record, label: say`${before ? 'Edit' : 'Add'} ${name}` }
}

function saveAccount(
  draft: Draft,
  table: 'characters' | 'guilds',
  input: { id?: Id | undefined; record: Fields; openingCp: number },
) {
  const { record, label } = saveRecord(draft, table, input.id, omit(input.record, ['archived']))
  if (input.id === undefined && input.openingCp > 0) {
    draft.record({
      kind: 'money',
      text: 'Opening balance',
      fromSheet: true,
      moves: draft.move(OUTSIDE, record.id, input.openingCp),
    })
  }
  return label
}

const involves = (project: Project, id: Id) =>
  [
    project.workshop,
    project.recipient,
    ...project.payers.map(({ account }) => account),
    ...(hasBegun(project) ? teamOf(project, project.job) : [project.crafter]),
  ].includes(id)

const id = idSchema.optional()
const openingCp = amountSchema.default(0)

export const recordCommands = {
  'character.save': command({ id, record: recordInput(characterSchema), openingCp }, (draft, input) =>
    saveAccount(draft, 'characters', input),
  ),

  'guild.save': command({ id, record: recordInput(guildSchema), openingCp }, (draft, input) =>
    saveAccount(draft, 'guilds', input),
  ),

  'workshop.save': command({ id, record: recordInput(workshopSchema) }, (draft, input) => {
    const owner = draft.state.workshops[input.id ?? '']?.owner
    const { record, label } = saveRecord(draft, 'workshops', input.id, omit(input.record, ['archived']))
    if (record.owner !== owner) checkAccount(draft.state, record.owner, 'record.owner')
    return label
  }),

  'record.archive': command(
    { table: z.enum(['characters', 'guilds', 'workshops', 'codices']), id: idSchema, archived: z.boolean() },
    (draft, { table, id, archived }) => {
      const { name } = draft.update(table, id, { archived })
      const open = archived && Object.values(draft.state.projects).find((project) => involves(project, id))
      if (open) throw new Refused(`${name} has a part in “${open.title}”. Change or cancel that project first.`)
      draft.record({ kind: 'record', text: say`${archived ? 'Archived' : 'Brought back'} ${named(id)}`, about: [id] })
      return say`${archived ? 'Archive' : 'Bring back'} ${named(id)}`
    },
  ),
}
