import { decide } from '@shared/campaign/decide'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { catalogChoices, rankChoices } from '@shared/campaign/trade/prospects'
import { lineOf } from '@shared/exchange/campaign-file'
import { Town } from '../guild/town'
import { Game, GP } from '../support/campaign'
import { inApp } from './in-app'
import { medianMs, under, type Suite } from './suite'

const RANKS = ['Jm', 'M', 'JJm', 'Jm']
const MOST_MB = 2

/** Guild crafters on weekly wages, who make what pays best and sell it. */
function workingGuild(crafters: number) {
  const town = new Town()
  town.run({ type: 'purse.set', account: town.guild, cp: 5000 * GP })
  const people = Array.from({ length: crafters }, (_, n) =>
    town.smith(`Smith ${n + 1}`, { rank: RANKS[n % 4] }, { gp: 0, kind: 'npc', abilities: { int: 12 + (n % 5) } }),
  )
  const weekly = { every: { count: 1, unit: 'weeks' }, firstOn: 7 }
  town.run({ type: 'recurring.add', name: 'Wages', kind: 'wages', from: [town.guild], to: people, cp: GP, ...weekly })
  town.run({ type: 'standingOrder.save', kind: 'best', crafters: people, account: town.guild, sells: true })
  return town
}

const suite: Suite = async ({ smoke }) => {
  const crafters = smoke ? 2 : 12

  // Odds are remembered, so each ranking is timed once, on crafters whose bonuses all differ.
  const game = new Game({ systems: ['weekly'] })
  const smiths = Array.from({ length: crafters }, (_, n) => game.character(`Smith ${n + 1}`, { bonus: 5 + n }))
  const began = performance.now()
  const catalog = catalogChoices(game.state)
  for (const crafter of smiths) rankChoices(game.state, { crafter, account: crafter, workshop: null }, catalog)
  const ranking = performance.now() - began

  const town = workingGuild(crafters)
  const years = (count: number) => decide(town.state, { type: 'time.advance', to: { count, unit: 'years' } }, 0)
  const one = await medianMs(() => years(1), { smoke })
  const ten = await medianMs(() => years(10), { smoke, iterations: 3 })
  const megabytes = splitCommit(years(1)).map(lineOf).join('\n').length / 2 ** 20

  const told = await inApp(town, async ({ page }) => {
    await page.getByRole('button', { name: 'Advance time' }).click()
    await page.getByLabel('Unit').click()
    await page.getByRole('option', { name: 'years' }).click()
    await page.getByRole('listbox').waitFor({ state: 'detached' })
    const ms = await page.evaluate(async () => {
      const from = performance.now()
      document.querySelector('[role=dialog] button[type=submit]').click()
      while (!document.body.textContent.includes('What happened')) await new Promise(requestAnimationFrame)
      return performance.now() - from
    })
    return [
      { work: `A year of standing orders for ${crafters} crafters, stored and told`, ours: ms, target: under(200, ms) },
    ]
  })

  return [
    ...told,
    {
      work: 'Ten years of standing orders, in the engine',
      ours: ten,
      peer: { name: 'one year, × 10', ms: 10 * one },
      target: { text: 'at most 12 × one year', met: ten <= 12 * one },
    },
    {
      work: `Rank ${catalog.length} items for ${crafters} crafters’ standing orders`,
      ours: ranking,
      target: under(1000, ranking),
    },
    {
      work: 'What that year of standing orders adds to the campaign file',
      ours: megabytes,
      unit: 'MB',
      target: { text: `under ${MOST_MB} MB`, met: megabytes < MOST_MB },
    },
  ]
}
export default suite
