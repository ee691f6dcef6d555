import { named, say } from '../../core/phrase'
import { idSchema } from '../../rules/model/world'
import { armsSchema, crestOf } from '../crest'
import { command } from './command'

export const crestCommands = {
  'crest.set': command({ guild: idSchema.nullable(), ...armsSchema.shape }, (draft, crest) => {
    const { guild } = crest
    if (guild) draft.need('guilds', guild, 'guild')
    draft.put('crests', { ...crest, id: crestOf(draft.state.crests, guild)?.id ?? draft.newId('crests') })
    const whose = guild ? named(guild) : 'the campaign'
    draft.record({ kind: 'record', text: say`Changed the crest of ${whose}`, ...(guild && { about: [guild] }) })
    return say`Change the crest of ${whose}`
  }),
}
