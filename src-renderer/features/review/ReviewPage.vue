<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { reviewOf, reviewYears, type Review } from '@shared/handouts/parts/review'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageHeader from '@/components/PageHeader.vue'
import { recordOptions } from '@shared/rules/model/fields'
import { useCampaign } from '@/stores/campaign'
import { QUIET } from '../business/defaults'
import { useProfitBook } from '../business/profit-book'
import ReadProgress from '../business/ReadProgress.vue'
import { openReader } from '../handouts/source'
import { useLatest } from '../planner/latest'
import ReviewSections from './ReviewSections.vue'

const campaign = useCampaign()
const guilds = computed(() => recordOptions(Object.values(campaign.state.guilds)))
const years = computed(() => reviewYears(campaign.state).map((year) => ({ ...year, value: year.label })))
const chosen = ref({ guild: guilds.value[0]?.value, year: years.value[0]!.value })
const guild = computed(() => (guilds.value.find(({ value }) => value === chosen.value.guild) ?? guilds.value[0])?.value)
const span = computed(() => (years.value.find(({ value }) => value === chosen.value.year) ?? years.value[0]!).span)

const { result: profits, progress } = useProfitBook()
const review = shallowRef<Review | null>(null)
const { failure } = useLatest(
  () => ({ book: profits.value?.book, id: guild.value, span: span.value }),
  async ({ book, id, span }, signal) => {
    review.value = null
    const made = book && id ? await reviewOf(openReader(true, signal), id, span, book) : null
    if (!signal.aborted) review.value = made
  },
)
const handout = computed(() => ({
  path: '/handouts/review',
  query: { subject: guild.value, from: span.value.from, to: span.value.to ?? undefined },
}))
</script>

<template>
  <PageHeader title="Year in review">
    <template v-if="guild">
      <div v-if="guilds.length > 1" class="w-56">
        <ChoiceInput v-model="chosen.guild" :options="guilds" aria-label="Guild" />
      </div>
      <div class="w-44"><ChoiceInput v-model="chosen.year" :options="years" aria-label="Year" /></div>
      <ActionButton label="Print" icon="i-lucide-printer" v-bind="QUIET" :to="handout" />
    </template>
  </PageHeader>
  <EmptyState
    v-if="!guild"
    icon="i-lucide-chart-line"
    title="No guild to review"
    text="Add a guild, and its years are summed up here."
  />
  <p v-else-if="failure" role="alert" class="text-error">{{ failure }}</p>
  <ReviewSections v-else-if="review" :review />
  <div v-else class="flex items-center gap-3 text-muted" aria-busy="true">
    Adding up the year… <ReadProgress v-bind="progress" />
  </div>
</template>
