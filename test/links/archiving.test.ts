import { describe, expect, test } from 'vitest'
import { offerOf, offersIn } from '@shared/campaign/catalog/offers'
import { importHouseRules } from '@shared/campaign/imports/house-rules'
import { Transaction } from '@shared/campaign/ledger/transaction'
import { InTheWay } from '@shared/campaign/links/obstacles'
import { draftsIn } from '@shared/campaign/projects/drafts'
import { queueEntries } from '@shared/campaign/projects/status'
import { COLLECTIONS } from '@shared/campaign/records/collections'
import { orRefused } from '@shared/core/refused'
import { idSchema, leavesOf } from '@shared/rules/model/links'
import { rulesOf, systemsIn } from '@shared/rules/registry'
import { d100, SWORD, Town } from '../guild/town'
import { Game } from '../support/campaign'
import { readText } from '../support/files'
import { fixture } from '../support/version-1'

const archive = (game, collection, id) => game.run({ type: 'record.archive', collection, id, archived: true })
function obstaclesOf(change) {
  const refusal = orRefused(change)
  expect(refusal).toBeInstanceOf(InTheWay)
  return refusal.obstacles.map(({ collection, title }) => `${collection}: ${title}`)
}

test('every id in a stored record is declared as a link', () => {
  const bare = Object.entries(COLLECTIONS).flatMap(([name, { schema }]) =>
    leavesOf(schema).flatMap((leaf) =>
      leaf.schema === idSchema && leaf.path.at(-1) !== 'id' ? `${name}.${leaf.path}` : [],
    ),
  )
  expect(bare, 'Use linkTo in place of idSchema').toEqual([])
})

describe('archiving', () => {
  function withHelper() {
    const game = new Game({ systems: ['weekly'] })
    const [hal, jon] = [game.character('Hal'), game.character('Jon')]
    const order = { item: 'Plate', priceCp: 150_000, helpers: [jon] }
    const [{ key: category }] = rulesOf(systemsIn(['weekly'])[0], new Game().state.settings).categories
    return { game, hal, jon, plan: game.plan(hal, { ...order, category }, { activity: 'weekly.craft' }) }
  }

  test.each([0, 3])('a job goes on without a helper who is archived after %i days', (days) => {
    const { game, jon, plan } = withHelper()
    const id = game.add('projects', { type: 'project.queue', ...plan })
    game.run({ type: 'draft.save', ...plan })
    if (days) game.days(days)
    const before = game.state
    const { facts } = archive(game, 'characters', jon)
    expect(facts.map(({ text }) => game.words(text))).toContain('Goes on without Jon')
    expect(JSON.stringify([game.state.projects[id], draftsIn(game.state)])).not.toContain(`"${jon}"`)
    expect(game.state.projects[id].attempt?.worked).toBe(before.projects[id].attempt?.worked)
    expect(queueEntries(game.state)[0]).toMatchObject({ why: null, team: [plan.crafter] })
    game.undo()
    expect(game.state.projects).toEqual(before.projects)
  })

  test('everything that cannot go on is named at once', () => {
    const { game, hal, plan } = withHelper()
    game.run({ type: 'project.queue', ...plan })
    game.run({ type: 'draft.save', ...plan })
    const terms = { name: 'A helm', customer: 'outside', stranger: 'Marsh', seller: hal, priceCp: 100 }
    game.run({ type: 'commission.save', ...terms })
    expect(obstaclesOf(() => archive(game, 'characters', hal))).toEqual([
      'projects: Plate',
      'commissions: A helm',
      'drafts: Plate',
    ])
  })

  test('nothing new can depend on an archived record', () => {
    const { game, jon, plan } = withHelper()
    archive(game, 'characters', jon)
    expect(() => game.run({ type: 'draft.save', ...plan })).toThrow('Jon is archived')
  })

  test('research keeps its only codex, and otherwise goes into another', () => {
    const town = new Town()
    const ana = town.smith('Ana', { rank: 'Jm' })
    const first = town.codex(ana)
    town.rig(town.job(ana, 'research', { item: 'Lantern', codex: first }), d100('Research', 1))
    town.days(1)
    expect(obstaclesOf(() => archive(town, 'codices', first))).toEqual(['projects: Research: Lantern'])
    const second = town.codex(ana, [], 'Spare')
    archive(town, 'codices', first)
    town.days(60)
    expect([first, second].map((id) => town.state.codices[id].recipes.length)).toEqual([0, 1])
  })

  test('an archived guild takes no more fees, and an archived workshop no investment', () => {
    const town = new Town()
    const ana = town.smith('Ana')
    const id = town.job(ana, 'train', {})
    town.rig(id, d100('Vetting', 100), d100('Vetting', 1))
    town.days(1)
    const paid = town.balance(town.guild)
    archive(town, 'guilds', town.guild)
    town.days(1000)
    expect([town.craft(ana).rank, town.balance(town.guild), town.balance(ana)]).toEqual(['JJm', paid, 2e6 - 2 * paid])

    const forge = town.workshop(ana, 0)
    archive(town, 'workshops', forge)
    expect(() => town.run({ type: 'workshop.invest', id: forge, payer: ana, cp: 5 })).toThrow('Forge is archived')
  })
})

describe('renaming and removing', () => {
  const editCrafts = (town, id, change) => {
    const sheet = town.state.characters[id].data.guild
    town.run({ type: 'character.save', id, record: { data: { guild: { ...sheet, crafts: change(sheet.crafts) } } } })
  }
  const renamed = (crafts) => crafts.map((craft) => ({ ...craft, name: 'Bladesmithing' }))

  test('training follows a renamed craft, and keeps it from being removed', () => {
    const town = new Town()
    const ana = town.smith('Ana')
    const id = town.job(ana, 'train', { craft: 'Weaponsmithing' })
    town.rig(id, d100('Vetting', 1))
    town.days(1)
    editCrafts(town, ana, (crafts) => [...renamed(crafts), { name: 'Weaponsmithing' }])
    expect(town.state.projects[id].title).toBe('Train as a junior journeyman in Bladesmithing')
    expect(obstaclesOf(() => editCrafts(town, ana, () => []))).toHaveLength(1)
    town.days(400)
    expect(town.state.characters[ana].data.guild.crafts).toMatchObject([
      { name: 'Bladesmithing', rank: 'JJm' },
      { name: 'Weaponsmithing', rank: 'general' },
    ])
    expect(town.told).toContain('Ana is now a junior journeyman in Bladesmithing')
  })

  test('profit on unsold work reaches a renamed craft', () => {
    const town = new Town()
    const ana = town.smith('Ana')
    town.rig(town.job(ana, 'craft', SWORD), 2)
    town.days(60)
    editCrafts(town, ana, renamed)
    const [{ id, costCp }] = town.items
    town.run({ type: 'item.sell', id, quantity: 1, priceCp: costCp + 70 })
    expect(town.craft(ana)).toMatchObject({ name: 'Bladesmithing', profitCp: 70 })
  })

  test('a queued project follows its renamed activity, and keeps it from being removed', () => {
    const game = new Game({ systems: ['custom'] })
    const [{ activity, order, label }] = offersIn(game.state, 'queue')
    const id = game.queue(game.character('Hal'), order, { activity: activity.id })
    const { activities } = rulesOf(systemsIn(['custom'])[0], new Game().state.settings)
    const store = (list) => game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: { activities: list } })

    store(activities.map((each) => (each.name === label ? { ...each, name: 'Revelry' } : each)))
    expect(game.state.projects[id].title).toBe('Revelry')
    expect(offerOf(offersIn(game.state, 'queue'), game.state.projects[id]).label).toBe('Revelry')
    expect(obstaclesOf(() => store([]))).toEqual(['projects: Revelry'])
  })

  test('a shared activity of the same name takes the place of the GM’s, and its projects with it', () => {
    const game = new Game({ systems: ['custom'] })
    const [example] = rulesOf(systemsIn(['custom'])[0], new Game().state.settings).activities
    const rulesWith = (key) => ({ activities: [{ ...example, name: 'Revelry', key }] })
    game.run({ type: 'campaign.setHouseRules', system: 'custom', rules: rulesWith('mine') })
    const id = game.queue(
      game.character('Hal'),
      { definition: 'mine', called: 'Revelry' },
      { activity: 'custom.pursue' },
    )
    const tx = new Transaction(game.state)
    importHouseRules(tx, { system: 'custom', rules: rulesWith('theirs') })
    expect(offerOf(offersIn(tx.state, 'queue'), tx.state.projects[id]).label).toBe('Revelry')
  })

  test('the crafts of a version 1 campaign have keys, so they too can be renamed', async () => {
    const { state } = await readText(fixture('campaigns/every-activity.guildwright'))
    const crafts = Object.values(state.characters).flatMap(({ data }) => data.guild?.crafts ?? [])
    expect(crafts.length).toBeGreaterThan(0)
    expect(crafts.map(({ key }) => key)).toEqual(crafts.map(({ name }) => name))
  })

  test('a queued repair follows its renamed item, and keeps it from being sold', () => {
    const town = new Town()
    const ana = town.smith('Ana')
    const id = town.add('items', {
      type: 'item.save',
      record: { name: 'Helm', owner: ana, broken: true, valueCp: 900 },
    })
    town.job(ana, 'repair', { itemId: id })
    town.run({ type: 'item.save', id, record: { name: 'Sallet' } })
    expect(obstaclesOf(() => town.run({ type: 'item.sell', id, quantity: 1, priceCp: 1 }))).toEqual([
      'projects: Repair: Sallet',
    ])
  })
})

test('no two kinds of record share the prefix of their ids', () => {
  const prefixes = Object.values(COLLECTIONS).map(({ prefix }) => prefix)
  expect(prefixes).toEqual([...new Set(prefixes)])
})
