import { omit } from 'es-toolkit'
import { expect, test } from 'vitest'
import { linksOf } from '@shared/rules/model/activity'
import { itemWorkedOn, orderOnItem } from '@shared/rules/model/item-work'
import { activityById } from '@shared/rules/registry'
import { SYSTEMS } from '@shared/rules/systems'
import { playRandomly } from '../support/random-play'

const ACTIVITIES = SYSTEMS.flatMap(({ activities }) => activities)
const idsOf = (activities) => activities.map(({ id }) => id)

test('whatever makes items says what it makes', () => {
  expect(idsOf(ACTIVITIES.filter(({ purpose, product }) => purpose === 'make' && !product))).toEqual([])
  const { order, product } = activityById('weekly.craft')
  const arrows = order.parse({ item: 'Arrows', priceCp: 100, per: 20, masterwork: true })
  expect(product.of(product.ofPieces(arrows, 41))).toEqual({
    name: 'Arrows',
    kind: 'gear',
    bundles: 3,
    per: 20,
    priceCp: 100,
    traits: ['Masterwork'],
  })
})

test('the bonus of every project that adds modifiers to a die can be corrected', () => {
  const queued = ACTIVITIES.filter(({ place }) => place === 'queue')
  expect(idsOf(queued.filter(({ bonus }) => bonus))).toEqual(
    idsOf(queued.filter(({ job }) => 'modifiers' in job.shape)),
  )
})

test('every repair can be ordered on an item', () => {
  const repairs = ACTIVITIES.filter(({ purpose }) => purpose === 'repair')
  const items = repairs.map((repair) => itemWorkedOn(repair, { order: orderOnItem(repair, 'i7') }))
  expect(new Set(items)).toEqual(new Set(['i7']))
})

/** Every id in a value, found without its schema. Workings only mention records, effects repeat the job's own, and `madeFrom` the plan's. */
function idsIn(value) {
  if (typeof value === 'string') return /^[cfgwxi]\d+$/.test(value) ? [value] : []
  const rest = omit(value ?? {}, ['workings', 'reward', 'learns', 'premises', 'madeFrom'])
  return Object.values(rest).flatMap(idsIn)
}

test('the links of a project are all the records that its order and its job name', () => {
  const projects = new Set()
  const collect = ({ state }) => Object.values(state.projects).forEach((project) => projects.add(project))
  for (let seed = 0; seed < 12; seed++) playRandomly(seed, 150, collect)
  const linked = new Set()
  for (const { activity, order, job } of projects) {
    const links = linksOf(activityById(activity), { order, job })
    expect(new Set(links.map(({ id }) => id)), activity).toEqual(new Set(idsIn([order, job])))
    for (const { to } of links) linked.add(to)
  }
  expect([...linked]).toEqual(expect.arrayContaining(['characters', 'codices', 'items']))
})
