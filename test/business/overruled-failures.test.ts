import { expect, test } from 'vitest'
import { figuresOf } from '@shared/campaign/projects/quote'
import { HOUR, WORK_DAY } from '@shared/core/work-time'
import { DATA_SHEET } from '../campaign/generators/devices'
import { d100, Town } from '../guild/town'
import { Game, GP } from '../support/campaign'
import { d20, Scene } from '../table/scene'

function overrule(game, id, figures) {
  for (const [key, value] of Object.entries(figures))
    game.run({ type: 'project.overrule', id, key, value, reason: 'So' })
}

test('research from saved notes takes the ruled time, cost and XP', () => {
  const town = new Town()
  const ana = town.smith('Ana')
  town.codex(ana)
  const id = town.job(ana, 'research', { item: 'Sword', difficulty: 5 }, { workshop: town.workshop(ana, 1e6) })
  overrule(town, id, {
    costCp: 100,
    seconds: WORK_DAY,
    resumedCp: 50,
    resumedSeconds: WORK_DAY,
    notesTarget: 19,
    failureXp: 7,
  })
  const failing = figuresOf(town.state, town.state.projects[id]).at(-1)
  expect(failing.workings.map(({ text }) => text)).toContain('The GM has overruled “Cost from saved notes”')
  town.rig(id, d100('Research', 100), d20('Saving the notes', 19), d100('Research', 1))
  town.days(2)
  expect([town.state.projects, town.balance(ana), town.state.characters[ana].xp]).toEqual([{}, 20_000 * GP - 150, 5007])
})

test.each(['complexity.craft', 'complexity.repair'])('a laboratory lost in %s costs what was ruled', (activity) => {
  const game = new Game()
  const owner = game.character('Ona', { skill: 'Alchemy', bonus: 0 })
  const itemId = game.add('items', { type: 'item.save', record: { name: 'Acid', owner, valueCp: 300, broken: true } })
  const what = activity === 'complexity.craft' ? { item: 'Acid', priceCp: 300 } : { itemId }
  const id = game.queue(owner, { ...what, craft: 'alchemy' }, { activity })
  overrule(game, id, { materialsCp: 0, laboratoryCp: 30 * GP, saveDc: 2 })
  game.rig(id, 1, d20('Reflex save', 2))
  const { facts } = game.days(4)
  expect([game.balance(owner), facts.some(({ kind }) => kind === 'damage')]).toEqual([1970 * GP, false])
})

test('a prototype’s retry takes the ruled time', () => {
  const scene = new Scene()
  const id = scene.job('prototype.build', { gadget: 'Zapper', ...DATA_SHEET })
  overrule(scene, id, { retrySeconds: 20 * HOUR })
  scene.rig(id, d20('Dexterity check', 1), d20('Dexterity check', 20))
  scene.days(5)
  expect(scene.items).toMatchObject([{ madeOn: 3 }])
})

function fifth() {
  const game = new Game({ systems: ['srd52'] })
  return { game, owner: game.character('Ana', { data: { fifth: { tools: ['smith'], arcana: true } } }) }
}

test('a 5.2 search for materials takes the ruled chance and wait', () => {
  const { game, owner } = fifth()
  const id = game.queue(owner, { item: 'Wand' }, { activity: 'srd52.magicItem' })
  expect(() => overrule(game, id, { salePercent: 0 })).toThrow('at least 1%')
  overrule(game, id, { salePercent: 10, retryDays: 2 })
  game.rig(id, d100('Materials on sale', 11), d100('Materials on sale', 10))
  game.days(20)
  expect(game.items).toMatchObject([{ madeOn: 11 }])
})

test('a 5e repair takes its part of the ruled days', () => {
  const { game, owner } = fifth()
  const itemId = game.add('items', {
    type: 'item.save',
    record: { name: 'Plate', owner, valueCp: 1500 * GP, broken: true },
  })
  overrule(game, game.queue(owner, { itemId }, { activity: 'srd52.repair' }), { days: 5 })
  game.days(1)
  expect(game.items).toMatchObject([{ broken: false }])
})
