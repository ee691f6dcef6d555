import { mapValues, pickBy, sumBy } from 'es-toolkit'
import { expect, test } from 'vitest'
import { openLoans, owedOn } from '@shared/campaign/business/debts'
import { currentJob, editableFiguresOf } from '@shared/campaign/corrections/figures'
import { bonusOf } from '@shared/campaign/corrections/fixes'
import { diceOf, replay } from '@shared/campaign/corrections/replay'
import { addedId } from '@shared/campaign/ledger/transaction'
import { spendable } from '@shared/campaign/accounts/checks'
import { policyTermsSchema } from '@shared/campaign/records/trade'
import { planOf } from '@shared/campaign/records/project'
import { costOf } from '@shared/rules/model/effects'
import { systemOfActivity } from '@shared/rules/registry'
import { begunProjects } from '../campaign/generators/corrections'
import { GP } from '../support/campaign'
import { ORDINARY, randomCampaigns } from '../support/random-campaigns'
import { forkOf, letTheAppRoll, tryTo } from '../support/random-play'
import { historyOf, profitTables } from './history'

const forEveryCampaign = randomCampaigns({ runs: 16, steps: 150, values: ORDINARY })
const reason = 'A test'
const FACTORS = [0, 0.3, 2, 5000]

/** Every purse, stock and debt that is not empty. */
function booksOf({ state }) {
  const balances = mapValues(state.balances, (assets) => pickBy(assets, Boolean))
  const debts = Object.values(state.loans).map((loan) => [loan.id, owedOn(loan)])
  return {
    balances: pickBy(balances, (assets) => Object.keys(assets).length > 0),
    debts: debts.filter(([, cp]) => cp > 0),
  }
}

/** The campaign after each project's costs have been ruled past its payers' purses, who then come into money. Some of each debt is repaid, and some forgiven. */
function inDebt(game, random) {
  const fork = forkOf(game)
  for (const project of Object.values(fork.state.projects)) {
    const { job } = currentJob(fork.state, project)
    for (const { key } of (job ? editableFiguresOf(project, job) : []).filter(({ unit }) => unit === 'money'))
      tryTo(fork, { type: 'project.overrule', id: project.id, key, value: 1e7 * GP, reason })
  }
  for (const { id, borrower } of openLoans(fork.state)) {
    tryTo(fork, { type: 'purse.set', account: borrower, cp: random.int(1, 5e6) * GP })
    for (const type of ['loan.repay', 'loan.forgive'])
      tryTo(fork, { type, id, cp: random.int(0, Math.floor(owedOn(fork.state.loans[id]) / 2)) })
  }
  return fork
}

const hasDebts = ({ secret }) => Boolean(secret?.coinSteps)

test('overruling a figure and changing it back leaves every purse and debt as it was', async () => {
  const seen = { plain: 0, inDebt: 0 }
  function thereAndBack(game, project, random) {
    const { id, overruled, spentCp, attempt } = project
    const { job } = currentJob(game.state, project)
    const trials = (job ? editableFiguresOf(project, job) : []).flatMap(({ key, value, unit }) =>
      (unit === 'money' ? FACTORS : [random.pick(FACTORS)]).map((factor) => ({ key, value, factor })),
    )
    for (const { key, value, factor } of trials) {
      const fork = forkOf(game)
      const overrule = (value) => tryTo(fork, { type: 'project.overrule', id, key, value, reason })
      const ruling = overrule(Math.round(value * factor) + 1)
      if (!ruling || !overrule(key in overruled ? value : null)) continue
      expect(booksOf(fork)).toEqual(booksOf(game))
      const after = fork.state.projects[id]
      expect([after.spentCp, after.attempt?.worked]).toEqual([spentCp, attempt?.worked])
      if (!ruling.facts[0].spentCp) continue
      expect(profitTables(fork)).toEqual(profitTables(game))
      seen[hasDebts(project) ? 'inDebt' : 'plain']++
    }
  }

  await forEveryCampaign(({ game: played, random }) => {
    letTheAppRoll(played)
    played.days(1)
    for (const game of [played, inDebt(played, random)])
      for (const project of Object.values(game.state.projects))
        if (game === played || hasDebts(project)) thereAndBack(game, project, random)
  })
  expect(Math.min(seen.plain, seen.inDebt)).toBeGreaterThan(8)
})

/** What each account has once its debts are counted, with materials at their worth. */
function worthOf({ state }) {
  const worth = mapValues(state.balances, ({ coin = 0, materials = 0 }) => coin + materials)
  for (const loan of Object.values(state.loans)) {
    const unpaidCp = owedOn(loan)
    worth[loan.borrower] = (worth[loan.borrower] ?? 0) - unpaidCp
    worth[loan.lender] = (worth[loan.lender] ?? 0) + unpaidCp
  }
  return pickBy(worth, Boolean)
}

/** The campaign a month later: as it is, with payers who have nothing, and with payers who are overdrawn. */
function* withEveryPurse(game, random) {
  const accounts = Object.keys(game.state.characters)
  const [penniless, overdrawn] = [forkOf(game), forkOf(game)]
  game.days(30)
  yield game
  penniless.days(1)
  for (const account of accounts) {
    tryTo(penniless, { type: 'character.save', id: account, record: { keptByPlayer: false, creditCp: 0 } })
    tryTo(penniless, { type: 'purse.set', account, cp: 0 })
    tryTo(penniless, { type: 'stock.set', account, amount: 0 })
    tryTo(overdrawn, { type: 'character.save', id: account, record: { keptByPlayer: true } })
    tryTo(overdrawn, { type: 'purse.set', account, cp: 0 })
  }
  // A failure ruins materials that they cannot replace, which holds the job.
  for (const { id, attempt } of Object.values(penniless.state.projects))
    if (attempt) penniless.rig(id, random.int(1, 2))
  for (const each of [penniless, overdrawn]) each.days(30)
  for (const id of accounts) tryTo(overdrawn, { type: 'character.save', id, record: { keptByPlayer: false } })
  yield* [penniless, overdrawn]
}

function correctionsOf(game, project, random) {
  const attempt = random.int(0, Math.max(0, project.attempts - 1))
  const [roll] = diceOf(project, historyOf(game, project.id).dice, attempt)
  const bonus = bonusOf(project)
  const price = project.order.priceCp
  return [
    roll && [{ of: 'roll', attempt, place: 0, oneOff: roll.oneOff }, random.int(1, roll.sides), roll.die],
    bonus !== null && [{ of: 'bonus' }, bonus + random.int(-6, 6), bonus],
    price && [{ of: 'price', key: 'priceCp' }, price * random.int(2, 40), price],
  ].filter(Boolean)
}

test('correcting a project and correcting it back leaves every purse and debt as it was, whatever is waived', async () => {
  const seen = { plain: 0, held: 0, corrected: 0, overdrawn: 0 }
  /** Gives the campaign after both corrections, or null if they cannot both be made. */
  function thereAndBack(game, project, [fix, wrong, right], waived) {
    const { id, held, payers } = project
    const fork = forkOf(game)
    const correct = (value, waived) =>
      tryTo(fork, { type: 'project.correct', id, fix: { ...fix, value }, waived, reason })
    if (!correct(wrong, waived)) return null
    // Once a correction ends a project, its current attempt or its cancelling is gone for good.
    const [was, now] = [game, fork].map((each) => historyOf(each, id).closed)
    if (now && now.finish.result !== was?.finish.result && !isFinished(was)) return null
    if (!correct(right, [])) return null

    const accounts = [project.recipient, ...payers.map(({ account }) => account)]
    const isOverdrawn = accounts.some((account) => spendable(game.state, account) < 0)
    if (held && !fork.state.projects[id]?.held) {
      // The charge that held it has fallen due: it is paid, or owed.
      const paid = (each) => sumBy(payers, ({ account }) => (account === 'outside' ? 0 : (worthOf(each)[account] ?? 0)))
      const { spentCp } = fork.state.projects[id] ?? historyOf(fork, id).closed
      expect(spentCp - project.spentCp).toBe(costOf(held.effects))
      if (payers.every(({ account }) => account !== 'outside'))
        expect(paid(game) - paid(fork)).toBe(costOf(held.effects))
    }
    // A purse below zero can pay nothing back.
    else if (isOverdrawn) expect(worthOf(fork)).toEqual(worthOf(game))
    else expect(booksOf(fork)).toEqual(booksOf(game))
    const wasCorrected = game.facts.some((fact) => fact.project === id && fact.kind === 'projectCorrected')
    seen[held ? 'held' : isOverdrawn ? 'overdrawn' : wasCorrected ? 'corrected' : 'plain']++
    return fork
  }

  await forEveryCampaign(({ game: played, random }) => {
    letTheAppRoll(played)
    for (const game of withEveryPurse(played, random))
      for (const project of begunProjects(game)) {
        const { id, held } = project
        if (game !== played && !held && !random.chance(0.15)) continue
        for (const correction of correctionsOf(game, project, random)) {
          const [fix, wrong, right] = correction
          const start = forkOf(game)
          // What an earlier correction waived is settled by the next, so that is done first.
          const isWaived = ({ project, workings }) =>
            project === id && /left as they were/.test(JSON.stringify(workings))
          if (game.facts.some(isWaived))
            for (const value of [wrong, right])
              tryTo(start, { type: 'project.correct', id, fix: { ...fix, value }, reason })
          const waived = () => ['money', 'time', 'items'].filter(() => random.chance(0.25))
          const projectIn = (each) => each.state.projects[id] ?? historyOf(each, id).closed
          const again = thereAndBack(start, projectIn(start), correction, waived())
          if (again && random.chance(0.1)) thereAndBack(again, projectIn(again), correction, waived())
        }
      }
  })
  expect(seen.plain).toBeGreaterThan(60)
  expect(Math.min(seen.held, seen.corrected, seen.overdrawn)).toBeGreaterThan(5)
})

const isFinished = (closed) => closed && closed.finish.result !== 'cancelled'

/** Leaves the campaign with no work, policies or charges, and with coin enough for any job. */
function clearTheDecks(game, random) {
  letTheAppRoll(game)
  game.days(1)
  for (const id of Object.keys(game.state.standingOrders)) game.run({ type: 'standingOrder.remove', id })
  for (const { account } of Object.values(game.state.policies))
    tryTo(game, { type: 'policy.set', account, ...policyTermsSchema.parse({}) })
  for (const id of Object.keys(game.state.projects)) game.run({ type: 'project.cancel', id })
  for (const id of Object.keys(game.state.facilities))
    game.run({ type: 'record.archive', collection: 'facilities', id, archived: true })
  const { characters, guilds } = game.state
  for (const guild of Object.keys(guilds)) {
    tryTo(game, { type: 'guild.setPay', guild, period: 'months', rates: [] })
    tryTo(game, { type: 'guild.setTraining', guild, trains: false })
  }
  for (const { id, stopped } of Object.values(game.state.recurring))
    if (!stopped) tryTo(game, { type: 'recurring.stop', id, stopped: true })
  for (const account of Object.keys({ ...characters, ...guilds }))
    tryTo(game, { type: 'purse.set', account, cp: 1e6 * GP + random.int(0, 9) })
}

function outcomeOf(game, id) {
  const { spentCp, earnedCp, workedSeconds, finish } = historyOf(game, id).closed
  const made = game.items.filter(({ project }) => project === id)
  return {
    ...{ ...booksOf(game), spentCp, earnedCp, workedSeconds, result: finish.result },
    xp: mapValues(game.state.characters, ({ xp }) => xp),
    made: ['quantity', 'valueCp', 'costCp'].map((key) => sumBy(made, (item) => item[key])),
  }
}

test('a correction leaves the books as playing the right roll would have', async () => {
  const systems = new Set()
  const compared = await forEveryCampaign(({ game, random }) => {
    const plans = [...begunProjects(game), ...Object.values(game.state.projects)].map(planOf)
    clearTheDecks(game, random)
    let compared = 0
    for (const plan of plans) {
      const wrong = forkOf(game)
      const id = addedId(
        tryTo(wrong, { type: 'project.queue', ...plan, stopOnFailure: false, capCp: null }),
        'projects',
      )
      if (!id) continue
      const right = forkOf(wrong)
      const finishes = (each) => {
        if (each.state.projects[id]) tryTo(each, { type: 'time.advance', to: { count: 300, unit: 'days' } })
        return !each.state.projects[id]
      }
      wrong.days(random.pick([3, 10, 40]))
      const { dice } = historyOf(wrong, id)
      const attempt = random.pick(dice.flatMap((rolls, index) => (rolls.length > 0 ? index : [])))
      if (attempt === undefined) continue
      const place = random.int(0, dice[attempt].length - 1)
      const { sides, die } = dice[attempt][place]
      const value = die > sides / 2 ? random.int(1, Math.ceil(sides / 4)) : sides - random.int(0, Math.floor(sides / 4))
      const fix = { of: 'roll', attempt, place, value }
      const correction = tryTo(wrong, { type: 'project.correct', id, fix, reason })
      // What cannot be taken back, such as a rank, is flagged and stands.
      if (!correction || /Flagged(?!.*damage)/.test(JSON.stringify(correction.facts[0].workings))) continue

      // Later dice keep their faces too, wherever the corrected course uses them.
      const project = wrong.state.projects[id] ?? historyOf(wrong, id).closed
      const typed = replay(wrong.state, project, dice).attempts.map(({ rolls }) => rolls)
      expect(typed[attempt][place].die).toBe(value)
      right.rig(id, ...typed.flat().map(({ label, sides, die }) => ({ label, sides, die })))
      if (!finishes(wrong) || !finishes(right)) continue
      expect(outcomeOf(wrong, id)).toEqual(outcomeOf(right, id))
      systems.add(systemOfActivity(plan.activity).id)
      compared++
    }
    return compared
  })
  expect(compared).toBeGreaterThan(30)
  expect(systems.size).toBeGreaterThan(5)
})
