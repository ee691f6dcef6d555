<script setup lang="ts">
import { computed } from 'vue'
import PageHeader from '@/components/PageHeader.vue'
import { applying, FEATURES } from '@/features'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'

const { section } = defineProps<{ section?: string }>()
const campaign = useCampaign()
const sections = computed(() =>
  applying(
    FEATURES.flatMap(({ settings }) => settings ?? []),
    campaign.state,
  ),
)
const current = computed(() => sections.value.find(({ id }) => id === section) ?? sections.value[0]!)
useGuideTopic(() => current.value.guide)
</script>

<template>
  <PageHeader title="Settings" />
  <nav aria-label="Settings" class="flex flex-wrap gap-x-5 border-b border-accented">
    <RouterLink
      v-for="{ id, label } in sections"
      :key="id"
      :to="`/settings/${id}`"
      class="-mb-px border-b-2 py-1.5"
      :class="
        id === current.id
          ? 'border-primary font-semibold text-primary'
          : 'border-transparent text-toned hover:text-highlighted'
      "
    >
      {{ label }}
    </RouterLink>
  </nav>
  <component :is="current.component" />
</template>
