import { computedAsync } from '@vueuse/core'
import { computed, reactive, shallowRef, watch, type Ref } from 'vue'
import type { Project } from '@shared/campaign/records'
import { orRefused, Refused, unlessRefused } from '@shared/core/refused'
import { previewOf } from '@shared/exchange/import/preview'
import { readSource, sourceOf, type Source } from '@shared/exchange/import/source'
import { layoutOf, type Layout } from '@shared/exchange/import/tables/layout'
import { OUTSIDE } from '@shared/rules/model/world'
import { archivedRecords } from '@/composables/history'
import { useCampaign } from '@/stores/campaign'

/** From a file or pasted cells to the preview, which follows each of the GM's corrections. */
export function useImportForm(file: Source | undefined, pasted: Ref<string>) {
  const campaign = useCampaign()
  // Held still, so that the preview is not worked out again as the import is stored.
  const { state, playersWatching } = campaign
  const choices = reactive({ calendar: '0', offer: undefined as string | undefined, codexOwner: OUTSIDE })

  const parsed = computed(
    () => file ?? (pasted.value.trim() ? orRefused(() => sourceOf('Pasted cells', pasted.value, state)) : null),
  )
  const source = computed(() => unlessRefused(parsed.value))
  const rows = computed(() => (source.value && 'rows' in source.value ? source.value.rows : null))
  const layout = shallowRef<Layout>()
  watch(rows, (table) => (layout.value = table ? layoutOf(table, state) : undefined), {
    immediate: true,
    flush: 'sync',
  })

  const read = computed(() =>
    orRefused(() => {
      if (!source.value) return null
      const reading = readSource(source.value, state, { layout: layout.value, calendar: Number(choices.calendar) })
      if (reading.codices.length > 0 && playersWatching)
        throw new Refused('A codex can hold secrets, so import it when the players are not watching.')
      return reading
    }),
  )
  const reading = computed(() => unlessRefused(read.value))

  const hasProjects = computed(() => Boolean(reading.value?.projects.length))
  const closed = computedAsync(async () => {
    if (!hasProjects.value) return null
    const projects: Project[] = []
    for await (const project of archivedRecords('closedProjects')) projects.push(project)
    return projects
  }, null)

  const preview = computed(() =>
    reading.value && (closed.value || !hasProjects.value)
      ? previewOf(reading.value, state, { ...choices, closed: closed.value ?? [] })
      : null,
  )
  const refusal = computed(() => [parsed.value, read.value].find((each) => each instanceof Refused)?.message)

  return { state, choices, source, rows, layout, reading, preview, refusal }
}
