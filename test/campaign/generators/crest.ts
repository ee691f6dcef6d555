import { EMBLEMS, TINCTURES } from '@shared/campaign/records/crest'

export const generators = {
  'crest.set': (state, random) => ({
    guild: random.pick([null, ...Object.keys(state.guilds)]),
    emblem: random.pick(Object.keys(EMBLEMS)),
    tincture: random.pick(Object.keys(TINCTURES)),
    motto: random.pick(['', 'By hammer and hand']),
  }),
}
