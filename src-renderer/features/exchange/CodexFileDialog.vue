<script setup lang="ts">
import { computed, ref } from 'vue'
import { Refused } from '@shared/core/refused'
import { recordOptions } from '@shared/rules/model/fields'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useCampaign } from '@/stores/campaign'
import { saveCodex } from './outgoing'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const options = recordOptions(Object.values(campaign.state.codices))
const chosen = ref(id ?? options[0]?.value)
const codex = computed(() => campaign.state.codices[chosen.value ?? ''])
const withSecrets = ref(false)

async function submit() {
  if (!codex.value) throw new Refused('Choose a codex.', 'codex')
  if (codex.value.cipher && campaign.playersWatching)
    throw new Refused('It is in cipher, so save it when the players are not watching.')
  await saveCodex(codex.value, withSecrets.value)
}
</script>

<template>
  <FormDialog
    title="Save a codex for another GM"
    description="The file holds its recipes and notes, but not who owns it or can read it."
    action="Save"
    size="small"
    :submit
  >
    <FormField v-if="!id" label="Codex" name="codex" wide><ChoiceInput v-model="chosen" :options /></FormField>
    <UCheckbox
      v-if="codex?.secret"
      v-model="withSecrets"
      class="col-span-full"
      label="Include my secrets"
      description="Your private note, and any trap or curse. They stay secret in the other GM’s campaign, but whoever opens the file can read them."
    />
    <p class="col-span-full text-sm text-muted">
      {{
        codex?.cipher
          ? 'It arrives in cipher, but the file itself is in plain writing. Keep it from the players.'
          : 'The other GM drops the file on their Guildwright.'
      }}
    </p>
  </FormDialog>
</template>
