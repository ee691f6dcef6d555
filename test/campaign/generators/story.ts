import { balanceOf } from '@shared/rules/model/world'

/** In some campaigns one player keeps their own purse, so that there is one to settle. */
export const setUp = (random, state) =>
  Object.keys(state.characters)
    .slice(0, random.chance(0.25) ? 1 : 0)
    .map((id) => ({ type: 'character.save', id, record: { keptByPlayer: true } }))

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

export const leadUps = {
  'purse.settle': (state, random) => [
    { type: 'character.save', id: random.id(state.characters), record: { keptByPlayer: true } },
  ],
}
