import { omit } from 'es-toolkit'
import { z } from 'zod'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { validated } from '../../core/validate'
import { counted } from '../../core/words'
import { amountsIn, designFields, designOf, designSchema } from '../../rules/kits/facility/design'
import { eventAmountsIn, eventTableSchema, EXAMPLE_EVENTS } from '../../rules/kits/facility/events'
import { sameName } from '../../rules/model/codex'
import { idSchema, type Id } from '../../rules/model/links'
import { command } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { queueProject } from '../projects/commands'
import { buildersOf, strongholdAt } from '../records/crafters'
import {
  facilityOwnFields,
  turnDaysSchema,
  USUAL_TURN_DAYS,
  type Facility,
  type Stronghold,
} from '../records/facilities'
import { nameOf, today } from '../records/state'
import { checkAmounts, keepDesign } from './designs'
import { buildingPlan, facilitiesAt } from './offers'

/** With a `size` of 0 it is not yet built. */
export const facilityTermsSchema = z.strictObject({ ...designFields, ...facilityOwnFields })
export type FacilityTerms = z.infer<typeof facilityTermsSchema>

export const facilityTermsOf = (facility: Facility): FacilityTerms =>
  omit(facility, ['id', 'workshop', 'archived', 'upkeep', 'billedSize'])

function checkTerms(tx: Transaction, workshop: Id, terms: FacilityTerms, id?: Id) {
  validated(designSchema, designOf(terms))
  checkAmounts(tx.state, amountsIn(terms))
  if (terms.size > terms.sizes.length) throw new Refused('It has no such size.', 'size')
  if (facilitiesAt(tx.state, workshop).some((other) => other.id !== id && sameName(other.name, terms.name)))
    throw new Refused(`${nameOf(tx.state, workshop)} has a facility called ${terms.name} already.`, 'name')
}

/** A workshop's turns begin when it first needs them. Its table starts with the examples, and is not rolled until asked. */
function needStronghold(tx: Transaction, workshop: Id): Stronghold {
  tx.needInUse('workshops', workshop, 'workshop')
  const known = strongholdAt(tx.state, workshop)
  if (known) return known
  const id = tx.newId('strongholds')
  const stronghold = { id, workshop, turnDays: USUAL_TURN_DAYS, since: today(tx.state), secret: EXAMPLE_EVENTS }
  tx.put('strongholds', stronghold)
  return stronghold
}

/** One that is not yet built has its building queued. */
export function addFacility(tx: Transaction, workshop: Id, terms: FacilityTerms): Facility {
  needStronghold(tx, workshop)
  checkTerms(tx, workshop, terms)
  const facility = { ...terms, id: tx.newId('facilities'), workshop, archived: false, upkeep: tx.newId('recurring') }
  tx.put('facilities', facility)
  tx.record({
    kind: 'edit',
    text: say`Added ${named(facility.id)} to ${named(workshop)}`,
    workshop,
    about: [facility.id],
  })
  if (terms.size === 0) queueProject(tx, buildingPlan(tx.state, facility))
  return facility
}

export const facilityCommands = {
  'facility.add': command({ workshop: idSchema, ...facilityTermsSchema.shape }, (tx, { workshop, ...terms }) => {
    addFacility(tx, workshop, terms)
    return `${terms.size === 0 ? 'Build' : 'Add'} ${terms.name}`
  }),

  /** Work that has begun keeps its figures. A secret note that is left out stays as it is. */
  'facility.edit': command({ id: idSchema, ...facilityTermsSchema.shape }, (tx, { id, ...terms }) => {
    const before = tx.need('facilities', id)
    checkTerms(tx, before.workshop, terms, id)
    const building = Object.values(tx.state.projects).filter(({ crafter }) => crafter === buildersOf(id))
    if (building.length > 0 && terms.size !== before.size)
      throw new Refused('It is being built or enlarged. Cancel that first.', 'size')
    if (building.some(({ order }) => Number(order.size) > terms.sizes.length))
      throw new Refused('It is being enlarged to a size that you have removed. Cancel that first.', 'sizes')
    tx.put('facilities', { ...(terms.size === before.size ? before : omit(before, ['billedSize'])), ...terms })
    tx.record({ kind: 'edit', text: say`Edited ${named(id)}`, workshop: before.workshop, about: [id] })
    return say`Edit ${named(id)}`
  }),

  /** A new length begins a new turn today. Work that has begun keeps its time. A table that is left out stays as it is. */
  'workshop.setTurns': command(
    { id: idSchema, turnDays: turnDaysSchema, secret: eventTableSchema.optional() },
    (tx, { id, turnDays, secret }) => {
      const before = needStronghold(tx, id)
      if (secret) checkAmounts(tx.state, eventAmountsIn(secret), 'secret.')
      if (secret?.percent && secret.events.length === 0) throw new Refused('Add an event first.', 'secret.percent')
      const since = turnDays === before.turnDays ? before.since : today(tx.state)
      tx.put('strongholds', { ...before, turnDays, since, ...(secret && { secret }) })
      tx.record({ kind: 'edit', text: say`Turns at ${named(id)} last ${counted(turnDays, 'day')}`, workshop: id })
      return say`Change the turns of ${named(id)}`
    },
  ),

  'facilityDesign.keep': command({ design: designSchema }, (tx, { design }) => {
    keepDesign(tx, design)
    return `Keep ${design.name} as a facility template`
  }),

  'facilityDesign.remove': command({ id: idSchema }, (tx, { id }) => {
    const { name } = tx.need('facilityDesigns', id)
    tx.remove('facilityDesigns', id)
    tx.record({ kind: 'edit', text: `Removed ${name} from the facility templates` })
    return `Remove ${name}`
  }),
}
