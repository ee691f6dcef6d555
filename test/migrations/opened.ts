import { joinParts } from '@shared/campaign/ledger/parts'
import { Game } from '../support/campaign'
import { readText } from '../support/files'
import { fixture } from '../support/version-1'

/** A version 1 file as a campaign that can be played on. */
export async function opened(name) {
  const { state, parts } = await readText(fixture(name))
  const game = Object.assign(new Game(), { state })
  game.commits.length = 0
  for (const { seq, part } of parts)
    if (part === 1) game.commits.push(joinParts(parts.filter((each) => each.seq === seq)))
  return game
}
