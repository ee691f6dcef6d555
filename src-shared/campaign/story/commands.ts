import { uniq } from 'es-toolkit'
import { z } from 'zod'
import { idSchema } from '../../rules/model/links'
import { command } from '../ledger/command'

export const complicationCommands = {
  'complications.dismiss': command({ ids: z.array(idSchema).min(1, 'Choose a complication.') }, (tx, { ids }) => {
    for (const id of uniq(ids)) tx.remove('complications', tx.need('complications', id, 'ids').id)
    return ids.length > 1 ? 'Dismiss complications' : 'Dismiss a complication'
  }),
}
