import { describe, expect, it } from 'vitest'
import { bundleInName } from '@shared/exchange/import/bundles'
import { summariseFile } from '@shared/exchange/import/summary'
import { Game } from '../../support/campaign'
import { openedFile } from '../../support/files'
import { bringIn, read, values } from '../../support/imports'
import { workbookOf } from '../../support/workbook'

const prices = (text, ...more) => values(read(text, ...more).items).map(({ name, priceCp }) => `${name} ${priceCp}`)

describe('the values decide what a table is', () => {
  it.each([
    ['Name,GP,Notes\nBrass horn,6,Bent', ['Brass horn 600']],
    ['Name,Gold\nLongsword,16\nMoon pearl,90', ['Longsword 1600', 'Moon pearl 9000']],
    ['Reagent,Description,Cost\nFenroot,A bitter root,3 sp', ['Fenroot 30']],
    ['Description,Cost\nFenroot,3 sp', ['Fenroot 30']],
    ['Lore,Stock,Cost\nIt grows where the old road sinks into the fen at dusk,Fenroot,3 sp', ['Fenroot 30']],
    ['Item,Ware,Cost\n1,Oar,2\n2,Keel,9', ['Oar 200', 'Keel 900']],
    ['Name,Sane Price,Sell price\nOwl mask,"2,500",9', ['Owl mask 250000']],
    ['Name,Book price,Fair price\nOwl mask,501-5000,900', ['Owl mask 90000']],
    ['Goods,In town,Weight\nOar,2 sp,8', ['Oar 20']],
    ['Item,Cost,Food,Cost\nOar,2,Pie,1 sp\nKeel,9,,', ['Oar 200', 'Keel 900', 'Pie 10']],
    ['Item,gp,,Tool,Price (sp)\nOar,2,,Awl,3', ['Oar 200', 'Awl 30']],
    ['Item,Cost (gp)\nOar,2\n\nDrink,Size,Price (cp)\nCider,Mug,2\nItem,sp\nAwl,2', ['Oar 200', 'Cider 2', 'Awl 20']],
    ['Item,Cost\nOar,2\nGold,Varies\nKeel,9', ['Oar 200', 'Keel 900']],
    ['Item,Cost\nOar,2\n\nItem,Weight\nKeel,900', ['Oar 200']],
    ['Item\tCost\n"Old" oar\t2\n"Half\t3\n"Two\nlines"\t4', ['"Old" oar 200', '"Half 300', 'Two lines 400']],
    [
      '# Wares\n\n| **Item** | Cost |\n|:--|--:|\n| [[shop/oar\\|Oar]] | **2 gp** |\n| _[Keel](a_(b).md)_ | 9 |\n| [[Pie|Eel pie]] | 1 cp |\n| a_b_c | 1 |',
      ['Oar 200', 'Keel 900', 'Eel pie 1', 'a_b_c 100'],
    ],
  ])('%j', (text, expected) => expect(prices(text)).toEqual(expected))

  it('or else the GM is asked', () => {
    const text = 'Name,Gold\nYsolde,40\nBrannoch,12'
    expect(() => read(text)).toThrow('prices or characters?')
    const game = new Game()
    game.character('Ysolde')
    expect(read(text, game).characters).toHaveLength(2)
    expect(() => read('Name,Guild price,Street price,Rarity\nOar,1,2,Rare')).toThrow('“Guild price” or “Street price”?')
  })

  it('reads a roster below a price list', () => {
    const { items, characters } = read('Item,Cost\nOar,2\n\nCharacter,Level\nYsolde,3')
    expect([items.length, values(characters)]).toMatchObject([1, [{ name: 'Ysolde', level: 3 }]])
  })

  it('reads Arcana, and keeps GM notes private', () => {
    const game = new Game({ systems: ['srd52'] })
    const { lines } = bringIn(game, 'Name,Level,Arcana,GM notes\nYsolde,3,yes,A spy\nTam,1,+4,')
    expect(Object.values(game.state.characters)[0]).toMatchObject({
      notes: '',
      secret: { note: 'A spy' },
      data: { fifth: { arcana: true } },
    })
    expect(lines[1].notes).toEqual([expect.stringContaining('Write yes or no')])
  })
})

it.each([
  ['Tacks (pouch of 40)', 40],
  ['Marbles (bag of 1,000)', 1000],
  ['30 darts', 30],
  ['Case of 20 bolts', 20],
  ['5x Candle', 5],
  ['Darts (10-pack)', 10],
  ['Eggs, per dozen', 12],
  ['Pegs (8 pcs)', 8],
  ...[
    '10-foot pole',
    '10 foot poles',
    '50 feet of chains',
    'Rations (10 days)',
    'Rope (coil of 50 ft)',
    '+1 arrows',
    'Bag of holding',
    'Ten Towns maps',
  ].map((name) => [name, undefined]),
])('finds in “%s” a bundle of %s', (name, per) => expect(bundleInName(name)).toBe(per))

describe('one list, however it is saved', () => {
  const ROWS = [
    ['Spring prices'],
    [],
    ['Item', 'Cost', 'Kind'],
    ['Café table', 12.5, 'Gear'],
    ['Darts (20)', '5 sp', 'Ammo'],
  ]
  const textOf = (between) => ROWS.map((row) => row.join(between)).join('\r\n')
  const itemsIn = async (bytes, name = 'list.txt') => (await summariseFile(openedFile(bytes, name))).items

  it('gives the same items', async () => {
    const expected = await itemsIn(textOf(','))
    expect(expected).toMatchObject([
      { name: 'Café table', priceCp: 1250 },
      { priceCp: 50, per: 20 },
    ])
    expect(values(read(textOf('\t')).items)).toMatchObject(expected)
    expect(await itemsIn(Buffer.from(textOf(';'), 'latin1'))).toEqual(expected)
    expect(await itemsIn(Buffer.from(`\ufeff${textOf('\t')}`, 'utf16le'))).toEqual(expected)
    expect(await itemsIn(await workbookOf({ Cover: [['Read me first']], Prices: ROWS }), 'list.xlsx')).toEqual(expected)
  })

  it('takes a coin from a cell’s format, and a formula’s value without its rounding', async () => {
    const rows = [
      ['Item', 'Cost'],
      ['Oar', { value: 1500, format: '#,##0 "sp"' }],
      ['Awl', { value: 0.1 + 0.2, format: '0 "gp"', formula: '0.1+0.2' }],
    ]
    expect((await itemsIn(await workbookOf({ A: rows }))).map(({ priceCp }) => priceCp)).toEqual([15_000, 30])
  })

  it('or a refusal that says how to save it', async () => {
    await expect(itemsIn((await workbookOf({ A: ROWS })).slice(0, 300), 'a.xlsx')).rejects.toThrow('Save it as .xlsx')
    await expect(itemsIn(Uint8Array.of(0xd0, 0xcf, 0x11, 0, 0), 'a.xls')).rejects.toThrow('Save it as .xlsx')
  })
})
