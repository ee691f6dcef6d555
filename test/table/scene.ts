import { quote } from '@shared/campaign/projects/quote'
import { offersFor, statusOf } from '@shared/campaign/items/status'
import { diceAskedFor } from '@shared/campaign/table/choices'
import { DATA_SHEET, GADGETEER } from '../campaign/generators/devices'
import { Game } from '../support/campaign'

/** A campaign with one hero, who is both a modern crafter and a tinker at +5. */
export class Scene extends Game {
  constructor(options = {}) {
    super({ systems: ['modern', 'prototype'], ...options })
    this.hero = this.character('Vex', { data: { modern: GADGETEER, prototype: { proficiency: 5 } } })
  }

  own(name, data = {}, more = {}) {
    return this.add('items', { type: 'item.save', record: { name, owner: this.hero, data, ...more } })
  }

  prototype(wear = {}, more = {}) {
    return this.own('Zapper', { prototype: { design: DATA_SHEET, charges: 1, ...wear } }, more)
  }

  job(activity, order, more = {}) {
    return this.queue(this.hero, order, { activity, ...more })
  }

  /** Acts at the table, with the given face on the die. */
  act(activity, order, die = null) {
    const plan = this.plan(this.hero, order, { activity })
    const { activity: found, prepared } = quote(this.state, plan)
    const asked = prepared ? diceAskedFor(found, prepared, []) : []
    return this.run({ type: 'table.act', ...plan, dice: asked.map(({ label, sides }) => ({ label, sides, die })) })
  }

  status(id) {
    return statusOf(this.state, this.state.items[id])
  }

  /** Why each activity on an item is forbidden now, or null where it is allowed. */
  offers(id) {
    const offers = offersFor(this.state, this.state.items[id])
    return Object.fromEntries(offers.map(({ activity, refusal }) => [activity.id, refusal && this.words(refusal)]))
  }
}

export const d20 = (label, die) => ({ label, sides: 20, die })
