import { appendFileSync, writeFileSync } from 'node:fs'
import { splitCommit } from '@shared/campaign/ledger/parts'
import { lineOf, writeCampaignFile } from '@shared/exchange/campaign-file'
import { Game } from '../support/campaign'

const CRAFTERS = 50
const WORK = [
  ['weekly.craft', { item: 'Half-plate', priceCp: 60_000, kind: 'armour', category: 'armour', points: 8 }],
  ['complexity.craft', { item: 'Longsword', priceCp: 1500, kind: 'weapon', quantity: 20 }],
  ['weekly.assist', { days: 90 }],
]

function transactionOf({ kind, moves = [] }) {
  const coin = moves.filter(({ asset }) => !asset)
  const postings = coin.map(({ from, to, amount }) => `  ${to}  ${amount}\n  ${from}  -${amount}\n`)
  return `2000/01/01 ${kind}\n${postings.join('') || '  outside  0\n'}\n`
}

/**
 * Plays a guild week by week, selling what it makes, until its ledger has so many facts. It writes the campaign file,
 * and a journal for `ledger` with one transaction for each fact.
 */
export async function writeLongCampaign(facts: number, file: string, journal?: string) {
  const game = new Game()
  const people = Array.from({ length: CRAFTERS }, (_, at) =>
    game.character(`Crafter ${at + 1}`, { gp: 50_000, bonus: 8 + (at % 5) }),
  )
  const lines: string[][] = []
  let written = 0
  for (let turn = 0; written < facts; game.days(7)) {
    const busy = new Set(Object.values(game.state.projects).map(({ crafter }) => crafter))
    for (const { id, quantity, valueCp, owner } of game.items) {
      if (!busy.has(owner)) game.run({ type: 'item.sell', id, quantity, priceCp: valueCp })
    }
    for (const crafter of people.filter((id) => !busy.has(id))) {
      const [activity, order] = WORK[turn++ % WORK.length]
      game.queue(crafter, order, { activity })
    }
    drain()
  }
  drain()

  function drain() {
    for (const commit of game.commits.splice(0)) {
      written += commit.facts.length
      lines.push(splitCommit(commit).map(lineOf))
      if (journal) appendFileSync(journal, commit.facts.map(transactionOf).join(''))
    }
  }

  writeFileSync(file, '')
  for await (const chunk of writeCampaignFile('Test', game.state.head.seq, lines)) appendFileSync(file, chunk)
  return game
}
