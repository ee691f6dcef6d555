import { expect, test } from 'vitest'
import { playerFacts } from '@shared/campaign/player-view/facts'
import { linesOf } from '../business/history'
import { d100 } from '../guild/town'
import { d20, Scene } from './scene'

const reason = 'The keys are in it'
const act = (scene, activity, order, die, ruling) =>
  scene.run({
    type: 'table.act',
    ...scene.plan(scene.hero, order, { activity }),
    dice: [die],
    ruling: { reason, ...ruling },
  }).facts
const hotWire = (scene, die, ruling) => act(scene, 'modern.hotWire', {}, d20('Craft check', die), ruling)
const rollIn = (facts) => facts.find(({ kind }) => kind === 'action')

test.each([false, true])('an action is rolled against the ruled DC, with the reason shared: %s', (shared) => {
  const scene = new Scene()
  const facts = hotWire(scene, 1, { figures: { dc: 5 }, shared })
  expect(rollIn(facts).text).toMatch('Hot-wired')
  expect(linesOf(scene, rollIn(facts))).toContain('DC overruled: 5, in place of 15')
  expect(facts.find(({ kind }) => kind === 'ruling').text).toBe(`Overruled: ${reason}`)
  expect(JSON.stringify(playerFacts(facts)).includes(reason)).toBe(shared)
})

test('a chosen result takes effect, and the ledger keeps what the die gave', () => {
  const scene = new Scene({ systems: ['rating'] })
  const itemId = scene.own('Sword', { rating: { rating: 50 } })
  const facts = act(scene, 'rating.breakCheck', { itemId }, d100('Break check', 3), { faces: [51] })
  expect(scene.items).toMatchObject([{ broken: true }])
  expect(linesOf(scene, rollIn(facts)).slice(-2)).toEqual([
    'The GM chose this result',
    'The dice gave: Sword survives (Break check 3)',
  ])
})

test('a ruling on a secret DC tells players nothing', () => {
  const [plain, ruled] = [31, 40].map((dc) => {
    const scene = new Scene()
    const itemId = scene.own('Pass', { modern: { secret: { noticeDc: 5 } } })
    return playerFacts(
      act(scene, 'modern.spotForgery', { itemId }, d20('Notice check', 20), { figures: { dc }, shared: true }),
    )
  })
  expect([ruled, ruled[0].text]).toEqual([plain, 'Nothing seems amiss'])
})

test.each([
  [{ figures: { dc: 5 }, reason: ' ' }, 'Give a reason'],
  [{ figures: { dc: -1 } }, 'cannot be negative'],
  [{ figures: { dc: 15 } }, 'what the rules give'],
  [{ figures: { seconds: 5 } }, 'no such figure'],
  [{ faces: [21] }, 'no such result'],
])('the ruling %j is refused', (ruling, why) => {
  expect(() => hotWire(new Scene(), 10, ruling)).toThrow(why)
})
