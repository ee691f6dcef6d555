import { balanceOf } from '@shared/rules/model/world'

export const generators = {
  'complications.dismiss': (state, random) => {
    const ids = Object.keys(state.complications)
    return ids.length > 0 ? { ids: [random.pick(ids)] } : null
  },
  'purse.settle': (state) => {
    const kept = Object.values(state.characters).filter(({ keptByPlayer }) => keptByPlayer)
    return kept.length > 0 ? { purses: kept.map(({ id }) => ({ account: id, balanceCp: balanceOf(state, id) })) } : null
  },
}
