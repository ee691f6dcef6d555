<script setup lang="ts">
import { ref } from 'vue'
import { recordOptions } from '@shared/rules/model/fields'
import { masterOf, mayLead, membersOf } from '@shared/rules/systems/guild'
import type { Guild } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useCampaign } from '@/stores/campaign'

const { guild } = defineProps<{ guild: Guild; title: string }>()
const campaign = useCampaign()
const options = recordOptions(membersOf(campaign.state, guild).filter(mayLead))
const master = ref(masterOf(campaign.state, guild)?.id ?? null)

const submit = () => campaign.run({ type: 'guild.appoint', guild: guild.id, master: master.value })
</script>

<template>
  <FormDialog :title size="small" :submit>
    <FormField
      label="Held by"
      name="master"
      help="Only a member who is a recognised craft master can hold the title."
      wide
    >
      <ChoiceInput v-model="master" :options blank="Nobody" />
    </FormField>
  </FormDialog>
</template>
