import { z } from 'zod'
import { orRefused, Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { idSchema } from '../../rules/model/links'
import { command } from '../ledger/command'
import { queueProject } from '../projects/commands'
import { lastOrderSchema } from '../records/orders'
import { planSchema } from '../records/project'

const rowSchema = lastOrderSchema.extend({ crafter: idSchema, plans: z.array(planSchema).min(1).max(200) })

export const orderCommands = {
  /** Queues the rows of the order sheet, all or none, and remembers each for the next time. */
  'orders.queue': command({ rows: z.array(rowSchema).min(1, 'Give someone an order.').max(1000) }, (tx, { rows }) => {
    const titles = rows.flatMap(({ crafter, plans, ...last }) => {
      const { name } = tx.needInUse('characters', crafter)
      tx.set('lastOrders', { [crafter]: last })
      return plans.map((plan) => {
        const project = orRefused(() => queueProject(tx, { ...plan, crafter }))
        if (project instanceof Refused) throw new Refused(`${name}’s order: ${project.message}`)
        return project.title
      })
    })
    return `Queue ${titles.length === 1 ? titles[0] : counted(titles.length, 'order')}`
  }),
}
