import { memoize, once, sortBy } from 'es-toolkit'
import { computed } from 'vue'
import { playedOnText, sessionName } from '@shared/campaign/sessions'
import { itemLabel } from '@shared/campaign/work'
import { forgivingSearch, literalSearch } from '@shared/core/search'
import { pageActions } from '@/composables/page-actions'
import { routeOf } from '@/composables/routes'
import { applying, FEATURES } from '@/features'
import { router } from '@/router'
import { undoOrRedo } from '@/shell/undo-redo'
import { useCampaign } from '@/stores/campaign'
import type { Action } from '../feature'
import { nextStepsAtTable, tableMenu } from '../table/menu'
import { itemIcon } from '../items/icons'

export interface Found {
  name: string
  icon: string
  suffix?: string
  run(): unknown
}

export const EACH_GROUP = 6
const GATHER_AFTER_MS = 150

const fromMenu = ({ label, icon, onSelect }: ReturnType<typeof tableMenu>[number]): Found => ({
  name: label,
  icon,
  run: onSelect,
})

function commands(actions: Action[]): Found[] {
  return applying(actions, useCampaign().state).map(({ label, icon, run }) => ({ name: label, icon, run }))
}

const RETRACING: Action[] = [
  { label: 'Undo', icon: 'i-lucide-undo-2', when: () => useCampaign().canUndo, run: () => undoOrRedo('undo') },
  { label: 'Redo', icon: 'i-lucide-redo-2', when: () => useCampaign().canRedo, run: () => undoOrRedo('redo') },
]

export const moreActions = async () =>
  (await Promise.all(FEATURES.map((feature) => feature.moreActions?.() ?? []))).flat()

function places(): Found[] {
  const { state } = useCampaign()
  const rail = FEATURES.flatMap(({ rail }) => rail ?? [])
  const sections = FEATURES.flatMap(({ settings }) => settings ?? [])
  return [
    ...applying(rail, state),
    ...applying(sections, state).map(({ id, label }) => ({
      label: `Settings: ${label}`,
      icon: 'i-lucide-settings',
      to: `/settings/${id}`,
    })),
  ].map(({ label, icon, to }) => ({ name: label, icon, run: () => router.push(to) }))
}

export const page = (id: string, name: string, icon: string, suffix?: string): Found => ({
  name,
  icon,
  suffix,
  run: () => router.push(routeOf(id)!),
})
const pages = (collection: Readonly<Record<string, { id: string; name: string }>>, icon: string) =>
  Object.values(collection).map(({ id, name }) => page(id, name, icon))

function records() {
  const { state, vocabulary } = useCampaign()
  const nameOf = memoize(vocabulary.nameOf)
  return {
    'Next steps': literalSearch(nextStepsAtTable().map(fromMenu)),
    'People and places': forgivingSearch([
      ...pages(state.characters, 'i-lucide-user'),
      ...pages(state.guilds, 'i-lucide-shield'),
      ...pages(state.workshops, 'i-lucide-anvil'),
      ...pages(state.facilities, 'i-lucide-warehouse'),
      ...pages(state.codices, 'i-lucide-book'),
    ]),
    'Game sessions': forgivingSearch(
      Object.values(state.sessions).map((each) =>
        page(each.id, sessionName(each), 'i-lucide-calendar-days', playedOnText(each)),
      ),
    ),
    Commissions: literalSearch(pages(state.commissions, 'i-lucide-file-pen-line')),
    Projects: literalSearch(
      Object.values(state.projects).map(({ id, title, crafter }) =>
        page(id, title, 'i-lucide-hammer', nameOf(crafter)),
      ),
    ),
    Items: literalSearch(
      Object.values(state.items).map((item) => page(item.id, itemLabel(item), itemIcon(item), nameOf(item.owner))),
    ),
  }
}

/** What the command palette offers now, as a search that gives its lines in groups. */
export function paletteSearch() {
  const general = commands([...FEATURES.flatMap(({ actions }) => actions ?? []), ...RETRACING])
  // A page may still be reading its rows from storage when the palette opens over it.
  const here = computed(() =>
    forgivingSearch(
      pageActions()
        .filter(({ label }) => !general.some(({ name }) => name === label))
        .map(({ name, icon = 'i-lucide-mouse-pointer-click', run }): Found => ({ name, icon, run })),
    ),
  )
  const always = {
    Do: forgivingSearch(general),
    'On this page': (typed: string) => here.value(typed),
    'At the table': forgivingSearch(
      tableMenu()
        .filter(({ disabled }) => !disabled)
        .map(fromMenu),
    ),
    'Go to': forgivingSearch(places()),
  }
  const recordSearches = once(records)
  // Gathered while the GM reaches for the first key.
  setTimeout(recordSearches, GATHER_AFTER_MS)

  return (text: string, later: Action[]) => {
    const typed = text.trim().toLowerCase()
    const searches = typed ? { ...always, More: forgivingSearch(commands(later)), ...recordSearches() } : always
    const groups = Object.entries(searches).map(([label, search]) => ({
      label,
      found: search(typed).slice(0, EACH_GROUP),
    }))
    // Enter takes the first line, so a name that starts with the typed text goes above a near miss in an earlier group.
    return sortBy(groups, [({ found }) => Number(!found[0]?.name.toLowerCase().startsWith(typed))])
  }
}
