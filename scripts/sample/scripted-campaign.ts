import type { Command } from '../../src-shared/campaign/decide'
import { addedId } from '../../src-shared/campaign/ledger/transaction'
import { MemoryLedger } from '../../src-shared/campaign/memory-ledger'
import type { PlanInput } from '../../src-shared/campaign/records/project'
import { calendarIn, today, type CollectionName } from '../../src-shared/campaign/records/state'
import { GP } from '../../src-shared/core/money'
import { orderFromCatalog } from '../../src-shared/rules/model/catalog'
import { activityById, systemOfActivity } from '../../src-shared/rules/registry'
import { OUTSIDE, type Fields, type Id } from '../../src-shared/rules/model/world'

const FIRST_EVENING = Date.UTC(2026, 8, 4, 19)
const WEEK_MS = 7 * 24 * 60 * 60 * 1000

type Input<Type> = Omit<Extract<Command, { type: Type }>, 'type'>

/** A campaign that a script plays through the real commands, naming people and things as a GM would. */
export class ScriptedCampaign extends MemoryLedger {
  constructor(campaign: Input<'campaign.create'>) {
    super(FIRST_EVENING)
    this.run({ type: 'campaign.create', ...campaign })
  }

  /** The table meets once a week. */
  beginSession(title: string, notes: string, privateNote = ''): void {
    this.time = FIRST_EVENING + Object.keys(this.state.sessions).length * WEEK_MS
    const playedOn = new Date(this.time).toISOString().slice(0, 10)
    this.run({ type: 'session.begin', record: { playedOn, title, notes, secret: { note: privateNote } } })
  }

  pass(count: number, unit: 'days' | 'weeks' | 'months', banking: string[] = []): void {
    this.run({ type: 'time.advance', to: { count, unit }, banking: this.ids(...banking) })
  }

  /** Names a day of this year. Months count from 0. */
  nameDate(name: string, month: number, day: number, yearly: boolean): void {
    const calendar = calendarIn(this.state)
    const { year } = calendar.dateOf(today(this.state))
    this.run({ type: 'namedDate.save', name, yearly, day: calendar.dayAt({ year, month, day }) })
  }

  /** Shares treasure evenly. */
  shareOut(gp: number, note: string, ...names: string[]): void {
    this.run({ type: 'money.move', from: OUTSIDE, to: this.ids(...names), cp: gp * GP, note })
  }

  /** Runs a command, and gives the id of the record that it adds. */
  add(collection: CollectionName, command: Command): Id {
    return addedId(this.run(command), collection)!
  }

  /** The id of the record whose name starts so. */
  id(name: string): Id {
    const { characters, guilds, workshops, codices, items } = this.state
    const found = Object.values({ ...characters, ...guilds, ...workshops, ...codices, ...items }).find((record) =>
      record.name.startsWith(name),
    )
    if (!found) throw new Error(`The campaign has nothing called ${name}.`)
    return found.id
  }

  ids(...names: string[]): Id[] {
    return names.map((name) => this.id(name))
  }

  /** A plan that the crafter pays for and keeps, unless told otherwise. An item in the catalog needs only its name. */
  plan(name: string, activity: string, order: Fields, more: Partial<PlanInput> = {}): PlanInput {
    const crafter = this.id(name)
    const entry = systemOfActivity(activity)
      .catalog()
      .find((each) => each.name === order.item)
    const listed = entry && orderFromCatalog(activityById(activity), entry)
    return {
      activity,
      order: { ...listed, ...order },
      crafter,
      payers: [{ account: crafter, share: 1 }],
      recipient: crafter,
      ...more,
    }
  }

  queue(...plan: Parameters<ScriptedCampaign['plan']>): Id {
    return this.add('projects', { type: 'project.queue', ...this.plan(...plan) })
  }
}
