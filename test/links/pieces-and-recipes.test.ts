import { describe, expect, test } from 'vitest'
import { fitsOrderOf } from '@shared/campaign/items/status'
import { whatIsKept } from '@shared/campaign/projects/kept'
import { codexFile } from '@shared/exchange/import/shared-files'
import { heldRecipes, recipeLink } from '@shared/rules/model/codex'
import { recordOptions } from '@shared/rules/model/fields'
import { itemOptions } from '@shared/rules/model/item-work'
import { activityById } from '@shared/rules/registry'
import { archiveOf } from '../business/history'
import { Town } from '../guild/town'
import { GP } from '../support/campaign'
import { toldTo } from '../support/digest'

const TROPHY = { item: 'Trophy', priceCp: 100 * GP }
const item = (town, owner, record) =>
  town.add('items', { type: 'item.save', record: { name: 'Sword', owner, ...record } })

describe('which piece is used up', () => {
  function armoury() {
    const town = new Town()
    const ana = town.smith('Ana', { rank: 'Jm' })
    town.codex(ana, [{ item: 'Trophy', ingredients: [{ name: 'Sword' }] }])
    const heirloom = item(town, ana, { valueCp: 5000 * GP })
    const plain = item(town, ana, { valueCp: 15 * GP })
    return { town, ana, heirloom, plain }
  }

  test('the plain one goes, the quote names it, and the next waits rather than take the heirloom', () => {
    const { town, ana, heirloom, plain } = armoury()
    expect(town.figures(ana, 'craft', TROPHY)['Uses up']).toBe('Sword, worth 15 gp')
    const id = town.job(ana, 'craft', { ...TROPHY, quantity: 2 })
    town.days(200)
    expect([heirloom, plain].map((each) => each in town.state.items)).toEqual([true, false])
    expect(town.waiting(id)).toContain('only if you choose it')
  })

  test.each([{ traits: ['Masterwork'] }, { notes: 'Her father’s' }, { valueCp: 101 * GP }])(
    '%o is special',
    (marks) => {
      const { town, ana, plain } = armoury()
      town.run({ type: 'item.save', id: plain, record: marks })
      expect(town.words(town.quote(ana, 'craft', TROPHY).wait)).toContain('Waits for 1 Sword')
    },
  )

  test('a chosen one goes first, and the story says so', () => {
    const { town, ana, heirloom, plain } = armoury()
    town.job(ana, 'craft', TROPHY, { piecesChosen: [heirloom] })
    expect(toldTo(town, ana, town.days(1).facts)[0]).toContain('Used up Sword, worth 5,000 gp')
    expect(Object.keys(town.state.items)).toEqual([plain])
  })

  test('cancelling gives the very piece back', () => {
    const { town, ana } = armoury()
    const { items } = town.state
    const id = town.job(ana, 'craft', TROPHY)
    town.days(1)
    expect(whatIsKept(town.state.projects[id], 'cancel').kept.map((each) => town.words(each))).toContain(
      'Sword goes back to Ana',
    )
    town.run({ type: 'project.cancel', id })
    expect(town.state.items).toEqual(items)
    expect([town.balance(ana, 'ingredient:sword'), archiveOf(town, 'formerItems')]).toEqual([0, []])
  })
})

describe('which recipe is followed', () => {
  const lantern = (name) => ({ item: 'Lantern', ingredients: [{ name }] })
  const LANTERN = { item: 'Lantern', priceCp: 700 }

  test.each(['guild', 'complexity'])('the one that was chosen, through edits of its codex, under %s', (system) => {
    const town = new Town(['guild', 'complexity'])
    const ana = town.smith('Ana', { rank: 'Jm' })
    town.run({ type: 'character.save', id: ana, record: { data: { d20: { skills: [{ name: 'Craft', bonus: 9 }] } } } })
    town.codex(ana, [lantern('Tin')], 'Older')
    const newer = town.codex(ana, [{ item: 'Nail' }, lantern('Brass')], 'Newer')
    const recipe = recipeLink(heldRecipes(town.state, ana, 'Lantern')[1])
    const order = { ...LANTERN, recipe, ...(system === 'complexity' && { complexity: 'simple' }) }
    const id = town.queue(ana, order, { activity: `${system}.craft` })

    town.run({ type: 'codex.removeRecipe', id: newer, place: 0 })
    town.run({ type: 'codex.saveRecipe', id: newer, place: 0, recipe: lantern('Copper') })
    town.days(1)
    expect(town.waiting(id)).toBe('Waits for 1 Copper')
    expect(() => town.run({ type: 'codex.removeRecipe', id: newer, place: 0 })).toThrow('needs Lantern in Newer')
    expect(codexFile(town.state.codices[newer])).not.toContain('"key"')
  })

  test('an unranked crafter is told that it is not followed', () => {
    const town = new Town()
    const ana = town.smith('Ana')
    town.codex(ana, [lantern('Tin')])
    expect(town.figures(ana, 'craft', LANTERN).Recipe).toBe('Not followed')
  })

  test.each([true, false])('a stolen codex gives its XP once (ciphered: %s)', (ciphered) => {
    const town = new Town()
    const [ana, thief] = [town.smith('Ana'), town.smith('Thief')]
    const id = town.codex(ana, [lantern('Tin')])
    if (ciphered) town.run({ type: 'codex.cipher', id, ciphered })
    town.run({ type: 'codex.pass', id, how: 'steal', to: thief, source: 'theft' })
    if (ciphered) town.run({ type: 'codex.decipher', id, reader: thief, by: 'skill', source: 'theft' })
    const { xp } = town.state.characters[thief]
    town.run({ type: 'codex.pass', id, how: 'return' })
    town.run({ type: 'codex.pass', id, how: 'give', to: thief, source: 'trade' })
    expect(xp).toBeGreaterThan(0)
    expect(town.state.characters[thief].xp).toBe(xp)
  })
})

test('only a broken item can be jury-rigged', () => {
  const town = new Town(['modern'])
  const orin = town.character('Orin')
  const [sound, broken] = [item(town, orin, {}), item(town, orin, { broken: true })]
  expect([sound, broken].map((id) => fitsOrderOf(activityById('modern.juryRig'))(town.state.items[id]))).toEqual([
    false,
    true,
  ])
  expect(() => town.act(orin, 'modern.juryRig', { itemId: sound })).toThrow('It is not broken')
})

test('namesakes are told apart in pickers', () => {
  const town = new Town()
  const orin = town.character('Orin', { player: 'Sam' })
  town.character('Orin', { player: 'Kit' })
  for (const valueCp of [1500, 500_000, 1500]) item(town, orin, { valueCp })
  const labels = (options) => options.map(({ label }) => label)
  expect(labels(recordOptions(Object.values(town.state.characters)))).toEqual(['Orin · Sam', 'Orin · Kit'])
  expect(labels(itemOptions(() => true)({ world: town.state, money: (cp) => `${cp / GP} gp` }))).toEqual([
    'Sword (Orin) · 15 gp, no. 1',
    'Sword (Orin) · 5000 gp',
    'Sword (Orin) · 15 gp, no. 2',
  ])
})
