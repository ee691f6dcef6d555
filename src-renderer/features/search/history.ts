import { holdsText, type SearchableRecord } from '@shared/campaign/ledger'
import { itemLabel } from '@shared/campaign/work'
import { dayOf, type Day } from '@shared/core/calendar'
import { parseDate } from '@shared/core/parse-date'
import { orRefused, Refused } from '@shared/core/refused'
import { searchWords } from '@shared/core/search'
import { ledgerEntries, searchArchive } from '@/composables/history'
import { router } from '@/router'
import { useCampaign } from '@/stores/campaign'
import { EACH_GROUP, page, type Found } from './palette'
import { itemIcon } from '../items/icons'

async function firstOf<T>(source: AsyncIterable<T>): Promise<T[]> {
  const found: T[] = []
  for await (const each of source) if (found.push(each) === EACH_GROUP) break
  return found
}

/** The day that a text names, if it is a date. With no year it is the latest such date that has come. */
function pastDayIn(text: string): Day | null {
  const { calendar, today } = useCampaign()
  const endOfLastYear = calendar.dayAt({ year: calendar.dateOf(today).year, month: 0, day: 1 }) - 1
  const days = [today, endOfLastYear].map((near) =>
    orRefused(() => parseDate(text, calendar, near, { spanFrom: today })),
  )
  return days.find((day): day is Day => !(day instanceof Refused) && day <= today) ?? null
}

const toLedger = (query: { text?: string; from?: Day; to?: Day }) => () => router.push({ path: '/ledger', query })
const brief = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' · ')

/** What the palette finds in stored history: by words, or by the day if the text is a date. */
export async function searchHistory(text: string, signal: AbortSignal): Promise<{ label: string; found: Found[] }[]> {
  if (searchWords(text).length === 0) return []
  const { state, calendar, nameOf, words } = useCampaign()
  const day = pastDayIn(text)
  const filter = day === null ? { text } : { from: day, to: day }
  const passes = day === null ? holdsText(state, text) : (record: SearchableRecord) => record.day === day
  const [projects, items, entries] = await Promise.all([
    firstOf(searchArchive('closedProjects', passes)),
    firstOf(searchArchive('formerItems', passes)),
    firstOf(ledgerEntries(filter, signal)),
  ])
  const lines = entries.map(({ fact }): Found => {
    const on = dayOf(fact.at)
    return {
      name: words(fact.text),
      icon: 'i-lucide-scroll-text',
      suffix: brief(calendar.format(on), fact.who && nameOf(fact.who), fact.subject),
      run: toLedger({ ...filter, from: on, to: on }),
    }
  })
  const name = day === null ? `Every line with “${text.trim()}”` : `Every line of ${calendar.format(day)}`
  return [
    {
      label: 'Closed projects',
      found: projects.map(({ id, title, crafter, closedOn, finish }) =>
        page(id, title, 'i-lucide-hammer', brief(calendar.format(closedOn), nameOf(crafter), finish.text)),
      ),
    },
    {
      label: 'Former items',
      found: items.map((item) =>
        page(item.id, itemLabel(item), itemIcon(item), brief(calendar.format(item.goneOn), item.fate)),
      ),
    },
    {
      label: 'Ledger',
      found: lines.length > 0 ? [{ name, icon: 'i-lucide-search', run: toLedger(filter) }, ...lines] : [],
    },
  ]
}
