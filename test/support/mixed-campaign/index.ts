import { ScriptedCampaign } from '../../../scripts/sample/scripted-campaign'
import business from './the-business'
import crests from './the-crests'
import hammermen from './the-hammermen'
import hedgeWizard from './the-hedge-wizard'
import party from './the-party'
import table from './the-table'
import tinker from './the-tinker'

/** Each is one strand of the story: the rule systems that it needs, and what happens at each game session, counted from 0. */
const CHAPTERS = [table, party, hammermen, hedgeWizard, tinker, business, crests]
const SESSIONS = 7

/** A campaign that uses eight rule systems at once, so that one tour of it meets most screens and panels. */
export function playMixedCampaign() {
  const game = new ScriptedCampaign({
    name: 'The Emberwick Guild',
    systems: [...new Set(CHAPTERS.flatMap(({ systems }) => systems))],
    seed: 'emberwick',
    start: { year: 1492, month: 2, day: 1 },
  })
  for (let session = 0; session < SESSIONS; session++) {
    if (session > 0) game.pass(2, 'weeks')
    for (const { sessions } of CHAPTERS) sessions[session]?.(game)
  }
  return game
}
