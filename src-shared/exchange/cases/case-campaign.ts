import { chunk, keyBy, mapValues, sumBy } from 'es-toolkit'
import { MemoryLedger } from '../../campaign'
import { addedId, ofKind } from '../../campaign/ledger'
import { checkSheets, COLLECTIONS } from '../../campaign/records'
import type { TypedDie } from '../../core/dice'
import { HOUR } from '../../core/work-time'
import { balanceOf, guildSchema, MATERIALS, type Id } from '../../rules/model/world'
import type { PreparedCase } from './prepare-case'

// Ids that no case uses. The payer and the recipient are apart, so that spending and income can be read from their purses.
const PAYER = 'g9001'
const RECIPIENT = 'g9002'
const PLENTY = 1e9
const DICE_AT_ONCE = 1000

/** A campaign of the case's one system, with its records, and a payer whose purse never runs dry. */
function campaignOf({ system, rules, world }: PreparedCase): MemoryLedger {
  const ledger = new MemoryLedger()
  const start = { year: 1, month: 0, day: 1 }
  ledger.run({ type: 'campaign.create', name: 'A rule case', systems: [system.id], seed: 'case', start })
  ledger.run({ type: 'campaign.setHouseRules', system: system.id, rules })
  const account = (id: Id) => guildSchema.parse({ id, name: 'Patron', keptByPlayer: true })
  ledger.state = {
    ...ledger.state,
    ...world,
    // A case leaves out most of a sheet, and an edit needs the whole of it.
    characters: mapValues(world.characters, (each) => ({ ...each, data: checkSheets('characters', each.data) })),
    guilds: { ...world.guilds, [PAYER]: account(PAYER), [RECIPIENT]: account(RECIPIENT) },
    serials: mapValues(
      keyBy(Object.values(COLLECTIONS), ({ prefix }) => prefix),
      () => 10_000,
    ),
  }
  return ledger
}

/** Works a queued project until it closes. */
function finish(ledger: MemoryLedger, project: Id, dice: readonly TypedDie[]): void {
  const rolls = chunk(dice, DICE_AT_ONCE).map((some) => ({ project, dice: some }))
  ledger.run({ type: 'rolls.enter', rolls })
  while (ledger.state.projects[project]) ledger.run({ type: 'time.advance', to: 'nextFinish' })
}

/** Plays a case as the app would, through the scheduler and the ledger, and reads what it came to from the books. */
export function playInCampaign(ready: PreparedCase, dice: TypedDie[], ingredients: readonly string[]) {
  const { activity, order, crafter, workshop, world } = ready
  const ledger = campaignOf(ready)
  for (const ingredient of ingredients) ledger.run({ type: 'stock.set', account: PAYER, ingredient, amount: PLENTY })
  const plan = {
    activity: activity.id,
    order,
    crafter: crafter.id,
    workshop: workshop?.id ?? null,
    payers: [{ account: PAYER, share: 1 }],
    recipient: RECIPIENT,
  }
  if (activity.place === 'table') ledger.run({ type: 'table.act', ...plan, dice })
  else finish(ledger, addedId(ledger.run({ type: 'project.queue', ...plan }), 'projects')!, dice)

  const { state } = ledger
  const facts = ledger.commits.flatMap((commit) => commit.facts)
  const attempts = facts.filter(ofKind('attempt', 'action')).flatMap(({ did }) => did ?? [])
  const made = Object.values(state.items).filter(({ owner }) => owner === RECIPIENT)
  return {
    effects: attempts.flatMap(({ effects }) => effects),
    result: facts.find(ofKind('projectClosed'))?.result,
    books: {
      hours: sumBy(attempts, ({ seconds }) => seconds) / HOUR,
      costCp: 0 - balanceOf(state, PAYER) - balanceOf(state, PAYER, MATERIALS),
      incomeCp: balanceOf(state, RECIPIENT),
      valueCp: sumBy(made, ({ valueCp }) => valueCp),
      xp: state.characters[crafter.id]!.xp - world.characters[crafter.id]!.xp,
      damage: sumBy(facts.filter(ofKind('damage')), ({ amount }) => amount),
    },
  }
}
