import { describe, expect, it } from 'vitest'
import { STANDARD_COINS } from '@shared/core/money'
import { bundleInName } from '@shared/exchange/import/bundles'
import { readPrice } from '@shared/exchange/import/prices'
import { summariseFile } from '@shared/exchange/import/summary'
import { layoutOf, withColumn } from '@shared/exchange/import/tables/layout'
import { parseTable } from '@shared/exchange/import/tables/parse-text'
import { Game } from '../../support/campaign'
import { openedFile } from '../../support/files'
import { read, values } from '../../support/imports'

const prices = (text, ...more) =>
  values(read(text, ...more).items).map(({ name, priceCp, per }) => [name, priceCp, per])

describe('a price', () => {
  it.each([
    ['2,400 gp', 240_000],
    ['3 gp 2 sp', 320],
    ['15', 1500],
    ['0.07', 7],
    ['12,5', 1250],
    ['1.250,50 gp', 125_050],
    ['gp 4', 400],
    ['１．５', 150],
    ['5 cp each', 5],
    ['60 gp (+6 gp per Bulk)', 6000],
    ['2 sp (per 5 miles)', 20],
    ['2 sp (price for 12)', 20, 12],
    ['1 gp/20', 100, 20],
    ['3 sp per dozen', 30, 12],
    ['4 cp (50)', 4, 50],
  ])('reads %s', (text, priceCp, per = undefined) => {
    const price = readPrice(text, STANDARD_COINS)
    expect([price.priceCp, price.per]).toEqual([priceCp, per])
  })

  it.each([
    '',
    '—',
    'ask',
    '(see text)',
    '5-10 gp',
    '1/2 gp',
    '5/10',
    '5 gp/10 gp',
    '1.500 gp',
    '-3',
    '+50 gp',
    '1e3',
    '$4',
    '0.001',
  ])('never guesses at “%s”', (text) => expect(() => readPrice(text, STANDARD_COINS)).toThrow())

  it('finds a bundle in a name, but not a grade', () => {
    const names = [
      'Quarrels (30)',
      'Candle x12',
      'Nails, box of 50',
      'Wand (3)',
      'Bracers (2)',
      'Box 7',
      'Gauntlets 10',
    ]
    expect(names.map(bundleInName)).toEqual([30, 12, 50, undefined, undefined, undefined, undefined])
  })
})

describe('a price list', () => {
  it.each([',', ';', '\t', '|'])('is found below a title, with %j between its cells', (between) => {
    const text = ['Mill prices, spring', '', 'Cost (sp)#Item Name', '3#Rope', '2 gp#Łuk', ''].join('\r\n')
    expect(prices(text.replaceAll('#', between))).toEqual([
      ['Rope', 30, 1],
      ['Łuk', 200, 1],
    ])
  })

  it('adds up columns of coins, and takes a column that names the coin', () => {
    expect(prices('Item,gp,sp,cp\nRope,1,,5')).toEqual([['Rope', 105, 1]])
    expect(prices('Item,Cost,Currency,Bundle\nPegs,3,cp,8')).toEqual([['Pegs', 3, 8]])
  })

  it('needs no header', () => {
    expect(prices('Rope\t10\t1 gp\nPole\t7\t5 cp')).toEqual([
      ['Rope', 100, 1],
      ['Pole', 5, 1],
    ])
  })

  it('gives each skipped row its number and its reason', () => {
    const { items, skipped } = read(
      'Name,Price\nRope,1\nrope,2\n,3\nPole,\nOar,lots\nCart,1,500 gp\nName,Price\nTotal,9',
    )
    expect(items).toHaveLength(1)
    expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual(
      [/^3 Row 2/, /^4 .*no name/, /^5 .*no price/, /^6 “lots”/, /^7 .*more cells/, /^8 .*header/, /^9 .*total/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    )
  })

  it('follows the GM’s correction of a column', () => {
    const game = new Game()
    const text = 'Name,Price,In the city\nRope,1,4'
    const rows = parseTable(text, game.state)
    const layout = withColumn(rows, layoutOf(rows, game.state), 2, 'price', game.state)
    expect(prices(text, game, { layout })).toEqual([['Rope', 400, 1]])
  })

  it('fills in the fields of the campaign’s rule systems', () => {
    const [gate] = values(read('Name,Price,Complexity,Craft DC\nGate,9,Very complex,22').items)
    expect(gate.details).toEqual({ complexity: 'veryComplex', category: 'gm', dc: 22 })
  })
})

it.each([
  ['Name,Level,Price', 'prices'],
  ['Name,Type,Preis', 'prices'],
  ['Name,GP,Notes', 'prices'],
  ['Character,Gold', 'roster'],
  ['Name,Level,Gold', 'roster'],
  ['Name,Class,Gold', 'roster'],
  ['Name,Level,Cost of living,Player,Purse', 'roster'],
  ['Character,Item,Price,Paid', 'projects'],
])('takes the headers %s for %s', (headers, kind) => {
  expect(layoutOf([headers.split(',')], new Game().state).kind).toBe(kind)
})

describe('a file is refused, with the cause', () => {
  const summary = (text, more = {}) => summariseFile({ ...openedFile(text, 'list.csv'), ...more })

  it.each([
    ['', /empty/],
    ['Item,Weight\nRope,10', /“Price”/],
    ['Name,Price\n"Rope,1\nPole,2', /Row 2 opens a quotation/],
    ['Name,Price\nRope,', /nothing to import.*no price/],
    ['{"name": "Rope", ', /not valid JSON/],
    ['{"hello": 1}', /holds no items.*5etools.*Calendaria/],
    ['{"format": "guildwright-codex", "version": 3}', /newer Guildwright/],
  ])('%j', (text, cause) => expect(summary(text)).rejects.toThrow(cause))

  it('past a limit', async () => {
    await expect(summary('x', { size: 21 * 2 ** 20 })).rejects.toThrow('20 MB')
    await expect(summary(`Name,Price\n${'a,1\n'.repeat(100_001)}`)).rejects.toThrow('100,000 rows')
    await expect(summary('1,'.repeat(5_000_000))).rejects.toThrow('Line 1 has more than 100,000 characters')
    await expect(summary(`${','.repeat(9000)}x\n`.repeat(500))).rejects.toThrow('4,000,000 cells')
  })
})
