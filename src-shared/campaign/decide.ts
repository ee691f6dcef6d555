import type { z } from 'zod'
import type { Phrase } from '../core/phrase'
import { atOneGo, withPauses, type Sliced } from '../core/slices'
import { validated } from '../core/validate'
import { keepLinksWhole } from './archiving/keep-links'
import { COMMANDS } from './commands'
import { keepUpkeepRight } from './facilities/upkeep'
import { keepPayRight } from './guilds/pay'
import { categoryOf } from './ledger/categories'
import { runWithin, type CommandDefinition } from './ledger/command'
import { Transaction } from './ledger/transaction'
import { wholeCommand } from './partial-edits'
import type { Commit } from './records/commit'
import type { Fact } from './records/facts'
import type { CampaignState } from './records/state'
import { releaseLeavers } from './trade/commands'
import { keepLeasesRight } from './workshops/leases'

// Zod types an object with no fields as one that may have none, which would shut out `type`.
type Fields<Input> = string extends keyof Input ? unknown : Input

type CommandType = keyof typeof COMMANDS
export type CommandOf<Type extends CommandType> = { type: Type } & Fields<z.input<(typeof COMMANDS)[Type]['input']>>
export type Command = { [Type in CommandType]: CommandOf<Type> }[CommandType]

/** Whether a fact is worth a commit even if no record changes. A corrected action and a settled purse live only in their facts. */
const mattersByItself = (fact: Fact) =>
  Boolean(fact.moves?.length) || categoryOf(fact) === 'note' || ['projectCorrected', 'purseSet'].includes(fact.kind)

function* commitOf(state: CampaignState, tx: Transaction, label: Phrase, time: number): Sliced<Commit | null> {
  yield 1
  keepPayRight(tx)
  releaseLeavers(tx, state)
  keepLeasesRight(tx)
  keepUpkeepRight(tx)
  keepLinksWhole(tx, state)
  yield 1
  const changes = tx.changes()
  yield 1
  if (changes.length === 0 && !tx.facts.some(mattersByItself)) return null
  return { seq: state.head.seq + 1, time, label, nextUndo: state.head.undo, facts: tx.facts, changes }
}

/** Works out what a command does. It throws `Refused`, and gives null for a command that changes nothing. */
export function decide(state: CampaignState, command: Command, time: number): Commit | null {
  const { type, ...input } = wholeCommand(state, command)
  const definition: CommandDefinition = COMMANDS[type]
  const tx = new Transaction(state)
  return atOneGo(commitOf(state, tx, runWithin(tx, definition, input), time))
}

/** Is awaited between the slices of a long command, with the share done and the facts so far. It throws to cancel. */
export type Pause = (share: number, facts: number) => Promise<void>

/** The same commit as `decide` gives, with pauses in a command that can be long. */
export async function decideInSlices(state: CampaignState, command: Command, time: number, pause?: Pause) {
  const { type, ...input } = command
  const definition: CommandDefinition = COMMANDS[type]
  if (!pause || !definition.slices) return decide(state, command, time)
  const tx = new Transaction(state)
  const slices = definition.slices(tx, validated(definition.input, input))
  const inSlices = <Result>(work: Sliced<Result>) => withPauses(work, (share) => pause(share, tx.facts.length))
  return inSlices(commitOf(state, tx, await inSlices(slices), time))
}
