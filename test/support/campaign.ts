import { addedId } from '@shared/campaign/ledger/transaction'
import { MemoryLedger } from '@shared/campaign/memory-ledger'
import { vocabularyOf } from '@shared/campaign/records/state'
import { phraseText } from '@shared/core/phrase'
import { balanceOf } from '@shared/rules/model/world'

export const GP = 100
export const PLATE = { item: 'Full plate', priceCp: 1500 * GP, kind: 'armour', complexity: 'complex' }

/** A campaign in memory, with short ways to say what a GM does. */
export class Game extends MemoryLedger {
  constructor({ systems = ['complexity', 'weekly'], seed = 'test' } = {}) {
    super()
    this.run({ type: 'campaign.create', name: 'Test', systems, seed, start: { year: 1492, month: 2, day: 1 } })
  }

  add(table, command) {
    return addedId(this.run(command), table)
  }

  character(name, { bonus = 8, skill = 'Craft', gp = 2000, ...record } = {}) {
    const data = { d20: { skills: [{ name: skill, bonus }] } }
    return this.add('characters', { type: 'character.save', record: { name, data, ...record }, openingCp: gp * GP })
  }

  plan(crafter, order = PLATE, more = {}) {
    return {
      activity: 'complexity.craft',
      order,
      crafter,
      payers: [{ account: crafter, share: 1 }],
      recipient: crafter,
      ...more,
    }
  }

  queue(...plan) {
    return this.add('projects', { type: 'project.queue', ...this.plan(...plan) })
  }

  /** Fixes the dice of a project's next checks. */
  rig(project, ...dice) {
    const typed = dice.map((die) => (typeof die === 'number' ? { label: 'Craft check', sides: 20, die } : die))
    return this.run({ type: 'rolls.enter', rolls: [{ project, dice: typed }] })
  }

  days(count) {
    return this.run({ type: 'time.advance', to: { count, unit: 'days' } })
  }

  balance(account, asset) {
    return balanceOf(this.state, account, asset)
  }

  words(phrase) {
    return phraseText(phrase, vocabularyOf(this.state))
  }

  get items() {
    return Object.values(this.state.items)
  }

  get facts() {
    return this.commits.flatMap(({ facts }) => facts)
  }
}

/** What some facts say that does not depend on where each advance ended: the events, and each character's unused days in all. */
export function howeverSplit(facts) {
  const unused = {}
  for (const { who, days, banked } of facts.filter(({ kind }) => kind === 'daysUnused'))
    unused[who] = { days: days + (unused[who]?.days ?? 0), banked: banked + (unused[who]?.banked ?? 0) }
  return { events: facts.filter(({ kind }) => kind !== 'timePassed' && kind !== 'daysUnused'), unused }
}
