<script setup lang="ts">
import * as Plot from '@observablehq/plot'
import { useElementSize, watchDebounced } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { calendarTicks, chanceText, type Outlook } from '@shared/campaign/forecast'
import type { Day } from '@shared/core/calendar'
import { useCampaign } from '@/stores/campaign'

const { curve, deadline } = defineProps<{ curve: Outlook['curve']; deadline: Day | null }>()
const campaign = useCampaign()
const holder = useTemplateRef('holder')
const { width } = useElementSize(holder)

const PIXELS_FOR_A_TICK = 120
const REDRAW_MS = 80
const reading = ({ day, chance }: Outlook['curve'][number]) =>
  `${chanceText(chance)} by ${campaign.calendar.format(day)}`
const description = computed(() => `Chance of being done, from ${reading(curve[0]!)} to ${reading(curve.at(-1)!)}`)

function draw() {
  const [from, to] = [curve[0]!.day, curve.at(-1)!.day]
  const ticks = calendarTicks(campaign.calendar, from, to, Math.max(2, Math.floor(width.value / PIXELS_FOR_A_TICK)))
  const due = deadline !== null && deadline >= from && deadline <= to ? [deadline] : []
  const line = { x: 'day', y: 'chance', curve: 'step-after' } as const
  const chart = Plot.plot({
    width: width.value,
    height: 144,
    marginTop: 16,
    marginLeft: 42,
    marginRight: 28,
    marginBottom: 24,
    style: { fontFamily: 'inherit', fontSize: '12px', overflow: 'visible' },
    x: { label: null, ticks: ticks.map(({ day }) => day), tickFormat: (_, at) => ticks[at]?.label },
    y: { label: null, domain: [0, 1], ticks: [0, 0.5, 0.9], tickFormat: '.0%', tickSize: 0, grid: true },
    marks: [
      Plot.areaY(curve, { ...line, fill: 'var(--ui-primary)', fillOpacity: 0.15 }),
      Plot.lineY(curve, { ...line, stroke: 'var(--ui-primary)', strokeWidth: 2 }),
      Plot.ruleX(due, { strokeDasharray: '4 3' }),
      Plot.text(due, { x: (day) => day, frameAnchor: 'top', dy: -14, text: () => 'Deadline' }),
      Plot.tip(curve, Plot.pointerX({ x: 'day', y: 'chance', title: reading, fill: 'var(--ui-bg)' })),
    ],
  })
  chart.setAttribute('aria-hidden', 'true')
  holder.value?.replaceChildren(chart)
}

// Never at once, so that the figures beside it are painted first.
watchDebounced(
  () => [curve, deadline, width.value],
  () => width.value > 0 && draw(),
  { debounce: REDRAW_MS },
)
</script>

<template>
  <div ref="holder" role="img" :aria-label="description" class="h-36 text-muted" />
</template>
