import { compact } from 'es-toolkit'
import { z } from 'zod'
import { amountSchema } from '../../core/money'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { readSheet } from '../../rules/model/system'
import { guildSchema, idSchema, type Character, type Id } from '../../rules/model/world'
import { crafterSheet, guildOf, guildSheet, isRanked, mayLead, membersOf, patronOf } from '../../rules/systems/guild'
import { checkAccount } from '../accounts/checks'
import { stopDues } from '../business/recurring-commands'
import { recordInput, saveAccount } from '../edits/save-record'
import { command, refusal, runWithin } from '../ledger/command'
import type { Transaction } from '../ledger/transaction'
import { writeSheet } from './sheet'

const withRecognition = (character: Character, recognised: boolean) =>
  readSheet(crafterSheet, character).crafts.map((craft) => (isRanked(craft.rank) ? { ...craft, recognised } : craft))

/** A guild master who leaves does not get the title back by returning. */
function vacateTitle(tx: Transaction, character: Character) {
  const guild = guildOf(tx.state, character)
  if (guild && readSheet(guildSheet, guild).master === character.id)
    writeSheet(tx, guildSheet, guild.id, { master: null })
}

const parties = { character: idSchema, guild: idSchema }
const endsDues = z.boolean().default(true)

export const guildCommands = {
  'guild.save': command(
    { id: idSchema.optional(), record: recordInput(guildSchema), openingCp: amountSchema.default(0) },
    (tx, input) => saveAccount(tx, 'guilds', input),
  ),

  /** A member leaves any other guild. `recognised` says whether this one accepts the ranks that they bring. */
  'guild.join': command(
    { ...parties, asOutsider: z.boolean().default(false), recognised: z.boolean().default(true), endsDues },
    (tx, { character: who, guild: id, asOutsider, recognised, endsDues }) => {
      const { state } = tx
      const character = tx.need('characters', who, 'character')
      tx.need('guilds', id, 'guild')
      checkAccount(state, who, 'character')
      checkAccount(state, id, 'guild')
      const [own, patron] = [guildOf(state, character), patronOf(state, character)]
      if (own?.id === id) throw refusal(state, say`${named(who)} is already a member.`, 'character')
      if (asOutsider && patron)
        throw refusal(state, say`${named(patron.id)} already has the sole right to their wares.`, 'character')
      if (!asOutsider) vacateTitle(tx, character)
      const asMember = { guild: id, crafts: withRecognition(character, recognised) }
      const freed = patron?.id === id && { exclusiveTo: null }
      writeSheet(tx, crafterSheet, who, asOutsider ? { exclusiveTo: id } : { ...asMember, ...freed })
      const text = asOutsider
        ? say`${named(id)} will train ${named(who)} as an outsider, for the sole right to their wares`
        : say`${named(who)} ${own ? say`left ${named(own.id)} and ` : ''}joined ${named(id)}`
      tx.record({ kind: 'edit', who, text, about: own ? [id, own.id] : [id] })
      if (own && !asOutsider && endsDues) stopDues(tx, who, own.id)
      return say`Add ${named(who)} to ${named(id)}`
    },
  ),

  /** Ends a membership, or an outsider's terms. A rank's benefits stay, whether or not it stays recognised. */
  'guild.leave': command(
    { ...parties, losesRank: z.boolean().default(false), endsDues },
    (tx, { character: who, guild: id, losesRank, endsDues }) => {
      const character = tx.need('characters', who, 'character')
      const member = guildOf(tx.state, character)?.id === id
      if (!member && patronOf(tx.state, character)?.id !== id)
        throw new Refused('They have no tie to that guild.', 'character')
      if (member) vacateTitle(tx, character)
      writeSheet(tx, crafterSheet, who, {
        ...(member ? { guild: null } : { exclusiveTo: null }),
        ...(losesRank && { crafts: withRecognition(character, false) }),
      })
      const cost = losesRank ? '. Their rank is no longer recognised, but its benefits stay' : ''
      tx.record({ kind: 'edit', who, text: say`${named(who)} left ${named(id)}${cost}`, about: [id] })
      if (endsDues) stopDues(tx, who, id)
      return say`Take ${named(who)} out of ${named(id)}`
    },
  ),

  'guild.appoint': command({ guild: idSchema, master: idSchema.nullable() }, (tx, { guild: id, master }) => {
    const guild = tx.needInUse('guilds', id, 'guild')
    if (master && !membersOf(tx.state, guild).some((member) => member.id === master && mayLead(member)))
      throw new Refused('Only a member who is a recognised craft master can hold the title.', 'master')
    writeSheet(tx, guildSheet, id, { master })
    const text = master ? say`${named(master)} now leads ${named(id)}` : say`${named(id)} now has no master`
    tx.record({ kind: 'edit', text, about: master ? [id, master] : [id] })
    return say`Change the master of ${named(id)}`
  }),
}

/** Makes a character a member. Their ranks stay recognised only if all of them are now. */
export function joinKeepingRanks(tx: Transaction, character: Character, guild: Id): void {
  const recognised = readSheet(crafterSheet, character).crafts.every((craft) => craft.recognised)
  runWithin(tx, guildCommands['guild.join'], { character: character.id, guild, recognised })
}

/** After an edit of a character's own form, ends the dues and the title of each guild that they no longer have a tie to. */
export function endLapsedTies(tx: Transaction, was: Character): void {
  const now = tx.need('characters', was.id)
  const tiesOf = (character: Character) =>
    compact([guildOf(tx.state, character), patronOf(tx.state, character)]).map(({ id }) => id)
  if (guildOf(tx.state, was)?.id !== guildOf(tx.state, now)?.id) vacateTitle(tx, was)
  for (const guild of tiesOf(was)) if (!tiesOf(now).includes(guild)) stopDues(tx, was.id, guild)
}
