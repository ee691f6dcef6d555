<script setup lang="ts">
import { reactive } from 'vue'
import { addedId } from '@shared/campaign/ledger'
import type { Codex } from '@shared/rules/model/codex'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NoteFields from '@/components/form/NoteFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useEdit } from '@/composables/edit'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

const { codex, owner } = defineProps<{ codex?: Codex; owner?: string }>()
const campaign = useCampaign()
const owners = accountOptions('Someone else (not tracked)')
const record = reactive({
  name: codex?.name ?? (owner ? `${campaign.nameOf(owner)}’s codex` : ''),
  owner: owner ?? owners[0]!.value,
  notes: codex?.notes ?? '',
  secret: codex?.secret && { note: codex.secret.note },
})

const save = useEdit(() => ({ type: 'codex.save', id: codex?.id, record }))
const submit = async () => addedId(await save(), 'codices')
</script>

<template>
  <FormDialog :title="codex ? 'Edit codex' : 'Add a codex'" :action="codex ? 'Save' : 'Add codex'" :submit>
    <FormField label="Name" name="record.name" :wide="Boolean(codex)"><UInput v-model="record.name" /></FormField>
    <FormField v-if="!codex" label="Owner" name="record.owner"
      ><ChoiceInput v-model="record.owner" :options="owners"
    /></FormField>
    <NoteFields v-model:notes="record.notes" v-model:secret="record.secret" />
  </FormDialog>
</template>
