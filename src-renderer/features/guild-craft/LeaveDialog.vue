<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '@/components/form/FormDialog.vue'
import { useCampaign } from '@/stores/campaign'
import EndDuesField from './EndDuesField.vue'

const { guild, character } = defineProps<{ guild: string; character: string }>()
const campaign = useCampaign()
const losesRank = ref(false)
const endsDues = ref(true)

const submit = () =>
  campaign.run({ type: 'guild.leave', guild, character, losesRank: losesRank.value, endsDues: endsDues.value })
</script>

<template>
  <FormDialog
    :title="`${campaign.nameOf(character)} leaves ${campaign.nameOf(guild)}`"
    action="Leave"
    size="small"
    :submit
  >
    <EndDuesField v-model="endsDues" :character :guild />
    <UCheckbox
      v-model="losesRank"
      label="Their rank is no longer recognised"
      description="They keep its benefits, but cannot train others or lead a guild until it is recognised again."
      class="col-span-full"
    />
  </FormDialog>
</template>
