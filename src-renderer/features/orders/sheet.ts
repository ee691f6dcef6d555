import { useLocalStorage } from '@vueuse/core'
import { sortBy } from 'es-toolkit'
import { computed, watchEffect } from 'vue'
import { addedId } from '@shared/campaign/ledger'
import {
  OrderSheet,
  ordersAnything,
  queueCommand,
  readChat,
  type SetAside,
  type SheetRow,
} from '@shared/campaign/orders'
import { goalFor, type SpanUnit } from '@shared/campaign/time'
import { orRefused, Refused } from '@shared/core/refused'
import { characterOptions } from '@/composables/options'
import { useFirstRows } from '@/composables/paging'
import { useWorkSearch } from '@/composables/work-search'
import { useCampaign } from '@/stores/campaign'
import { quickCache } from '../planner/outlook'

interface Typed {
  rows: SheetRow[]
  setAside: SetAside[]
  span: { count: number; unit: SpanUnit }
  /** The rows as they were before they were last queued, and a project that they became. */
  queued?: { rows: SheetRow[]; project: string; seq: number } | undefined
}

/** The order sheet of the open campaign. What is typed stays on this machine until it is queued. */
export function useOrderSheet() {
  const campaign = useCampaign()
  const { search, loaded } = useWorkSearch()
  const blank: Typed = { rows: [], setAside: [], span: { count: 1, unit: 'weeks' } }
  const typed = useLocalStorage(`orderSheet ${campaign.ledger!.id}`, blank, { shallow: true, writeDefaults: false })
  const update = (changes: Partial<Typed>) => void (typed.value = { ...typed.value, ...changes })

  const span = computed({ get: () => typed.value.span, set: (span) => update({ span }) })
  const goal = computed(() =>
    Number.isInteger(span.value.count) && span.value.count > 0
      ? orRefused(() => goalFor(campaign.state, span.value))
      : new Refused('Enter how much time passes.'),
  )
  const until = computed(() => (goal.value instanceof Refused ? null : goal.value.until))
  const sheet = computed(() => new OrderSheet(campaign.state, search.value, until.value, quickCache))

  const people = computed(() => {
    const ids = characterOptions().map(({ value }) => value)
    return sortBy(
      ids.map((id) => campaign.state.characters[id]!),
      [({ kind }) => kind === 'npc'],
    ).map(({ id }) => id)
  })
  const rowOf = (crafter: string) => typed.value.rows.find((row) => row.crafter === crafter) ?? { crafter, text: '' }

  function change(changed: (Partial<SheetRow> & { crafter: string })[]) {
    const rows = changed.map((each) => ({ ...rowOf(each.crafter), remark: undefined, ...each }))
    const others = typed.value.rows.filter((row) => !rows.some(({ crafter }) => crafter === row.crafter))
    const kept = rows.map((row) => ({ ...row, details: row.details?.filter(({ words }) => row.text.includes(words)) }))
    update({ rows: [...others, ...kept.filter(({ text, terms }) => text || terms)] })
  }

  const pages = useFirstRows(() => people.value, 24, 12)
  const shown = computed(() => people.value.filter((id, place) => place < pages.rows.value.length || rowOf(id).text))
  const readings = computed(() => sheet.value.read(shown.value.map(rowOf)))

  /** A chat replaces the orders of those who speak in it. It throws `Refused`. */
  function paste(chat: string) {
    const { rows, setAside } = readChat(campaign.state, search.value, chat)
    change(rows)
    update({ setAside })
    return rows.length
  }

  const dismiss = (message: SetAside) => update({ setAside: typed.value.setAside.filter((each) => each !== message) })

  function give(message: SetAside, crafter: string) {
    change([{ crafter, text: [rowOf(crafter).text, message.text].filter(Boolean).join('; ') }])
    dismiss(message)
  }

  /** Queues all that is ready, and leaves the rest in its row. It throws `Refused`. */
  async function queue() {
    const read = readings.value
    const command = queueCommand(read)
    const { rows } = typed.value
    const commit = command && (await campaign.run(command))
    const left = read.map(({ crafter, steps, ready }) => {
      const text = steps
        .slice(ready.length)
        .map(({ words }) => words)
        .join(', then ')
      const wasQueued = ready.some(ordersAnything)
      return { crafter, text, ...(wasQueued && { terms: undefined }) }
    })
    change(left)
    if (commit) update({ queued: { rows, project: addedId(commit, 'projects')!, seq: commit.seq } })
  }

  // Undo takes the orders out of the queues, and this puts their words back on the sheet.
  watchEffect(() => {
    const { queued, rows } = typed.value
    const { head, projects } = campaign.state
    const isUndone = queued && head.seq > queued.seq && (head.undo ?? 0) < queued.seq && !projects[queued.project]
    if (!isUndone || campaign.viewedSeq) return
    const isRetyped = ({ crafter, text }: SheetRow) =>
      !text.includes(rows.find((row) => row.crafter === crafter)?.text ?? '')
    change(queued.rows.filter((row) => !isRetyped(row)))
    update({ queued: undefined })
  })

  const setAside = computed(() => typed.value.setAside)
  const clear = () => update({ rows: [], setAside: [] })
  return { loaded, people, pages, readings, span, goal, setAside, rowOf, change, paste, give, dismiss, queue, clear }
}
