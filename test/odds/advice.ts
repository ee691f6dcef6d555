import { optionOf, weighChoices } from '@shared/campaign/forecast/advice'
import { OddsCache } from '@shared/campaign/forecast/odds-cache'

/** The options that advice ends up with. */
export async function adviceOn(state, project) {
  const cache = new OddsCache(false)
  let last = []
  for await (const options of weighChoices(state, project, async (choice) => optionOf(cache, state, project, choice)))
    last = options
  return last
}
