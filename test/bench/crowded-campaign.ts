import { range } from 'es-toolkit'
import { complexity } from '@shared/rules/systems/complexity'
import { playMixedCampaign } from '../support/mixed-campaign'

const PROJECTS_EACH = 20
const ROUNDS = 10

/**
 * The mixed campaign, played on. With 100 more crafters it is ten times the usual size: 2,000 open projects, 20,000
 * items and over 100,000 facts.
 */
export async function crowdedCampaign(crafters: number) {
  const game = playMixedCampaign()
  const data = { d20: { skills: [{ name: 'Craft', bonus: 16 }] } }
  const names = range(crafters).map((at) => `Crafter ${at + 1}.`)
  for (const name of names) game.run({ type: 'character.save', record: { name, data }, openingCp: 100_000_000 })
  const goods = complexity.catalog().filter(({ priceCp, kind }) => priceCp < 10_000 && kind !== 'alchemical')
  let turn = 0
  function fillQueues(quantity: number) {
    for (const id of names.map((name) => game.id(name))) {
      for (let left = PROJECTS_EACH; left > 0; left--) {
        const { name, priceCp, kind, details } = goods[turn++ % goods.length]
        const order = { item: `${name} ${turn}`, priceCp, kind, complexity: details.complexity, quantity }
        const payers = [{ account: id, share: 1 }]
        game.run({ type: 'project.queue', activity: 'complexity.craft', order, crafter: id, payers, recipient: id })
      }
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    fillQueues(1)
    game.run({ type: 'time.advance', to: { count: 26, unit: 'weeks' } })
  }
  fillQueues(50)
  game.run({ type: 'time.advance', to: { count: 1, unit: 'days' } })
  return game
}
