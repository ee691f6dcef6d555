import { memoize } from 'es-toolkit'
import { catalogIn, offersIn, type Offer } from '../../campaign/catalog'
import { incomingProjectSchema, type IncomingProject } from '../../campaign/imports'
import { ownWorkshopOf, type CampaignState } from '../../campaign/records'
import { incomeShare } from '../../core/money'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { parseWork, WORK_DAY } from '../../core/work-time'
import { orderFromCatalog } from '../../rules/model/catalog'
import { fieldsOf } from '../../rules/model/fields'
import type { RuleSystem } from '../../rules/model/system'
import type { Fields } from '../../rules/model/world'
import { entryFinder } from './book'
import { readAmount } from './prices'
import { folded, quoted, type FoundProject } from './reading'
import { contextIn, fieldsFrom, inCell } from './tables/cells'

export const usualOffer = (offers: readonly Offer[]) =>
  offers.find(({ activity }) => activity.purpose === 'make') ?? offers[0]

/** The record of that name, or the only one whose name begins with it as a word. */
function recordCalled<T extends { name: string; archived: boolean }>(records: T[], name: string, noun: string): T {
  const inUse = records.filter(({ archived }) => !archived)
  const exact = inUse.filter((record) => folded(record.name) === folded(name))
  const begun = () => inUse.filter((record) => record.name.toLowerCase().startsWith(`${name.toLowerCase()} `))
  const [found, other] = exact.length > 0 ? exact : begun()
  if (other) throw new Refused(`More than one ${noun} is called ${quoted(name)}.`)
  if (!found) throw new Refused(`No ${noun} is called ${quoted(name)}. Add or import them first.`)
  return found
}

function offerCalled(offers: readonly Offer[], text: string, usual: Offer): Offer {
  const wanted = folded(text)
  const byWork = offers.filter(({ label, activity }) =>
    [label, activity.name, activity.id].map(folded).includes(wanted),
  )
  const bySystem = offers.filter(({ system }) => [system.name, system.id].map(folded).includes(wanted))
  const begun = offers.filter(({ label }) => folded(label).startsWith(wanted))
  const fitting = [byWork, bySystem, begun].find(({ length }) => length > 0) ?? []
  const offer = fitting.includes(usual) ? usual : usualOffer(fitting)
  if (!offer) throw new Refused(`This campaign has no work called ${quoted(text)}.`)
  return offer
}

/** Some rules count progress in coin, some in whole days, and the rest only as time into the current attempt. */
function progressOf(found: FoundProject, { activity }: Offer, order: Fields, state: CampaignState) {
  const fields = activity.underWay ? fieldsOf(activity.underWay.fields) : []
  const inCoin = fields.find(({ control }) => control === 'money')
  const inDays = fields.find(({ label }) => label === 'Days already worked')
  const progress: Fields = {}
  let { worked } = found
  if (found.progress)
    inCell('Progress', found.progress, (text) => {
      const percent = /^(\d{1,3}(?:\.\d+)?) ?%$/.exec(text)?.[1]
      const { coins } = state.settings
      if (/^0 ?%?$/.test(text)) return
      if (/\d ?(?:week|day|hour|minute)/i.test(text)) worked ||= parseWork(text)
      else if (inCoin && percent)
        progress[inCoin.key] = incomeShare(
          Number(order.priceCp) * (activity.product?.of(order).bundles ?? 1),
          Math.round(Number(percent) * 100),
          10_000,
        )
      else if (inCoin && /\p{L}/u.test(text)) progress[inCoin.key] = readAmount(text, coins)
      else
        throw new Refused(
          inCoin
            ? 'Give its coin, as in 450 sp, or a share, as in 40%.'
            : 'These rules count time worked, as in 3 days.',
        )
    })
  if (inDays && worked >= WORK_DAY) {
    progress[inDays.key] = Math.floor(worked / WORK_DAY)
    worked %= WORK_DAY
  }
  return { progress, worked }
}

/** Turns rows into plans, as the New project dialog would fill them in. It throws `Refused` for a row that it cannot. */
export function planner(state: CampaignState, usualKey?: string) {
  const offers = offersIn(state, 'queue')
  const usual = offers.find(({ key }) => key === usualKey) ?? usualOffer(offers)
  const finderOf = memoize((system: RuleSystem) => entryFinder(catalogIn(state, system)))
  const [characters, workshops] = [Object.values(state.characters), Object.values(state.workshops)]
  const crafterCalled = memoize((name: string) => recordCalled(characters, name, 'character').id)
  return (found: FoundProject): { project: IncomingProject; notes: string[] } => {
    if (!usual) throw new Refused('This campaign’s rule systems have no work to queue.')
    const crafter = crafterCalled(found.crafter)
    const offer = found.activity ? offerCalled(offers, found.activity, usual) : usual
    const { activity, system } = offer
    const entry = finderOf(system)(found.name)
    const priceCp = found.priceCp ?? entry?.priceCp
    if (activity.purpose === 'make' && 'priceCp' in activity.order.shape && priceCp === undefined)
      throw new Refused('It is not in the catalog, so it needs a price.')
    const listed = { kind: 'gear' as const, details: {}, ...entry, per: found.per ?? entry?.per ?? 1 }
    const context = { ...contextIn(state, system), crafter: state.characters[crafter]! }
    const order = {
      ...orderFromCatalog(activity, { ...listed, name: found.name, priceCp: priceCp ?? 0 }),
      ...offer.order,
      ...fieldsFrom(found.cells, activity.order, context),
    }
    const { progress, worked } = progressOf(found, offer, order, state)
    const project = validated(incomingProjectSchema, {
      activity: activity.id,
      order,
      crafter,
      recipient: crafter,
      payers: [{ account: crafter, share: 1 }],
      workshop: found.workshop
        ? recordCalled(workshops, found.workshop, 'workshop').id
        : (ownWorkshopOf(state, crafter)?.id ?? null),
      notes: found.notes,
      paidCp: found.paidCp,
      worked,
      progress: { ...progress, ...(activity.underWay && fieldsFrom(found.cells, activity.underWay.fields, context)) },
    })
    const isBare = !entry && activity.purpose === 'make'
    return { project, notes: isBare ? ['Not in the catalog: what the file leaves out is as on a blank form.'] : [] }
  }
}
