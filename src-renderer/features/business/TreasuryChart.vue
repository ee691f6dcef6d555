<script setup lang="ts">
import * as Plot from '@observablehq/plot'
import { useElementSize } from '@vueuse/core'
import { maxBy } from 'es-toolkit'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { thinned, type BalanceOn } from '@shared/campaign/accounts'
import { calendarTicks } from '@shared/campaign/forecast'
import { writtenCoins } from '@shared/core/money'
import { formatNumber } from '@shared/core/words'
import { useCampaign } from '@/stores/campaign'

/** A forecast has a range about each balance. */
const { balances } = defineProps<{ balances: (BalanceOn & { lowCp?: number; highCp?: number })[] }>()
const campaign = useCampaign()
const holder = useTemplateRef('holder')
const { width, height } = useElementSize(holder)

const MOST_POINTS = 2000
const PIXELS_FOR_A_DATE = 120
const PIXELS_FOR_A_LETTER = 7
const reading = ({ day, cp }: BalanceOn) => `${campaign.money(cp)} on ${campaign.calendar.format(day)}`
const description = computed(() => `The balance, from ${reading(balances[0]!)} to ${reading(balances.at(-1)!)}`)

watchPostEffect(() => {
  if (width.value === 0) return
  const coin = writtenCoins(campaign.state.settings.coins)[0]!
  const inCoins = (amount: number) => `${formatNumber(amount)} ${coin.symbol}`
  const largest = maxBy(balances, ({ cp }) => Math.abs(cp))!.cp / coin.cp
  const ticks = calendarTicks(
    campaign.calendar,
    balances[0]!.day,
    balances.at(-1)!.day,
    Math.max(2, Math.floor(width.value / PIXELS_FOR_A_DATE)),
  )
  const points = thinned(balances, MOST_POINTS)
  const at = { x: 'day', y: ({ cp }: BalanceOn) => cp / coin.cp }
  const isForecast = balances[0]!.lowCp !== undefined
  const curve = isForecast ? 'linear' : 'step-after'
  const band = {
    x: 'day',
    y1: ({ lowCp }: { lowCp: number }) => lowCp / coin.cp,
    y2: ({ highCp }: { highCp: number }) => highCp / coin.cp,
  }
  const chart = Plot.plot({
    width: width.value,
    height: height.value,
    marginTop: 10,
    marginBottom: 24,
    marginRight: 28,
    marginLeft: PIXELS_FOR_A_LETTER * (inCoins(Math.round(largest)).length + 2),
    style: { fontFamily: 'inherit', fontSize: '12px', overflow: 'visible' },
    x: { label: null, ticks: ticks.map(({ day }) => day), tickFormat: (_, place) => ticks[place]?.label },
    y: { label: null, ticks: 4, tickFormat: inCoins, tickSize: 0, grid: true, zero: true, nice: true },
    marks: [
      Plot.areaY(points, { ...(isForecast ? band : at), curve, fill: 'var(--ui-primary)', fillOpacity: 0.15 }),
      Plot.lineY(points, { ...at, curve, stroke: 'var(--ui-primary)', strokeWidth: 2 }),
      Plot.tip(points, Plot.pointerX({ ...at, title: reading, fill: 'var(--ui-bg)' })),
    ],
  })
  chart.setAttribute('aria-hidden', 'true')
  holder.value?.replaceChildren(chart)
})
</script>

<template>
  <div ref="holder" role="img" :aria-label="description" class="h-full text-muted" />
</template>
