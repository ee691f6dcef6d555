<script setup lang="ts">
import { computed, ref } from 'vue'
import { projectToMeet, stakesOf } from '@shared/campaign/commissions'
import { chanceText } from '@shared/campaign/forecast'
import type { Enquiry } from '@shared/campaign/records'
import { enquiryText, workersFor } from '@shared/campaign/trade'
import ActionButton from '@/components/ActionButton.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import NeedItem from '../hall/NeedItem.vue'
import { useOutlook } from '../planner/outlook'

const { enquiry } = defineProps<{ enquiry: Enquiry }>()
const campaign = useCampaign()
const workers = computed(() => workersFor(campaign.state, enquiry.seller))
const options = computed(() => workers.value.map((value) => ({ value, label: campaign.nameOf(value) })))
const chosen = ref(enquiry.crafter)
const crafter = computed(() => (workers.value.includes(chosen.value) ? chosen.value : workers.value[0]))

const { dated: outlook, stale } = useOutlook(
  () =>
    crafter.value ? { state: campaign.state, project: projectToMeet(campaign.state, enquiry, crafter.value) } : null,
  { inBackground: true },
)
const chance = computed(() => {
  const inTime = outlook.value?.inTime ?? null
  if (inTime !== null) return `${chanceText(inTime)} chance of meeting it.`
  return stale.value ? 'Working out the chance…' : ''
})
</script>

<template>
  <NeedItem icon="i-lucide-door-open">
    {{ campaign.words(enquiryText(enquiry)) }}
    <span class="block text-sm text-muted">
      <template v-if="crafter">
        <strong class="font-semibold text-default">{{ chance }}</strong>
        {{ campaign.words(stakesOf(campaign.state, enquiry, crafter)) }}
      </template>
      The offer lapses on {{ campaign.calendar.format(enquiry.lapsesOn) }}.
    </span>
    <template #action>
      <div class="flex items-center gap-2">
        <div v-if="options.length > 1" class="w-36"><ChoiceInput v-model="chosen" :options aria-label="Crafter" /></div>
        <ActionButton
          v-if="crafter"
          label="Accept"
          :about="enquiry.name"
          v-bind="IN_ROW"
          @click="void act({ type: 'enquiry.accept', id: enquiry.id, crafter })"
        />
        <ActionButton
          label="Decline"
          :about="enquiry.name"
          v-bind="IN_ROW"
          @click="void act({ type: 'enquiry.decline', id: enquiry.id })"
        />
      </div>
    </template>
  </NeedItem>
</template>
