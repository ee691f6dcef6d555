import { describe, expect, test } from 'vitest'
import { readChat } from '@shared/campaign/orders/chat'
import { summariseOrders } from '@shared/exchange/order-summary'
import { GP } from '../support/campaign'
import { tableOf } from './table'

const { game, search, ada, bram, cyra, wren } = await tableOf('5e')
const read = (chat) => readChat(game.state, search, chat)

describe('a pasted chat', () => {
  test.each([
    'Bram: 10 torches',
    'bram stoutfoot - 10 torches',
    '**Bram**: 10 torches',
    '**Bram:** 10 torches',
    '\uFEFF- Sam: 10 torches\r\n',
    '[20:14] Sam: 10 torches',
    '[3/14/27, 8:14:02\u202FPM] Sam: 10 torches',
    '14/03/2027, 20:14 - Sam: 10 torches',
    '2027-03-14 20:14:02 <sam_92> 10 torches',
    'Sam [8:14 PM]: 10 torches',
    'Sam — Today at 8:14 PM\n10 torches (edited)',
    'Sam  8:14 PM\nhi!\n10 torches',
    'Sam (Bram): 10 torches',
    '@Bram: 10 torches',
    'Bram\n10 torches',
    'Bram\t10 torches',
    'Tom: Bram: 10 torches',
    'Stoutfot: 10 torches',
    'Ada:\nBram: 10 torches\nCyra: ',
  ])('gives Bram his order from %j', (chat) => {
    expect(read(chat)).toMatchObject({ rows: [{ crafter: bram, text: '10 torches' }], setAside: [] })
  })

  test('joins a player’s messages, and follows a change of mind', () => {
    const { rows, setAside } = read(
      'Sam: a shield\nPriya: a dagger\nSam: then carouse\nPriya: actually a rapier instead\nTom: Ada will make a net',
    )
    expect(rows).toEqual([
      { crafter: bram, text: 'a shield; then carouse' },
      { crafter: cyra, text: 'actually a rapier instead' },
      { crafter: ada, text: 'will make a net' },
    ])
    expect(setAside).toMatchObject([{ line: 2, reason: 'They changed their mind.', maybe: [cyra] }])
  })

  test('says so when it takes a misspelt name', () => {
    expect(read('Stoutfot: a net').rows[0].remark).toBe('Took “Stoutfot” in the chat for Bram Stoutfoot.')
  })

  test('gives one line to several', () => {
    expect(read('Bram & Wren: carouse').rows.map(({ crafter }) => crafter)).toEqual([bram, wren])
    expect(read('Everyone: work').rows).toHaveLength(4)
  })

  test('drops nothing unsaid, and gives no stranger’s order to the speaker before', () => {
    const { rows, setAside } = read(
      'Orders by Friday\nSam: a shield\nSam: who has the snacks\nZed: a dagger\na net\nGM: noted',
    )
    expect(rows).toEqual([{ crafter: bram, text: 'a shield' }])
    expect(setAside.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '1 It does not say whose it is.',
      '3 It was not understood as an order.',
      '4 Nobody here is called Zed.',
      '5 Nobody here is called Zed.',
      '6 The GM said it.',
    ])
  })

  test('asks which character a player with two means', async () => {
    const { game, search, bram } = await tableOf('5e')
    const pip = game.character('Pip', { player: 'Sam' })
    expect(readChat(game.state, search, 'Sam: a shield')).toMatchObject({
      rows: [],
      setAside: [{ maybe: [bram, pip] }],
    })
  })

  test('refuses a chat past the limit, and reads one just within it', () => {
    expect(() => read('a'.repeat(100_001))).toThrow('100,000 characters at most')
    expect(read(`Sam: ${'a, '.repeat(33_000)}b`).rows).toHaveLength(1)
  })
})

describe('what a paste would queue', () => {
  test('has each order’s whole cost, and what was skipped', async () => {
    const { orders, skipped } = await summariseOrders(
      game.state,
      'Sam: ten healing potions\nTom: a moon on a stick\nPriya: carouse 2 weeks',
    )
    expect(orders).toMatchObject([
      { crafter: 'Bram Stoutfoot', quantity: 10, costCp: 250 * GP },
      { crafter: 'Cyra', quantity: 2, costCp: 20 * GP },
    ])
    expect(skipped).toMatchObject([{ crafter: 'Wren', text: 'a moon on a stick' }])
  })

  test.each([
    ['PF1', '3 longswords', 15 * GP],
    ['PF2', 'steel shield', 2 * GP],
  ])('counts no failure in %s', async (name, text, costCp) => {
    const { game } = await tableOf(name)
    expect((await summariseOrders(game.state, `Cyra: ${text}`)).orders).toMatchObject([{ costCp }])
  })
})
