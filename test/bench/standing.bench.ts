import { median, range } from 'es-toolkit'
import { decide } from '@shared/campaign/decide'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { candidatesFor } from '@shared/campaign/trade/shortlists'
import { formatNumber } from '@shared/core/words'
import { lineOf } from '@shared/exchange/campaign-file'
import prepare from '../e2e/harness/prepare'
import { button } from '../e2e/support/gm'
import { Town } from '../guild/town'
import { Game, GP } from '../support/campaign'
import { timesOfAYear } from './a-year'
import { inApp } from './in-app'
import { timed } from './stopwatch'
import { medianMs, under, type Row, type Suite } from './suite'

const RANKS = ['Jm', 'M', 'JJm', 'Jm']
const MOST_MB = 2

/** Crafters on weekly wages, who make what pays best and sell it. */
function setToWork(game, guild: string, crafters: string[]) {
  game.run({ type: 'purse.set', account: guild, cp: 5000 * GP })
  const weekly = { every: { count: 1, unit: 'weeks' }, firstOn: 7 }
  game.run({ type: 'recurring.add', name: 'Wages', kind: 'wages', from: [guild], to: crafters, cp: GP, ...weekly })
  game.run({ type: 'standingOrder.save', kind: 'best', crafters, account: guild, sells: true })
  return game
}

/** Under Guild craft what pays best takes a day, so this guild rolls, makes and sells as often as any can. */
function dailyGuild(size: number) {
  const town = new Town()
  const crafters = range(size).map((n) =>
    town.smith(`Smith ${n + 1}`, { rank: RANKS[n % 4] }, { gp: 0, kind: 'npc', abilities: { int: 12 + (n % 5) } }),
  )
  return setToWork(town, town.guild, crafters)
}

function weeklyGuild(size: number) {
  const game = new Game({ systems: ['weekly'] })
  const guild = game.add('guilds', { type: 'guild.save', record: { name: 'Smiths' } })
  const crafters = range(size).map((n) => game.character(`Smith ${n + 1}`, { bonus: 8 + (n % 5), gp: 0, kind: 'npc' }))
  return setToWork(game, guild, crafters)
}

async function aYear(game, rules: string, smoke: boolean): Promise<Row[]> {
  const year = decide(game.state, { type: 'time.advance', to: { count: 1, unit: 'years' } }, 0)
  const rolls = formatNumber(year.facts.filter(({ rolls }) => rolls).length)
  const megabytes = splitCommit(year).map(lineOf).join('\n').length / 2 ** 20
  const times = await timesOfAYear(game, smoke ? 1 : 5)
  const crafters = Object.keys(game.state.characters).length
  return [
    {
      work: `A year of standing orders for ${crafters} crafters, stored and told: ${rules}, ${rolls} rolls`,
      ours: median(times),
      target: under(200, median(times)),
    },
    { work: 'The same, the first time after launch', ours: times[0] },
    {
      work: 'What that year of standing orders adds to the campaign file',
      ours: megabytes,
      unit: 'MB',
      target: { text: `under ${MOST_MB} MB`, met: megabytes < MOST_MB },
    },
  ]
}

/** Odds are remembered, so this is timed once, on crafters whose bonuses all differ. */
function ranking(crafters: number): Promise<Row> {
  const game = new Game({ systems: ['weekly'] })
  for (const n of range(crafters)) game.character(`Smith ${n + 1}`, { bonus: 5 + n, kind: 'npc' })
  const choices = candidatesFor(game.state, 'best').length
  return inApp(game, async ({ page }) => {
    await button(page, 'Give a standing order').click()
    await page.waitForTimeout(500)
    const {
      times: [ms],
    } = await timed(
      page,
      `stopwatch(
        () => document.querySelector('[role=dialog] [type=submit]').click(),
        () => document.querySelector('[aria-label=Undo]').title.includes('standing order'),
      )`,
    )
    const work = `Rank a catalog’s ${choices} items and aims for ${crafters} crafters’ standing orders, and store the order`
    return { work, ours: ms, target: under(1000, ms) }
  })
}

const suite: Suite = async ({ smoke }) => {
  prepare()
  const crafters = smoke ? 2 : 12

  const town = dailyGuild(crafters)
  const years = (count: number) => decide(town.state, { type: 'time.advance', to: { count, unit: 'years' } }, 0)
  const one = await medianMs(() => years(1), { smoke })
  const ten = await medianMs(() => years(10), { smoke, iterations: 3 })

  return [
    ...(await aYear(weeklyGuild(crafters), 'Weekly progress', smoke)),
    ...(await aYear(town, 'Guild craft', smoke)),
    {
      work: 'Ten years of standing orders, in the engine',
      ours: ten,
      peer: { name: 'one year, × 10', ms: 10 * one },
      target: { text: 'at most 12 × one year', met: ten <= 12 * one },
    },
    await ranking(crafters),
  ]
}
export default suite
