import { money, say, type Phrase } from '../../core/phrase'
import { counted } from '../../core/words'
import { idSchema, type Id } from '../../rules/model/links'
import { OUTSIDE } from '../../rules/model/world'
import { command, runWithin } from '../ledger/command'
import { queueProject } from '../projects/commands'
import { projectFrom } from '../projects/plans'
import { inOrder, type Plan, type Project } from '../records/project'
import type { CampaignState } from '../records/state'
import type { Enquiry } from '../records/trade'
import { commissionSetting } from '../trade/enquiries'
import { isProspect, planFor, prospectOf, roughly } from '../trade/prospects'
import { usualSetting } from '../trade/standing-orders'
import { commissionCommands } from './commands'

const planToMeet = (state: CampaignState, { seller, work, deadline }: Enquiry, crafter: Id): Plan => ({
  ...planFor(commissionSetting(state, seller, crafter), work),
  deadline,
})

/** The project that accepting an offer would queue, for the forecast to judge. */
export const projectToMeet = (state: CampaignState, enquiry: Enquiry, crafter: Id): Project =>
  projectFrom(state, planToMeet(state, enquiry, crafter), 'p0')

/** What an offer would cost to make, what it would put off, and what it would wait behind. */
export function stakesOf(state: CampaignState, enquiry: Enquiry, crafter: Id): Phrase {
  const work = prospectOf(state, commissionSetting(state, enquiry.seller, crafter), enquiry.work)
  if (!isProspect(work)) return work.why
  const queue = inOrder(state.projects).filter((each) => each.crafter === crafter && !each.paused)
  const standing = queue.find(({ standingOrder }) => standingOrder)
  const ahead = queue.filter(({ standingOrder }) => !standingOrder)
  const takes = say`It takes about ${counted(Math.ceil(work.days), 'day')} and ${money(roughly(work.costCp))}`
  const behind =
    ahead.length > 0 ? `, after ${ahead.length > 1 ? counted(ahead.length, 'other project') : ahead[0]!.title}` : ''
  if (!standing) return say`${takes}${behind}, and displaces nothing.`
  const usual = prospectOf(state, usualSetting(state, crafter), standing)
  const lostCp = isProspect(usual) ? roughly(usual.dailyProfitCp * work.days) : 0
  const name = state.standingOrders[standing.standingOrder!]?.name ?? standing.title
  return say`${takes}${behind}. It displaces “${name}”${lostCp > 0 ? say`, which would clear about ${money(lostCp)} in that time` : ''}.`
}

export const enquiryCommands = {
  /** Takes the commission, and queues its work. */
  'enquiry.accept': command({ id: idSchema, crafter: idSchema }, (tx, { id, crafter }) => {
    const enquiry = tx.need('enquiries', id)
    const { name, client, seller, priceCp, deadline, pieces } = enquiry
    tx.needInUse('characters', crafter, 'crafter')
    const { id: project } = queueProject(tx, planToMeet(tx.state, enquiry, crafter))
    const terms = { name, customer: OUTSIDE, stranger: client, seller, priceCp, deadline, pieces, project }
    tx.remove('enquiries', id)
    return runWithin(tx, commissionCommands['commission.save'], terms)
  }),

  'enquiry.decline': command({ id: idSchema }, (tx, { id }) => {
    const { name, client, seller } = tx.need('enquiries', id)
    tx.remove('enquiries', id)
    tx.record({ kind: 'edit', text: `${client} was turned down for ${name}`, about: [seller] })
    return `Decline the offer for ${name}`
  }),
}
