import { expect, test } from 'vitest'
import { planToFill } from '@shared/campaign/commissions/work'
import { goodsToDeliver, piecesIn, priceFor } from '@shared/campaign/items/commission-goods'
import { commissionStatus } from '@shared/campaign/commissions/status'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { archiveOf } from './history'

const SWORDS = { item: 'Sword', priceCp: 10 * GP, kind: 'weapon', quantity: 10 }

/** Each sword has a chance of 80%. */
function ordered(order = {}, more = {}, town = new Town(), work = 'guild.craft') {
  const smith = town.smith('Gorm', { choices: 1 })
  const project = town.queue(smith, { ...SWORDS, ...order }, { activity: work })
  const terms = { name: 'Swords', customer: 'outside', stranger: 'Baron', seller: town.guild, priceCp: 150 * GP }
  const id = town.add('commissions', { type: 'commission.save', ...terms, deadline: 900, project, ...more })
  const commission = () => town.state.commissions[id]
  function status() {
    const open = town.state.projects[commission().project]
    const inHand = open && {
      project: open,
      status: 'working',
      outlook: outlookOf(new OddsCache(false), town.state, { ...open, deadline: commission().deadline }),
    }
    const { mark, why } = commissionStatus(town.state, commission(), inHand ?? null)
    return `${mark}: ${town.words(why)}`
  }
  return { town, id, terms, project, commission, status }
}

test.each([
  [{}, {}, 'atRisk: 11% chance of all 10 being made by'],
  [{}, { deadline: null }, 'atRisk: 11% chance of all 10 being made'],
  [{ quantity: 1 }, {}, 'atRisk: 80% chance of being made by'],
  [{ until: 'made' }, {}, 'open: 100% chance of all 10 being made by'],
  [{ until: 'made', quantity: 300 }, { deadline: 9000 }, 'open: 100% chance of all 300 being made by'],
  [{ quantity: 12 }, { pieces: 10 }, 'atRisk: 56% chance of all 10 being made by'],
  [{ quantity: 4 }, { pieces: 10 }, 'atRisk: its project makes only 4 of 10'],
  [{}, { deadline: 1 }, 'atRisk: 0% chance'],
])('its chance is that of the whole order: %j %j', (order, terms, told) => {
  expect(ordered(order, terms).status()).toContain(told)
})

test('a short order says so, is priced by its share, and can be made up', () => {
  const { town, id, terms, project, commission, status } = ordered()
  town.rig(project, ...[5, 5, 5, 5, 5, 5, 19, 19, 19, 19])
  town.days(100)
  expect(status()).toBe('short: 6 of 10 made')
  expect(priceFor(commission(), goodsToDeliver(town.state, commission()))).toBe(90 * GP)

  const plan = planToFill(town.state, commission(), archiveOf(town, 'closedProjects')[0])
  expect(plan.order).toMatchObject({ item: 'Sword', quantity: 4, until: 'made' })
  const rest = town.add('projects', { type: 'project.queue', ...plan })
  town.run({ type: 'commission.save', id, ...terms, pieces: 10, project: rest, keepsGoods: true })
  town.days(100)
  expect(status()).toContain('ready')
  const goods = goodsToDeliver(town.state, commission())
  expect([piecesIn(goods), priceFor(commission(), goods)]).toEqual([10, 150 * GP])
})

test('no more is offered for delivery than was ordered', () => {
  const { town, commission } = ordered({ until: 'made' }, { pieces: 7 })
  town.days(200)
  expect(piecesIn(goodsToDeliver(town.state, commission()))).toBe(7)
})
