<script setup lang="ts">
import { ref } from 'vue'
import { lapsesIn } from '@shared/campaign/items'
import { counted } from '@shared/core/words'
import FormDialog from '@/components/form/FormDialog.vue'
import { notify } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'

const campaign = useCampaign()
const items = lapsesIn(campaign.state).map(({ item, text }) => ({
  value: item.id,
  label: item.name,
  description: `Held by ${campaign.nameOf(item.owner)}: ${campaign.words(text)}`,
}))
const ending = ref(items.map(({ value }) => value))

async function submit() {
  if (items.length === 0) return true
  const spared = items.map(({ value }) => value).filter((id) => !ending.value.includes(id))
  const commit = await campaign.run({ type: 'encounter.end', spared })
  notify('The encounter is over', `${counted(ending.value.length, 'item')} gave out.`)
  return commit
}
</script>

<template>
  <FormDialog title="End encounter" :action="items.length > 0 ? 'End encounter' : 'Close'" :submit>
    <p v-if="items.length === 0" class="col-span-full">No jury-rig or invention would end with this encounter.</p>
    <UCheckboxGroup
      v-else
      v-model="ending"
      :items
      legend="Untick anything that took no part in it."
      class="col-span-full"
    />
  </FormDialog>
</template>
