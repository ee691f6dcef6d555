import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { playerFact } from '@shared/campaign/player-view/facts'
import { playerView } from '@shared/campaign/player-view/player-view'
import { previewOf } from '@shared/exchange/import/preview'
import { catalogFile, codexFile, houseRulesFile } from '@shared/exchange/import/shared-files'
import { catalogCsv, itemsCsv, ledgerCsv } from '@shared/exchange/spreadsheets'
import { EXAMPLES } from '@shared/rules/systems/custom/examples'
import { SYSTEMS } from '@shared/rules/systems'
import { Game, GP } from '../../support/campaign'
import { arrivals, bringIn, joined, read, values } from '../../support/imports'

const PRICES = 'Name,Price\nSky iron,12 gp\nLongsword,18 gp'
const ROSTER =
  'Character,Player,Level,Gold,Silver,Skills,Int\nOdda,Sam,4,10,5,"Alchemy +9, Bowmaking -1",16\nTam,,2,,,,'
const PROJECTS =
  'Crafter,Item,Price,Paid,Days worked,Complexity\nMira,Full plate,,500 gp,3,\nMira,Gate,90,30,0.5,simple\nMira,Gate,90,0,,simple'

describe('an import', () => {
  it.each([PRICES, ROSTER, PROJECTS])('is one step to undo, and adds nothing the second time: %j', (file) => {
    const game = new Game()
    game.character('Mira Vale')
    const tables = () => ['catalog', 'characters', 'projects'].map((table) => game.state[table])
    const before = tables()
    const first = bringIn(game, file)
    expect(first.skipped).toEqual([])
    expect(tables()).not.toEqual(before)
    const second = bringIn(game, file)
    expect([second.commit, arrivals(second)]).toEqual([null, first.lines.map(() => 'same')])
    game.undo()
    expect(tables()).toEqual(before)
  })

  it('tells a new price from a changed one, and borrows the book’s details for another spelling', () => {
    const game = new Game()
    const { lines } = bringIn(game, `${PRICES}\n"Crossbow, heavy",60`)
    expect(arrivals({ lines })).toEqual(['add', 'update', 'add'])
    expect(lines[1].changes).toEqual([{ label: 'Price', from: '15 gp', to: '18 gp' }])
    expect(Object.values(game.state.catalog)[2]).toMatchObject({ kind: 'weapon', details: { category: 'crossbow' } })
  })

  it('updates a character, and keeps what the file does not speak of', () => {
    const game = new Game()
    const id = game.character('odda', { skill: 'Pottery', notes: 'Owes Tam', secret: { note: 'A spy' } })
    expect(arrivals(bringIn(game, ROSTER))).toEqual(['update', 'add'])
    expect(game.state.characters[id]).toMatchObject({ level: 4, notes: 'Owes Tam', secret: { note: 'A spy' } })
    expect(game.state.characters[id].data.d20.skills.map(({ bonus }) => bonus)).toEqual([8, 9, -1])
    expect(game.balance(id)).toBe(1050)
  })

  it('makes no character of a line of dashes or a code fence', () => {
    expect(values(read('```csv\nName,Level\n---,\nOdda,2\n```').characters).map(({ name }) => name)).toEqual(['Odda'])
  })

  it('skips a character who cannot be, and names the cell', () => {
    expect(read('Name,Level,Gold\nA,high,1\nB,500,1\nC,1,-4').skipped.map(({ reason }) => reason)).toEqual(
      [/^Level is “high”/, /^Level: .*0 to 100/, /^Gold: .*negative/].map((each) => expect.stringMatching(each)),
    )
  })
})

describe('projects under way', () => {
  it('are not charged again for what is paid, nor brought back once they have ended', () => {
    const game = new Game()
    const mira = game.character('Mira', { bonus: 40 })
    const file = 'Crafter,Item,Paid,Time worked\nMira,Full plate,500 gp,6 days'
    bringIn(game, file)
    const closed = Object.values(game.state.projects)
    game.days(2)
    expect([game.items[0].name, game.balance(mira)]).toEqual(['Full plate', 2000 * GP])
    expect(bringIn(game, file, { closed }).commit).toBeNull()
  })

  it('count progress as their rules do', () => {
    const game = new Game({ systems: ['weekly', 'srd51'] })
    game.character('Mira', { data: { d20: { skills: [{ name: 'Craft', bonus: 12 }] }, fifth: { tools: ['smith'] } } })
    const rows = ['Mira,Full plate,weekly,40%', 'Mira,Breastplate,weekly,450 sp', 'Mira,Chain mail,srd51,9 days']
    const bad = ['Nobody,Rope,,', 'Mira,Moon,,', 'Mira,Longsword,weekly,12', 'Mira,Longsword,Baking,']
    const { batch, skipped } = bringIn(game, ['Who,Project,Rules,Progress', ...rows, ...bad].join('\n'))
    expect(batch.projects.map(({ progress }) => progress)).toEqual([
      { progressCp: 600 * GP },
      { progressCp: 4500 },
      { done: 9 },
    ])
    expect(skipped.map(({ reason }) => reason)).toEqual(
      [/No character/, /needs a price/, /Give its coin/, /no work called/].map((each) => expect.stringMatching(each)),
    )
  })

  it('are previewed alike while the players watch', () => {
    const game = new Game()
    game.character('Mira')
    const reading = read(PROJECTS, game)
    expect(previewOf(reading, playerView(game.state))).toEqual(previewOf(reading, game.state))
  })
})

describe('files for another GM', () => {
  it('carry a codex’s secrets only when asked to, and keep them secret', () => {
    const [mine, theirs] = [new Game({ systems: ['guild'] }), new Game({ systems: ['guild'] })]
    const record = { name: 'Red Book', owner: mine.character('Mira'), recipes: [{ item: 'Lamp', difficulty: 3 }] }
    const id = mine.add('codices', { type: 'codex.save', record })
    mine.run({ type: 'codex.ward', id, trap: 'Needle', curse: '' })
    mine.run({ type: 'codex.cipher', id, ciphered: true })
    const codex = mine.state.codices[id]
    expect(codexFile(codex)).not.toMatch(/Needle|secret|c1/)
    const file = codexFile(codex, { withSecrets: true })
    bringIn(theirs, file)
    expect(Object.values(theirs.state.codices)).toMatchObject([
      { recipes: codex.recipes, secret: { trap: 'Needle' }, cipher: { readers: [] }, owner: 'outside' },
    ])
    expect(JSON.stringify([playerView(theirs.state), theirs.facts.map(playerFact)])).not.toContain('Needle')
    expect(bringIn(theirs, file).commit).toBeNull()
  })

  it('carry a catalog', () => {
    const [mine, theirs] = [new Game(), new Game()]
    bringIn(mine, PRICES)
    bringIn(theirs, catalogFile(mine.state))
    expect(catalogFile(theirs.state)).toBe(catalogFile(mine.state))
  })

  it('carry house rules, and leave the GM’s own activities in place', () => {
    const [mine, theirs] = [new Game(), new Game()]
    const withActivity = (game, name) =>
      game.run({
        type: 'campaign.setHouseRules',
        system: 'custom',
        rules: { activities: [{ ...EXAMPLES[0], key: undefined, name }] },
      })
    mine.run({ type: 'campaign.setHouseRules', system: 'weekly', rules: { hasteDc: 5 } })
    withActivity(mine, 'Beekeeping')
    withActivity(theirs, 'Smuggling')
    expect(bringIn(theirs, houseRulesFile(mine.state)).skipped).toEqual([])
    const { weekly, custom } = theirs.state.settings.houseRules
    expect([weekly, custom.activities.map(({ name }) => name)]).toEqual([{ hasteDc: 5 }, ['Beekeeping', 'Smuggling']])
    expect(bringIn(theirs, houseRulesFile(mine.state)).commit).toBeNull()
  })
})

describe('CSV', () => {
  const AWKWARD = ['=1+1', '+2', '-3', '@SUM(A1)', 'Ann "the; Anvil", Jr', 'Жанна']

  it('keeps text as text and amounts as numbers', async () => {
    const game = new Game()
    const [first] = AWKWARD.map((name) => game.character(name, { gp: 10 }))
    for (const name of AWKWARD) game.run({ type: 'item.save', record: { name, owner: first, notes: ' =2\n=3' } })
    game.run({ type: 'money.move', from: first, to: ['outside'], cp: 255, note: '=cmd' })
    const ledger = await joined(
      ledgerCsv(
        game.state,
        game.facts.map((fact) => ({ fact })),
      ),
    )
    expect(ledger).toMatch(/^\ufeff"Date"/)
    expect(ledger).toContain(`"'=cmd","'=1+1",-2.55,7.45,`)
    const cells = Papa.parse(await joined(itemsCsv(game.state))).data.flat()
    expect(cells).toEqual(expect.arrayContaining(AWKWARD.slice(4)))
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([])
  })

  it.each(SYSTEMS.map(({ id }) => id))('gives a catalog of %s that reads back the same', async (id) => {
    const game = new Game({ systems: ['complexity', 'weekly'].includes(id) ? ['complexity', 'weekly'] : [id] })
    const own = AWKWARD.map((name) => ({ name, priceCp: 123_456_789, per: 3, kind: 'doubleWeapon', details: {} }))
    game.run({ type: 'catalog.merge', entries: own })
    const { items, skipped } = read(await joined(catalogCsv(game.state)), game)
    expect([skipped, items.flatMap(({ notes }) => notes)]).toEqual([[], []])
    const found = Object.fromEntries(values(items).map((entry) => [entry.name, entry]))
    for (const entry of [...own, ...SYSTEMS.find((system) => system.id === id).catalog()])
      expect(found[entry.name]).toMatchObject(entry)
  })
})
