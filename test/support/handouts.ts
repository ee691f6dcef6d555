import { OddsCache } from '@shared/campaign/forecast/odds-cache'
import { outlookOf } from '@shared/campaign/forecast/outlook'
import { categoryOf } from '@shared/campaign/ledger/categories'
import { idsIn } from '@shared/campaign/ledger/facts'
import { dayOf } from '@shared/core/calendar'
import { HANDOUTS } from '@shared/handouts'
import { produce } from '@shared/handouts/model/kind'
import { Reader } from '@shared/handouts/model/reader'
import { entriesOf } from '../business/history'

/** A handout's layout needs only the first few runs. */
const after = (steps) => () => --steps <= 0
const cache = new OddsCache(false)

/** A reader of a campaign in memory. Each of its forecasts stops after so many steps. */
export function readerOf({ state, commits }, gmCopy = false, forecastSteps = 50) {
  const undone = new Set()
  for (const { undoes, redoes } of commits) {
    if (undoes) undone.add(undoes)
    if (redoes) undone.delete(redoes)
  }
  const standing = commits.filter(({ seq, undoes, redoes }) => !undone.has(seq) && !undoes && !redoes)
  const newestFirst = entriesOf({ commits }).reverse()
  const archived = standing.flatMap(({ changes }) => changes.filter(({ collection }) => collection === 'formerItems'))
  const within = (value, least, most) => value >= (least ?? value) && value <= (most ?? value)
  async function* entries({ from, to, about, category, firstSeq, lastSeq }) {
    for (const { seq, key, fact } of newestFirst) {
      const concerns = (!category || categoryOf(fact) === category) && about.every((id) => idsIn(fact).includes(id))
      if (concerns && within(dayOf(fact.at), from, to) && within(seq, firstSeq, lastSeq)) yield { key, fact }
    }
  }
  const formerItem = async (item) => archived.findLast(({ id }) => id === item)?.after
  const outlook = async (view, project) => outlookOf(cache, view, project, { shouldPause: after(forecastSteps) })
  return new Reader({ state, entries, formerItem, outlook }, gmCopy)
}

export const handoutOf = (game, id, { gmCopy = false, ...request } = {}) =>
  produce(
    HANDOUTS.find((kind) => kind.id === id),
    readerOf(game, gmCopy),
    request,
  )
