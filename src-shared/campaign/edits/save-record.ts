import { isEqual, omit } from 'es-toolkit'
import { z } from 'zod'
import { named, say, type Phrase } from '../../core/phrase'
import { withSecretsOf } from '../../core/secrets'
import { validated } from '../../core/validate'
import { OUTSIDE, type Collection, type Fields, type Id } from '../../rules/model/world'
import { keptPicture } from '../catalog/pictures'
import type { Transaction } from '../ledger/transaction'
import { publicRecord } from '../player-view/records'
import { COLLECTIONS } from '../records/collections'
import { checkSheets } from '../records/sheets'
import type { RecordOf } from '../records/state'

/** The fields of a record that a form may send. Those that it leaves out stay as they are. */
export const recordInput = <Schema extends z.ZodObject>(_schema: Schema) =>
  z.custom<Partial<Omit<z.input<Schema>, 'id'>>>((value) => typeof value === 'object' && value !== null)

/** Adds a record, or changes the one with the given id. */
export function saveRecord<T extends Collection>(
  tx: Transaction,
  collection: T,
  id: Id | undefined,
  fields: Fields,
): { record: RecordOf<T>; label: Phrase } {
  const before = id === undefined ? undefined : tx.need(collection, id)
  const data = { ...before?.data, ...checkSheets(collection, withSecretsOf(before?.data, fields.data ?? {}), 'record') }
  const picture = typeof fields.picture === 'string' && { picture: keptPicture(tx, fields.picture, 'record.picture') }
  const merged = validated(
    COLLECTIONS[collection].schema as z.ZodType<Fields>,
    { ...before, ...fields, ...picture, data, id: id ?? tx.newId(collection) },
    'record',
  )
  // An empty private note must leave no trace that there could be one.
  const record = (isEqual(merged.secret, { note: '' }) ? omit(merged, ['secret']) : merged) as RecordOf<T>
  tx.put(collection, record)
  // An item can leave the state, and its name with it.
  const name = collection === 'items' ? record.name : named(record.id)
  const onlySecrets = before && isEqual(publicRecord(collection, before), publicRecord(collection, record))
  const renamed = before && before.name !== record.name ? `, once called ${before.name}` : ''
  const text = say`${before ? 'Edited' : 'Added'} ${name}${renamed}`
  tx.record({
    kind: collection === 'items' ? 'itemSaved' : 'edit',
    text,
    about: [record.id],
    ...(onlySecrets && { gmOnly: true }),
  })
  return { record, label: say`${before ? 'Edit' : 'Add'} ${name}` }
}

export function saveAccount(
  tx: Transaction,
  collection: 'characters' | 'guilds',
  input: { id?: Id | undefined; record: Fields; openingCp: number },
) {
  const before = input.id === undefined ? undefined : tx.state[collection][input.id]
  const { record, label } = saveRecord(tx, collection, input.id, omit(input.record, ['archived']))
  // The player takes the purse over as it stands, so nothing earlier is theirs to deduct.
  if (before && !before.keptByPlayer && record.keptByPlayer)
    tx.record({ kind: 'purseSet', text: 'The purse is now kept on the player’s sheet', about: [record.id], moves: [] })
  if (input.id === undefined && input.openingCp > 0) {
    tx.record({
      kind: 'purseSet',
      text: 'Opening balance',
      moves: tx.move(OUTSIDE, record.id, input.openingCp),
    })
  }
  return label
}
