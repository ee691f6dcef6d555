import { named, say } from '../../core/phrase'
import { idSchema } from '../../rules/model/world'
import { armsSchema, crestOf } from '../records/crest'
import { command } from '../ledger/command'

export const crestCommands = {
  'crest.set': command({ guild: idSchema.nullable(), ...armsSchema.shape }, (tx, crest) => {
    const { guild } = crest
    if (guild) tx.need('guilds', guild, 'guild')
    tx.put('crests', { ...crest, id: crestOf(tx.state.crests, guild)?.id ?? tx.newId('crests') })
    const whose = guild ? named(guild) : 'the campaign'
    tx.record({ kind: 'edit', text: say`Changed the crest of ${whose}`, ...(guild && { about: [guild] }) })
    return say`Change the crest of ${whose}`
  }),
}
