import { z } from 'zod'
import { orRefused, Refused } from '../../core/refused'
import { counted } from '../../core/words'
import { buildingTitle } from '../../rules/kits/facility/build'
import { idSchema } from '../../rules/model/links'
import { addFacility, facilityTermsSchema } from '../facilities/commands'
import { command, runWithin } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { queueProject } from '../projects/commands'
import { facilityOf } from '../records/crafters'
import { lastOrderSchema } from '../records/orders'
import { planSchema, type Plan } from '../records/project'
import { tradeCommands } from '../trade/commands'

const plans = z.array(planSchema).max(200).default([])

/** A plan is the character's own, unless its crafter is a facility. */
const rowSchema = lastOrderSchema.extend({
  crafter: idSchema,
  plans,
  /** What facilities are to keep doing. */
  standing: plans,
  builds: z
    .array(facilityTermsSchema.extend({ workshop: idSchema }))
    .max(200)
    .default([]),
})

function giveStandingOrder(tx: Transaction, { crafter, recipient: account, activity, order }: Plan): string {
  const { name } = tx.needInUse('facilities', crafter)
  runWithin(tx, tradeCommands['standingOrder.save'], {
    kind: 'repeat',
    crafters: [crafter],
    account,
    work: { activity, order },
  })
  return `a standing order for ${name}`
}

export const orderCommands = {
  /** Queues the rows of the order sheet, all or none, and remembers each for the next time. */
  'orders.queue': command({ rows: z.array(rowSchema).min(1, 'Give someone an order.').max(1000) }, (tx, { rows }) => {
    const titles = rows.flatMap(({ crafter, plans, standing, builds, ...last }) => {
      const { name } = tx.needInUse('characters', crafter)
      tx.set('lastOrders', { [crafter]: last })
      const given = orRefused(() => [
        ...builds.map(({ workshop, ...terms }) => buildingTitle(addFacility(tx, workshop, terms).name)),
        ...plans.map(
          (plan) => queueProject(tx, facilityOf(tx.state, plan.crafter) ? plan : { ...plan, crafter }).title,
        ),
        ...standing.map((plan) => giveStandingOrder(tx, plan)),
      ])
      if (given instanceof Refused) throw new Refused(`${name}’s order: ${given.message}`)
      if (given.length === 0) throw new Refused(`${name} has no order.`)
      return given
    })
    return `Queue ${titles.length === 1 ? titles[0] : counted(titles.length, 'order')}`
  }),
}
