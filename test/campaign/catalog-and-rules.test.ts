import { describe, expect, test } from 'vitest'
import { catalogIn, entryKey } from '@shared/campaign/catalog/entries'
import { onOlderRules } from '@shared/campaign/corrections/refresh'
import { forgivingSearch } from '@shared/core/search'
import { catalogEntrySchema, orderFromCatalog } from '@shared/rules/model/catalog'
import { custom } from '@shared/rules/systems/custom'
import { srd52 } from '@shared/rules/systems/srd52'
import { SYSTEMS } from '@shared/rules/systems'
import { weekly } from '@shared/rules/systems/weekly'
import { Game, GP } from '../support/campaign'

describe('catalogs', () => {
  test.each(SYSTEMS.filter(({ catalog }) => catalog().length > 0))(
    'each entry of $id is a whole order',
    ({ catalog, activities }) => {
      const activity = activities.find(({ purpose }) => purpose === 'make')
      for (const entry of catalog())
        expect(
          activity.order.safeParse(orderFromCatalog(activity, catalogEntrySchema.parse(entry))).error,
        ).toBeUndefined()
      expect(new Set(catalog().map(entryKey)).size).toBe(catalog().length)
    },
  )

  test.each([
    ['long swrod', 'Longsword'],
    ['longsowrd', 'Longsword'],
    ['plate armor', 'Plate armour'],
    ['alchemists fire', 'Alchemist’s fire'],
    ['crosbow hevy', 'Heavy crossbow'],
    ['sword', 'Longsword'],
  ])('“%s” finds %s first', (text, name) => expect(forgivingSearch(srd52.catalog())(text)[0].name).toBe(name))

  test('the GM’s entry overrides the book’s until it is removed, and merging twice adds nothing', () => {
    const game = new Game({ systems: ['srd52', 'custom'] })
    const entry = { name: 'longsword', priceCp: 20 * GP, per: 1, kind: 'weapon', details: {} }
    const swords = () => catalogIn(game.state, custom).filter((each) => entryKey(each) === 'longsword')
    const id = game.add('catalog', { type: 'catalog.save', entry })
    expect(() => game.run({ type: 'catalog.save', entry })).toThrow('already have an entry')
    game.run({ type: 'catalog.merge', entries: [entry, entry] })
    expect(swords()).toMatchObject([{ priceCp: 20 * GP, details: { tool: 'smith' } }])
    game.run({ type: 'catalog.remove', ids: [id] })
    expect(swords()).toMatchObject([{ priceCp: 15 * GP }])
  })
})

describe('a project under way', () => {
  function started() {
    const game = new Game({ systems: ['srd51'] })
    const id = game.character('Ana', { data: { fifth: { tools: ['smith'] } } })
    const project = game.queue(id, { item: 'Breastplate', priceCp: 400 * GP }, { activity: 'srd51.craft' })
    game.days(10)
    return {
      game,
      id,
      project,
      setRules: (rules) => game.run({ type: 'campaign.setHouseRules', system: 'srd51', rules }),
    }
  }

  test('keeps its rules', () => {
    const { game, setRules } = started()
    setRules({ dayCp: 20 * GP })
    game.days(100)
    expect(game.items[0].madeOn).toBe(79)
  })

  test('can be moved over, with its work and its payments standing', () => {
    const { game, id, project, setRules } = started()
    setRules({ researchCp: 0 })
    expect(onOlderRules(game.state, 'srd51')).toEqual([])
    setRules({ dayCp: 20 * GP })
    expect(onOlderRules(game.state, 'srd51')).toMatchObject([{ id: project }])
    game.run({ type: 'project.adoptRules', ids: [project] })
    expect(onOlderRules(game.state, 'srd51')).toEqual([])
    game.days(100)
    expect([game.items[0].madeOn, game.balance(id)]).toEqual([19, 1800 * GP])
  })
})

test.each([
  ['3.5', 8, 4],
  ['PF1', 9, 4],
])('in %s full plate gives +%i, and a chain shirt +%i', (game, plate, shirt) => {
  const campaign = new Game()
  campaign.run({ type: 'campaign.setSystems', game, systems: ['weekly'] })
  const points = (name) => catalogIn(campaign.state, weekly).find((entry) => entry.name === name).details.points
  expect([points('Full plate'), points('Chain shirt')]).toEqual([plate, shirt])
})
