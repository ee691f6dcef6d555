import { computedAsync } from '@vueuse/core'
import { computed, reactive, shallowRef, watch, type Ref } from 'vue'
import type { Project } from '@shared/campaign/records'
import { orRefused, Refused, unlessRefused } from '@shared/core/refused'
import { previewSteps } from '@shared/exchange/import/preview'
import { readingSteps, sourceOf, usualSheet, type Source } from '@shared/exchange/import/source'
import { layoutOf, type Layout } from '@shared/exchange/import/tables/layout'
import { OUTSIDE, type Id } from '@shared/rules/model/world'
import { archivedRecords } from '@/composables/history'
import { useCampaign } from '@/stores/campaign'
import { useSlices } from './slices'

/** From a file or pasted cells to the preview, which follows each of the GM's corrections. */
export function useImportForm(file: Source | undefined, pasted: Ref<string>) {
  const campaign = useCampaign()
  // Held still, so that the preview is not worked out again as the import is stored.
  const { state, playersWatching } = campaign
  const choices = reactive({
    calendar: '0',
    sheet: String(file && 'sheets' in file ? usualSheet(file.sheets, state) : 0),
    offer: undefined as string | undefined,
    codexOwner: OUTSIDE,
    sameAs: new Map<string, Id>(),
  })

  const parsed = computed(
    () => file ?? (pasted.value.trim() ? orRefused(() => sourceOf('Pasted cells', pasted.value, state)) : null),
  )
  const source = computed(() => unlessRefused(parsed.value))
  const sheets = computed(() => (source.value && 'sheets' in source.value ? source.value.sheets : []))
  const rows = computed(() => sheets.value[Number(choices.sheet)]?.rows)
  const layout = shallowRef<Layout>()
  watch(rows, (table) => (layout.value = table && layoutOf(table, state)), { immediate: true, flush: 'sync' })

  function* checkedSteps(...given: Parameters<typeof readingSteps>): ReturnType<typeof readingSteps> {
    const reading = yield* readingSteps(...given)
    if (playersWatching && reading.codices.length > 0)
      throw new Refused('A codex can hold secrets, so import it when the players are not watching.')
    if (playersWatching && reading.characters.some(({ value }) => value.secret))
      throw new Refused('It has private notes, so import it when the players are not watching.')
    return reading
  }
  const read = useSlices(() => {
    const chosen = { layout: layout.value, calendar: Number(choices.calendar), sheet: Number(choices.sheet) }
    return source.value && checkedSteps(source.value, state, chosen)
  })
  const reading = computed(() => unlessRefused(read.result.value))

  const hasProjects = computed(() => Boolean(reading.value?.projects.length))
  const closed = computedAsync(async () => {
    if (!hasProjects.value) return null
    const projects: Project[] = []
    for await (const project of archivedRecords('closedProjects')) projects.push(project)
    return projects
  }, null)

  const tried = useSlices(() => {
    const chosen = { ...choices, sameAs: new Map(choices.sameAs), closed: closed.value ?? [] }
    return reading.value && (closed.value || !hasProjects.value) ? previewSteps(reading.value, state, chosen) : null
  })
  const preview = computed(() => unlessRefused(tried.result.value))
  const refusal = computed(() => [parsed.value, read.result.value].find((each) => each instanceof Refused)?.message)
  /** The share that is done of reading and previewing together, while either is under way. */
  const progress = computed(() =>
    read.share.value !== null ? read.share.value / 2 : tried.share.value !== null ? (1 + tried.share.value) / 2 : null,
  )

  return { state, playersWatching, choices, source, sheets, rows, layout, reading, preview, refusal, progress }
}
