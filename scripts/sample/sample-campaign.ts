import { readdirSync } from 'node:fs'
import type { Command } from '../../src-shared/campaign/decide'
import { addedId } from '../../src-shared/campaign/ledger/transaction'
import { MemoryLedger } from '../../src-shared/campaign/memory-ledger'
import type { PlanInput } from '../../src-shared/campaign/records/project'
import type { CollectionName } from '../../src-shared/campaign/records/state'
import { orderFromCatalog } from '../../src-shared/rules/model/catalog'
import { activityById, systemOfActivity } from '../../src-shared/rules/registry'
import type { Fields, Id } from '../../src-shared/rules/model/world'

/** One strand of the story. All strands share the campaign's clock. */
export interface Chapter {
  systems: string[]
  /** What happens at each game session, counted from 0. Two weeks pass between one and the next. */
  sessions: Record<number, (sample: SampleCampaign) => void>
}

const SESSIONS = 7
const FIRST_EVENING = Date.UTC(2026, 8, 4, 19)
const WEEK_MS = 7 * 24 * 60 * 60 * 1000

export class SampleCampaign extends MemoryLedger {
  constructor(chapters: Chapter[]) {
    super(FIRST_EVENING)
    const systems = [...new Set(chapters.flatMap((chapter) => chapter.systems))]
    this.run({
      type: 'campaign.create',
      name: 'The Emberwick Guild',
      systems,
      seed: 'emberwick',
      start: { year: 1492, month: 2, day: 1 },
    })
    for (let session = 0; session < SESSIONS; session++) {
      if (session > 0) this.run({ type: 'time.advance', to: { count: 2, unit: 'weeks' } })
      this.time = FIRST_EVENING + session * WEEK_MS
      for (const chapter of chapters) chapter.sessions[session]?.(this)
    }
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
    if (!found) throw new Error(`The sample has nothing called ${name}.`)
    return found.id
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

  queue(...plan: Parameters<SampleCampaign['plan']>): Id {
    return this.add('projects', { type: 'project.queue', ...this.plan(...plan) })
  }
}

export async function playSample(): Promise<SampleCampaign> {
  const folder = new URL('chapters/', import.meta.url)
  const chapters: Chapter[] = []
  for (const file of readdirSync(folder).sort()) chapters.push((await import(new URL(file, folder).href)).default)
  return new SampleCampaign(chapters)
}
