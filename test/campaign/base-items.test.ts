import { expect, test } from 'vitest'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { correct } from '../business/history'
import { Game, GP } from '../support/campaign'

const SWORD = { item: 'Longsword +1', kind: 'weapon', priceCp: 2000 * GP, casterLevel: 5 }

function study(...ratings) {
  const game = new Game({ systems: ['complexity', 'enchanting', 'srd52', 'rating'] })
  const wizard = game.character('Ilse', { gp: 9000, data: { fifth: { tools: ['smith'], arcana: true } } })
  const [base] = ratings.map((rating) => {
    const record = { name: 'Longsword', kind: 'weapon', traits: ['Masterwork'], data: { rating: { rating } } }
    return game.add('items', { type: 'item.save', record: { ...record, owner: wizard } })
  })
  function enchant(die, order = {}) {
    const project = game.queue(wizard, { ...SWORD, ...order }, { activity: 'enchanting.enchant' })
    game.rig(project, { label: 'Spellcraft check', sides: 20, die })
    return project
  }
  const note = (id, text) => game.run({ type: 'item.save', id, record: { secret: { note: text } } })
  return { game, wizard, base, enchant, note }
}
const ratings = (game) => game.items.map(({ data }) => data.rating?.rating ?? null)

test.each([130, null])('enchanting leaves a rating of %s as it was', (rating) => {
  const { game, enchant } = study(rating)
  enchant(20)
  game.days(2)
  expect([game.items[0].name, ratings(game)]).toEqual(['Longsword +1', [rating]])
})

test('a base item that is kept on paper is not rated by the enchanter', () => {
  const { game, enchant } = study()
  enchant(20, { unlisted: true })
  game.days(2)
  expect(ratings(game)).toEqual([null])
})

test('each 5.2 magic item keeps the rating and the secret of its own base', () => {
  const { game, wizard, base, note } = study(130, 40)
  note(base, 'Haunted')
  const order = { item: 'Longsword +1', kind: 'weapon', baseItem: 'Longsword', market: 'found', quantity: 2 }
  game.queue(wizard, order, { activity: 'srd52.magicItem' })
  game.days(1)
  expect(JSON.stringify(playerView(game.state))).not.toContain('Haunted')
  game.days(19)
  expect(ratings(game)).toEqual([130, 40])
  expect(game.items.map(({ secret }) => secret?.note)).toEqual(['Haunted', undefined])
})

test('what is noted on a base item during the work reaches the magic item', () => {
  const { game, base, enchant, note } = study(70)
  enchant(1)
  game.days(1)
  note(base, 'Haunted')
  game.days(1)
  expect(game.items).toMatchObject([{ secret: { note: 'Cursed in the making. Choose its curse.\nHaunted' } }])
})

test('a failure that is corrected to a success builds on the base item', () => {
  const { game, enchant } = study(130)
  const project = enchant(8)
  game.days(2)
  correct(game, project, { of: 'roll', attempt: 0, place: 0, value: 20 })
  expect([game.items[0].traits, ratings(game)]).toEqual([['Magic', 'Masterwork'], [130]])
})

const CURSE = 'Cursed in the making. Choose its curse.'

test.each([
  [1, 20, null, undefined],
  [1, 20, `${CURSE}\nStolen from the duke`, 'Stolen from the duke'],
  [1, 20, 'It bites', 'It bites'],
  [20, 1, 'Stolen from the duke', `${CURSE}\nStolen from the duke`],
])('a %i corrected to %i changes the curse and keeps the GM’s words: %j', (die, value, written, left) => {
  const { game, enchant, note } = study(70)
  const project = enchant(die)
  game.days(2)
  if (written) note(game.items[0].id, written)
  const fact = correct(game, project, { of: 'roll', attempt: 0, place: 0, value }).facts.at(-1)
  expect(game.items.map(({ secret }) => secret?.note)).toEqual([left])
  expect(JSON.stringify(fact.secret).includes('your own words')).toBe(written === 'It bites')
})

test('players cannot tell a correction that curses an item from one that changes nothing', () => {
  const [cursed, sound] = [1, 19].map((value) => {
    const { game, enchant } = study(70)
    const project = enchant(20)
    game.days(2)
    const { facts } = correct(game, project, { of: 'roll', attempt: 0, place: 0, value })
    expect(facts.at(-1).about).toContain(game.items[0].id)
    return [playerView(game.state), playerFacts(facts)]
  })
  expect(cursed).toEqual(sound)
})
