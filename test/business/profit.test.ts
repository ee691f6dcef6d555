import { readdirSync, readFileSync } from 'node:fs'
import { omit, range, sumBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { thinned } from '@shared/campaign/accounts/balances'
import { openLoans } from '@shared/campaign/business/debts'
import { profitsOf } from '@shared/campaign/business/profit'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { today } from '@shared/campaign/records/state'
import { SYSTEMS } from '@shared/rules/systems'
import { Town } from '../guild/town'
import { Game, GP } from '../support/campaign'
import { readText } from '../support/files'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { forkOf } from '../support/random-play'
import { correctAmount, archiveOf, bookOf, entriesIn, entriesOf, profitTables } from './history'

test('training is counted beside the profit of crafting, and not against it', () => {
  const town = new Town()
  const master = town.smith('Aldric', { rank: 'CM', points: 20 })
  const edda = town.smith('Edda', { rank: 'apprentice' })
  town.rig(town.job(edda, 'craft', { item: 'Sword', priceCp: 10 * GP, kind: 'weapon' }), 5)
  town.job(edda, 'train', { trainer: master }, { stopOnFailure: true })
  town.days(30)
  town.run({ type: 'item.sellAll', ids: [town.items[0].id] })
  const { crafters } = profitTables(town)
  expect(crafters).toMatchObject([{ id: edda, spentCp: 5 * GP, profitCp: 5 * GP, learningCp: 100 * GP }])
})

test('all the work that any rule system calls training, research or learning is counted so', () => {
  const activities = SYSTEMS.flatMap((system) => system.activities)
  const missed = activities.filter(({ teaches, name }) => /\b(?:train|research|learn|study)/i.test(name) && !teaches)
  expect(missed.map(({ id }) => id)).toEqual([])
})

test('a long chart is thinned, and keeps its ends and its peaks', () => {
  const balances = range(36_500).map((day) => ({ day, cp: day === 777 ? 1e6 : day % 50 }))
  const points = thinned(balances, 2000)
  expect(points.length).toBeLessThanOrEqual(2002)
  expect(points).toEqual(expect.arrayContaining([balances[0], balances[777], balances.at(-1)]))
})

function company(guildGp = 1000) {
  const game = new Game()
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Company' }, openingCp: guildGp * GP })
  const [brannoc, wren] = ['Brannoc', 'Wren'].map((name) => game.character(name))
  const [forge, mill] = ['Forge', 'Mill'].map((name) =>
    game.add('workshops', { type: 'workshop.save', record: { name } }),
  )
  const terms = { name: 'Wages', kind: 'wages', cp: 7 * GP, every: { count: 1, unit: 'weeks' }, firstOn: 7 }
  const charge = (more) => {
    const whole = { ...terms, from: guild, to: brannoc, ...more }
    const id = game.add('recurring', { type: 'recurring.add', ...whole, from: [whole.from], to: [whole.to] })
    return (changes) => game.run({ type: 'recurring.edit', id, ...whole, ...changes })
  }
  const column = (table, name, ...span) =>
    Object.fromEntries(profitTables(game, ...span)[table].map((row) => [row.id, row[name] / GP]))
  const settle = (type, gp) => game.run({ type, id: Object.keys(game.state.loans)[0], cp: gp * GP })
  return { game, guild, brannoc, wren, forge, mill, charge, column, settle }
}

describe('the past stands', () => {
  test('when wages go to someone else', () => {
    const { game, brannoc, wren, charge, column } = company()
    const edit = charge({})
    game.days(26 * 7)
    edit({ to: wren })
    expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 182 })
    game.days(14)
    expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 182, [wren]: 14 })
    expect(column('crafters', 'overheadCp', 26 * 7 + 1)).toEqual({ [wren]: 14 })
  })

  test('when a rent moves to another workshop', () => {
    const { game, forge, mill, charge, column } = company()
    const edit = charge({ kind: 'rent', to: 'outside', workshop: forge })
    game.days(21)
    edit({ workshop: mill })
    game.days(7)
    expect(column('workshops', 'overheadCp')).toEqual({ [forge]: 21, [mill]: 7 })
  })

  test('when a project goes to another crafter', () => {
    const { game, brannoc, wren, column } = company()
    const id = game.queue(brannoc)
    game.rig(id, 15)
    game.days(1)
    game.run({ type: 'project.edit', id, ...game.plan(wren, undefined, { payers: [{ account: brannoc, share: 1 }] }) })
    game.days(14)
    game.run({ type: 'item.sellAll', ids: [game.items[0].id] })
    expect(column('crafters', 'profitCp')).toEqual({ [brannoc]: -500, [wren]: 1500 })
  })
})

test('forgiven wages no longer count against profit, from the day that they are forgiven', () => {
  const { game, guild, brannoc, forge, mill, charge, column, settle } = company(4)
  const edit = charge({ workshop: forge })
  game.days(14)
  edit({ workshop: mill })
  game.days(8)
  game.run({ type: 'purse.set', account: guild, cp: 5 * GP })
  settle('loan.repay', 5)
  expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 21 })
  settle('loan.forgive', 12)
  expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 9 })
  expect(column('workshops', 'overheadCp')).toEqual({ [forge]: 9, [mill]: 0 })
  expect(column('crafters', 'overheadCp', 0, 21)).toEqual({ [brannoc]: 21 })
})

test('a commission that is partly forgiven brings in what was paid', () => {
  const { game, guild, brannoc, column, settle } = company(30)
  const id = game.add('commissions', {
    type: 'commission.save',
    name: 'Advice',
    customer: guild,
    seller: brannoc,
    priceCp: 100 * GP,
  })
  game.run({ type: 'commission.deliver', id, goods: [], priceCp: 100 * GP })
  settle('loan.forgive', 70)
  expect(column('crafters', 'takenCp')).toEqual({ [brannoc]: 30 })
})

test('forgiving the debt of a corrected wage leaves what was paid, even if it is corrected again', () => {
  const { game, brannoc, charge, column, settle } = company(10)
  charge({})
  game.days(7)
  const { key } = entriesOf(game).find(({ fact }) => fact.kind === 'charge')
  correctAmount(game, key, 30 * GP)
  settle('loan.forgive', 20)
  expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 10 })
  correctAmount(game, key, 25 * GP)
  expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 10 })
  correctAmount(game, key, 4 * GP)
  expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 4 })
  correctAmount(game, key, 30 * GP)
  expect([column('crafters', 'overheadCp'), openLoans(game.state)]).toEqual([{ [brannoc]: 10 }, []])
})

test('a corrected payment counts for whom it was paid, however often it is corrected', () => {
  const { game, brannoc, wren, charge, column } = company()
  const edit = charge({})
  game.days(7)
  edit({ to: wren })
  const { key } = entriesOf(game).find(({ fact }) => fact.kind === 'charge')
  correctAmount(game, key, 20 * GP)
  correctAmount(game, key, 10 * GP)
  expect(column('crafters', 'overheadCp')).toEqual({ [brannoc]: 10 })
})

/** Holds the tables against the projects' own totals, which are kept apart from the ledger's facts. */
function expectAgreement(state, parts, { totalsHoldWaived = false } = {}) {
  const entries = entriesIn(parts)
  const facts = entries.map(({ fact }) => fact)
  const { crafters } = profitsOf(state, bookOf(entries))
  const total = (column) => sumBy(crafters, (row) => row[column])
  const projects = [...Object.values(state.projects), ...archiveOf({ commits: parts }, 'closedProjects')]
  const without = (...kinds) =>
    profitsOf(state, bookOf(entries.filter(({ fact }) => !kinds.includes(fact.kind)))).crafters
  const waivedCp = sumBy(facts, ({ waived, cp }) => (waived && totalsHoldWaived ? cp : 0))
  expect(sumBy(without('loanForgiven'), ({ spentCp, learningCp }) => spentCp + learningCp)).toBe(
    sumBy(projects, ({ spentCp }) => spentCp) - waivedCp,
  )

  const ofWork = without('commissionDelivered', 'commissionCancelled', 'loanForgiven')
  const sold = archiveOf({ commits: parts }, 'formerItems').filter(({ project, fate }) => project && fate === 'Sold')
  expect(sumBy(ofWork, ({ takenCp }) => takenCp)).toBe(
    sumBy(projects, ({ earnedCp }) => earnedCp) + sumBy(sold, ({ soldCp }) => soldCp ?? 0),
  )

  for (const { id, overheadCp } of without('loanForgiven', 'paymentCorrected')) {
    const wages = facts.filter(({ chargeKind, to }) => chargeKind === 'wages' && to === id)
    expect(overheadCp).toBe(
      sumBy(wages, ({ moves, unpaid }) => sumBy(moves, ({ amount }) => amount) + (unpaid?.cp ?? 0)),
    )
  }
  return total('spentCp')
}

describe('in random campaigns', () => {
  const forEveryCampaign = randomCampaigns({ runs: 12, steps: 150, values: ORDINARY })

  test('the tables equal the ledger’s sums', async () => {
    const spentCp = await forEveryCampaign(({ game }) => expectAgreement(game.state, game.commits.flatMap(splitCommit)))
    expect(spentCp).toBeGreaterThan(0)
  })

  test('no edit changes the tables, and nothing but undo changes a past period', async () => {
    const sums = (game, state, lastDay) => {
      const { crafters, workshops } = profitTables(forkOf(game, state), 0, lastDay)
      const active = [...crafters, ...workshops].filter((row) => row.projects || row.takenCp || row.overheadCp)
      return Object.fromEntries(active.map((row) => [row.id, omit(row, ['heldCp'])]))
    }
    const edits = await forEveryCampaign(({ game, turns }) =>
      sumBy(turns, ({ commit, before, after }) => {
        if (commit.undoes || commit.redoes) return 0
        const isEdit = commit.facts.every(({ kind }) => ['edit', 'itemSaved', 'projectChanged'].includes(kind))
        const lastDay = isEdit ? Infinity : today(before) - 1
        expect(sums(game, after, lastDay)).toEqual(sums(game, before, lastDay))
        return Number(isEdit)
      }),
    )
    expect(edits).toBeGreaterThan(100)
  })
})

describe('a version 1 campaign', () => {
  const folder = new URL('../fixtures/version-1/', import.meta.url)
  const names = readdirSync(new URL('campaigns', folder)).map((name) => `campaigns/${name}`)

  test.each(['campaign.guildwright', 'outside-payers.guildwright', ...names])(
    '%s has tables that agree with its projects and sales',
    async (name) => {
      const { state, parts } = await readText(readFileSync(new URL(name, folder), 'utf8'))
      expectAgreement(state, parts, { totalsHoldWaived: true })
    },
  )
})
