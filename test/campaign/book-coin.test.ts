import { describe, expect, test } from 'vitest'
import { itemNamed, loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { quote } from '@shared/campaign/projects/quote'
import { atBookRatios, parseMoney, STANDARD_COINS } from '@shared/core/money'
import { rulesOf, systemsIn } from '@shared/rules/registry'
import { Game } from '../support/campaign'

const coin = (symbol, name, cp) => ({ symbol, name, cp, shown: true })
const HUNDREDS = [coin('gp', 'gold', 10_000), coin('sp', 'silver', 100), coin('cp', 'copper', 1)]
const CROWNS = [coin('cr', 'crown', 240), coin('s', 'shilling', 12), coin('p', 'penny', 1)]
const data = {
  d20: { skills: [{ name: 'Craft', bonus: 12 }] },
  fifth: { tools: ['smith'], arcana: true },
  pf2: { rank: 'expert', bonus: 13 },
}

function table(system, coins) {
  const game = new Game({ systems: [system] })
  game.run({ type: 'campaign.setCoins', coins })
  const ada = game.character('Ada', { level: 5, gp: 1_000_000, data })
  const plan = (activity, order) => ({
    activity,
    order,
    crafter: ada,
    recipient: ada,
    payers: [{ account: ada, share: 1 }],
  })
  return { game, ada, plan, quoted: (...what) => quote(game.state, plan(...what)) }
}

describe('with coins of 100 to 1', () => {
  test('a 15 gp longsword takes 2 days', () => {
    const { prepared } = table('srd52', HUNDREDS).quoted('srd52.craft', {
      item: 'Sword',
      priceCp: parseMoney('15 gp', HUNDREDS),
    })
    expect(prepared.job).toMatchObject({ days: 2, materialsCp: parseMoney('7.5 gp', HUNDREDS) })
  })

  test('a book’s silver is a tenth of its gold', () => expect(parseMoney('5 sp', atBookRatios(HUNDREDS))).toBe(5000))

  test.each([
    ['srd51', 'plate armour'],
    ['srd52', '+1 longsword'],
    ['srd52', 'scroll of revivify'],
    ['weekly', 'masterwork longsword'],
    ['complexity', 'full plate'],
    ['enchanting', '+2 longsword'],
    ['pf2', 'striking rune'],
  ])('%s: %s takes the same dice, time and gold as with the book’s coins', async (system, text) => {
    const library = await loadLibrary(systemsIn([system]))
    const [usual, own] = [STANDARD_COINS, HUNDREDS].map((coins) => {
      const { game, ada, plan } = table(system, coins)
      const { offer, order } = itemNamed(workSearch(game.state, library), text)
      const before = game.balance(ada)
      game.run({ type: 'project.queue', ...plan(offer.activity.id, order) })
      game.days(400)
      return {
        gp: (before - game.balance(ada)) / parseMoney('1 gp', coins),
        last: game.facts.findLast(({ project }) => project).at,
      }
    })
    expect(usual.gp).toBeGreaterThan(0)
    expect(own).toEqual({ gp: expect.closeTo(usual.gp, 1), last: usual.last })
  })

  test('saving the rules as they are shown changes none', () => {
    const { game } = table('srd52', HUNDREDS)
    game.run({
      type: 'campaign.setHouseRules',
      system: 'srd52',
      rules: rulesOf(systemsIn(['srd52'])[0], game.state.settings),
    })
    expect(game.state.settings.houseRules).toEqual({})
  })
})

describe('coins in a formula', () => {
  function costOf(upFront, coins) {
    const { game, quoted } = table('custom', coins)
    game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: { activities: [{ name: 'Feast', upFront }] } })
    return quoted('custom.pursue', { definition: 'Feast', called: 'Feast' }).startCp
  }

  test.each([
    ['1 gp 5 sp', HUNDREDS, 10_500],
    ['25', HUNDREDS, 250_000],
    ['2 crowns 3 s', CROWNS, 516],
    ['level × 1 Shilling + 1 gp', CROWNS, 160],
  ])('%s', (text, coins, cp) => expect(costOf(text, coins)).toBe(cp))

  test.each([
    ['2 ducats', '“ducats” is not a coin'],
    ['min(level,1,500)', 'could part two numbers'],
  ])('%s is refused when it is saved', (text, why) => expect(() => costOf(text, CROWNS)).toThrow(why))
})
