import { rowKey } from '@shared/rules/model/fields'
import { craftsOf } from '@shared/rules/systems/guild/crafter'

export const generators = {
  'guild.setPay': (state, random) => ({
    guild: random.id(state.guilds),
    period: random.pick(['weeks', 'months']),
    rates: ['general', 'JJm', 'Jm', 'M'].map((rank) => ({
      rank,
      dues: random.pick([null, 0, 50]),
      wages: random.pick([null, 0, 300]),
    })),
  }),
  'guild.setTraining': (state, random) => ({
    guild: random.id(state.guilds),
    trains: random.chance(0.8),
    studentPays: random.chance(0.3),
    players: random.chance(0.8),
  }),
  'guild.giveChoice': (state, random) => {
    const crafter = Object.values(state.characters).find((each) => craftsOf(each).length > 0 && random.chance(0.6))
    return crafter ? { character: crafter.id, craft: rowKey(craftsOf(crafter)[0]) } : null
  },
  'workshop.lease': (state, random) => ({
    id: random.id(state.workshops),
    tenant: random.account(state),
    cp: random.int(1, 2000),
    every: { count: 1, unit: random.pick(['weeks', 'months']) },
  }),
}
