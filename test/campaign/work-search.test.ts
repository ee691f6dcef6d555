import { describe, expect, test } from 'vitest'
import { loadLibrary, workSearch } from '@shared/campaign/catalog/search'
import { systemsIn } from '@shared/rules/registry'
import { Game, GP } from '../support/campaign'

async function searchOf(...systems) {
  return workSearch(new Game({ systems }).state, await loadLibrary(systemsIn(systems)))
}
const [fifth, pf1] = await Promise.all([searchOf('srd52'), searchOf('weekly', 'enchanting')])

describe('from typed words to work', () => {
  test.each([
    ['full plate', 'Plate armour'],
    ['Plate Armor', 'Plate armour'],
    ['long swords', 'Longsword'],
    ['crossbow, heavy', 'Heavy crossbow'],
    ['healing potions', 'Potion of healing'],
    ['torches', 'Torch'],
    ['an arrow', 'Arrows'],
  ])('“%s” is exactly %s', (text, name) => expect(fifth(text)[0]).toMatchObject({ name, exact: true }))

  test.each([
    ['long swrod', 'Longsword'],
    ['longsowrd', 'Longsword'],
    ['longsw', 'Longsword'],
    ['crosbow hevy', 'Heavy crossbow'],
    ['masterwork longsword', 'Longsword'],
  ])('“%s” is near %s, and exactly nothing', (text, name) => {
    expect(fifth(text)[0].name).toBe(name)
    expect(fifth(text).filter(({ exact }) => exact)).toEqual([])
  })

  test.each(['+1 longsword', 'longsword +1', 'Longsword (+1)', 'plus one long sword'])('“%s” is one thing', (text) =>
    expect(pf1(text)[0]).toMatchObject({ name: 'Longsword +1', exact: true, order: { priceCp: 2000 * GP } }),
  )

  test('a word beside the name ticks its checkbox', () =>
    expect(pf1('mwk longbow')[0]).toMatchObject({ exact: true, order: { item: 'Longbow', masterwork: true } }))

  test('nothing typed finds nothing', () => expect(fifth(' ')).toEqual([]))
})
