<script setup lang="ts">
import type { Fact } from '@shared/campaign/records'
import WorkingLines from '@/components/WorkingLines.vue'
import { useCampaign } from '@/stores/campaign'

defineProps<{ fact: Fact }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
</script>

<template>
  <UModal
    title="The sealed dice"
    description="For your eyes only. This is how they will fall when the attempt ends."
    :ui="{ footer: 'justify-end' }"
  >
    <template #body>
      <p class="font-serif text-xl text-highlighted">{{ campaign.words(fact.text) }}</p>
      <WorkingLines :lines="fact.workings ?? []" />
    </template>
    <template #footer><UButton label="Done" @click="emit('close')" /></template>
  </UModal>
</template>
