import { expect, test } from 'vitest'
import { Game, GP } from '../support/campaign'
import { toldTo } from '../support/digest'
import { tryTo } from '../support/random-play'

/** Ada and Bram found no materials in the first week, and made the wand in the second. Wren paid. */
function wandMadeLate() {
  const game = new Game({ systems: ['srd52'] })
  const data = { fifth: { tools: ['smith'], arcana: true } }
  const [ada, bram, wren] = ['Ada', 'Bram', 'Wren'].map((name) => game.character(name, { data }))
  const order = { item: 'Wand', rarity: 'uncommon', market: 'city', helpers: [bram] }
  const id = game.queue(ada, order, { activity: 'srd52.magicItem', payers: [{ account: wren, share: 1 }] })
  const onSale = (die) => ({ label: 'Materials on sale', sides: 100, die })
  game.rig(id, onSale(97), onSale(1))
  game.days(14)
  expect(game.balance(wren)).toBe(1800 * GP)
  function correct(value) {
    tryTo(game, { type: 'project.correct', id, fix: { of: 'roll', attempt: 0, place: 0, value }, reason: 'Misread' })
    return [game.facts.findLast(({ kind }) => kind === 'projectCorrected')]
  }
  return { game, bram, wren, correct }
}

test('a helper is told of the days that a correction gives them, and one whom it leaves alone is told nothing', () => {
  const { game, bram, wren, correct } = wandMadeLate()
  const facts = correct(27)
  expect(toldTo(game, bram, facts)).toEqual(['Wand, by Ada, was corrected. Bram gains 7 banked days.'])
  expect(toldTo(game, wren, facts)).toEqual([])
})

test('a helper is told of the days that a correction takes from them', () => {
  const { game, bram, correct } = wandMadeLate()
  correct(27)
  game.run({ type: 'bank.grant', characters: [bram], days: -7 })
  expect(toldTo(game, bram, correct(97)).join()).toContain('Bram makes up 7 days, and does no other work.')
})
