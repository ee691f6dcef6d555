<script setup lang="ts">
import { computed } from 'vue'
import { duesOf, ratePhrase } from '@shared/campaign/business'
import { listed } from '@shared/core/words'
import { useCampaign } from '@/stores/campaign'

const ends = defineModel<boolean>()
const { character, guild } = defineProps<{ character: string; guild: string }>()
const campaign = useCampaign()
const rates = computed(() =>
  duesOf(campaign.state, character, guild).map((dues) => campaign.words(ratePhrase(campaign.state, dues))),
)
</script>

<template>
  <UCheckbox
    v-if="rates.length > 0"
    v-model="ends"
    label="Stop their dues"
    :description="`They pay ${campaign.nameOf(guild)} ${listed(rates)}. Any arrears stay owed.`"
    class="col-span-full"
  />
</template>
