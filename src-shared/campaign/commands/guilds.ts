import { z } from 'zod'
import { line, money, named, say } from '../../core/phrase'
import { LIMITS } from '../../core/limits'
import { Refused } from '../../core/refused'
import { guildOf, patronOf } from '../../rules/systems/guild/crafter'
import { isRanked } from '../../rules/systems/guild/ranks'
import { mayLead, membersOf } from '../../rules/systems/guild/roster'
import { crafterSheet, guildSheet } from '../../rules/systems/guild/sheets'
import { readSheet, type Sheet } from '../../rules/model/system'
import { accountSchema, idSchema, OUTSIDE, type Character, type Id } from '../../rules/model/world'
import { stopDues } from '../business/recurring-commands'
import type { Draft } from '../ledger/draft'
import { checkAccount } from './checks'
import { command, refusal } from './command'
import { checkFunds, positiveAmount } from './money'

function writeSheet<Data extends object>(draft: Draft, sheet: Sheet<Data>, id: Id, fields: Partial<Data>) {
  const record = draft.need(sheet.on, id)
  draft.update(sheet.on, id, { data: { ...record.data, [sheet.key]: { ...readSheet(sheet, record), ...fields } } })
}

const withRecognition = (character: Character, recognised: boolean) =>
  readSheet(crafterSheet, character).crafts.map((craft) => (isRanked(craft.rank) ? { ...craft, recognised } : craft))

/** A guild master who leaves does not get the title back by returning. */
function vacateTitle(draft: Draft, character: Character) {
  const guild = guildOf(draft.state, character)
  if (guild && readSheet(guildSheet, guild).master === character.id)
    writeSheet(draft, guildSheet, guild.id, { master: null })
}

const parties = { character: idSchema, guild: idSchema }
const endsDues = z.boolean().default(true)

export const guildCommands = {
  /** A member leaves any other guild. `recognised` says whether this one accepts the ranks that they bring. */
  'guild.join': command(
    { ...parties, asOutsider: z.boolean().default(false), recognised: z.boolean().default(true), endsDues },
    (draft, { character: who, guild: id, asOutsider, recognised, endsDues }) => {
      const { state } = draft
      const character = draft.need('characters', who, 'character')
      draft.need('guilds', id, 'guild')
      checkAccount(state, who, 'character')
      checkAccount(state, id, 'guild')
      const [own, patron] = [guildOf(state, character), patronOf(state, character)]
      if (own?.id === id) throw refusal(state, say`${named(who)} is already a member.`, 'character')
      if (asOutsider && patron)
        throw refusal(state, say`${named(patron.id)} already has the sole right to their wares.`, 'character')
      if (!asOutsider) vacateTitle(draft, character)
      const asMember = { guild: id, crafts: withRecognition(character, recognised) }
      const freed = patron?.id === id && { exclusiveTo: null }
      writeSheet(draft, crafterSheet, who, asOutsider ? { exclusiveTo: id } : { ...asMember, ...freed })
      const text = asOutsider
        ? say`${named(id)} will train ${named(who)} as an outsider, for the sole right to their wares`
        : say`${named(who)} ${own ? say`left ${named(own.id)} and ` : ''}joined ${named(id)}`
      draft.record({ kind: 'record', who, text, about: own ? [id, own.id] : [id] })
      if (own && !asOutsider && endsDues) stopDues(draft, who, own.id)
      return say`Add ${named(who)} to ${named(id)}`
    },
  ),

  /** Ends a membership, or an outsider's terms. A rank's benefits stay, whether or not it stays recognised. */
  'guild.leave': command(
    { ...parties, losesRank: z.boolean().default(false), endsDues },
    (draft, { character: who, guild: id, losesRank, endsDues }) => {
      const character = draft.need('characters', who, 'character')
      const member = guildOf(draft.state, character)?.id === id
      if (!member && patronOf(draft.state, character)?.id !== id)
        throw new Refused('They have no tie to that guild.', 'character')
      if (member) vacateTitle(draft, character)
      writeSheet(draft, crafterSheet, who, {
        ...(member ? { guild: null } : { exclusiveTo: null }),
        ...(losesRank && { crafts: withRecognition(character, false) }),
      })
      const cost = losesRank ? '. Their rank is no longer recognised, but its benefits stay' : ''
      draft.record({ kind: 'record', who, text: say`${named(who)} left ${named(id)}${cost}`, about: [id] })
      if (endsDues) stopDues(draft, who, id)
      return say`Take ${named(who)} out of ${named(id)}`
    },
  ),

  'guild.appoint': command({ guild: idSchema, master: idSchema.nullable() }, (draft, { guild: id, master }) => {
    const guild = draft.need('guilds', id, 'guild')
    if (master && !membersOf(draft.state, guild).some((member) => member.id === master && mayLead(member)))
      throw new Refused('Only a member who is a recognised craft master can hold the title.', 'master')
    writeSheet(draft, guildSheet, id, { master })
    const text = master ? say`${named(master)} now leads ${named(id)}` : say`${named(id)} now has no master`
    draft.record({ kind: 'record', text, about: master ? [id, master] : [id] })
    return say`Change the master of ${named(id)}`
  }),

  /** The GM has put the XP earned in downtime on the character's own sheet, so the tally starts again. */
  'xp.award': command({ character: idSchema }, (draft, { character: who }) => {
    const { xp } = draft.need('characters', who)
    if (xp === 0) throw new Refused('There is no XP to award.')
    draft.update('characters', who, { xp: 0 })
    draft.record({ kind: 'note', who, text: say`${xp} XP from downtime was awarded` })
    return say`Award XP to ${named(who)}`
  }),

  'workshop.invest': command({ id: idSchema, payer: accountSchema, cp: positiveAmount }, (draft, { id, payer, cp }) => {
    const before = draft.need('workshops', id).valueCp
    checkAccount(draft.state, payer, 'payer')
    checkFunds(draft.state, payer, cp)
    if (before + cp > LIMITS.amountCp) throw new Refused('That is more than a workshop can be worth.', 'cp')
    const { valueCp } = draft.update('workshops', id, { valueCp: before + cp })
    draft.record({
      kind: 'money',
      text: say`Invested in ${named(id)}`,
      about: [id],
      moves: draft.move(payer, OUTSIDE, cp),
      workings: [line(say`Its value goes from ${money(before)} to ${money(valueCp)}`)],
    })
    return say`Invest in ${named(id)}`
  }),
}
