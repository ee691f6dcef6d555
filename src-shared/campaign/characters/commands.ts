import { amountSchema } from '../../core/money'
import { named, say } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { characterSchema, idSchema } from '../../rules/model/world'
import { recordInput, saveAccount } from '../edits/save-record'
import { endLapsedTies } from '../guilds/commands'
import { command } from '../ledger/command'

export const characterCommands = {
  'character.save': command(
    { id: idSchema.optional(), record: recordInput(characterSchema), openingCp: amountSchema.default(0) },
    (tx, input) => {
      const before = tx.state.characters[input.id ?? '']
      const label = saveAccount(tx, 'characters', input)
      if (before) endLapsedTies(tx, before)
      return label
    },
  ),

  /** The GM has put the XP earned in downtime on the character's own sheet, so the tally starts again. */
  'xp.award': command({ character: idSchema }, (tx, { character: who }) => {
    const { xp } = tx.need('characters', who)
    if (xp === 0) throw new Refused('There is no XP to award.')
    tx.update('characters', who, { xp: 0 })
    tx.record({ kind: 'xpAwarded', who, text: say`${xp} XP from downtime was awarded` })
    return say`Award XP to ${named(who)}`
  }),
}
