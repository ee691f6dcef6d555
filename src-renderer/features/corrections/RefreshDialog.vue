<script setup lang="ts">
import { attempt } from 'es-toolkit'
import { proposeRefresh } from '@shared/campaign/corrections'
import FormDialog from '@/components/form/FormDialog.vue'
import { messageOf } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const [refused, changes] = attempt(() => proposeRefresh(campaign.state, id))
const submit = async () => changes && campaign.run({ type: 'project.refresh', id })
</script>

<template>
  <FormDialog
    title="Refresh the figures"
    description="The project takes today’s sheets, workshop and house rules. Its progress, its dice and your rulings stay."
    :action="changes ? 'Refresh' : 'Close'"
    :submit
  >
    <ul v-if="changes" class="col-span-full space-y-1 wrap-anywhere">
      <li v-for="(change, index) in changes" :key="index">{{ campaign.words(change) }}</li>
    </ul>
    <p v-else class="col-span-full text-muted">{{ messageOf(refused) }}</p>
  </FormDialog>
</template>
