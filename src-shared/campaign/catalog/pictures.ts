import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import type { Id } from '../../rules/model/links'
import { Transaction } from '../ledger/transaction'
import { COLLECTIONS } from '../records/collections'
import { PICTURE_LIMITS, pictureSchema } from '../records/pictures'
import type { CollectionName } from '../records/state'

/** Makes room for another picture by dropping those that no present record shows. */
function dropUnshown(tx: Transaction) {
  const records = Object.keys(COLLECTIONS).flatMap((name) => Object.values<object>(tx.state[name as CollectionName]))
  const shown = new Set(records.map((record) => 'picture' in record && record.picture))
  for (const id of Object.keys(tx.state.pictures)) if (!shown.has(id)) tx.remove('pictures', id)
}

/** A form's `picture` as a record holds it. A new picture is stored, unless the campaign has the very same one. */
export function keptPicture(tx: Transaction, picture: string, field: string): Id {
  if (!picture.startsWith('data:')) return tx.need('pictures', picture, field).id
  const url = validated(pictureSchema.shape.url, picture, field)
  const same = Object.values(tx.state.pictures).find((each) => each.url === url)
  if (same) return same.id
  const isFull = () => Object.keys(tx.state.pictures).length >= PICTURE_LIMITS.count
  if (isFull()) dropUnshown(tx)
  if (isFull()) throw new Refused(`A campaign can hold ${PICTURE_LIMITS.count} pictures. Remove one first.`, field)
  const id = tx.newId('pictures')
  tx.put('pictures', { id, url })
  return id
}
