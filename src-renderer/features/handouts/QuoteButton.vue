<script setup lang="ts">
import type { Quote } from '@shared/campaign/projects'
import { planOf } from '@shared/campaign/records'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

defineOptions({ inheritAttrs: false })
const { quote } = defineProps<{ quote: Quote }>()
const campaign = useCampaign()
const save = async () => (await import('./saving')).saveQuote(plain(planOf(quote.project)))
</script>

<template>
  <UButton
    v-if="!quote.refusal && !quote.project.job && !campaign.state.projects[quote.project.id]"
    label="Print this quote"
    icon="i-lucide-feather"
    color="neutral"
    variant="outline"
    size="sm"
    loading-auto
    @click="save"
  />
</template>
