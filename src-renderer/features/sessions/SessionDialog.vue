<script setup lang="ts">
import { formatDate } from '@vueuse/core'
import { reactive } from 'vue'
import type { Session } from '@shared/campaign/records'
import { nextSessionNumber, sessionFieldsOf } from '@shared/campaign/sessions'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NoteFields from '@/components/form/NoteFields.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const existing = campaign.state.sessions[id ?? '']
const record = reactive<Omit<Session, 'id' | 'firstSeq' | 'beganOn'>>(
  existing
    ? sessionFieldsOf(existing)
    : {
        number: nextSessionNumber(campaign.state),
        playedOn: formatDate(new Date(), 'YYYY-MM-DD'),
        title: '',
        notes: '',
      },
)

const submit = useEdit(() => (id ? { type: 'session.edit', id, record } : { type: 'session.begin', record }))
</script>

<template>
  <FormDialog
    :title="id ? 'Edit session' : 'Begin a game session'"
    :description="id ? undefined : 'All that you do from now on belongs to it, until you begin the next.'"
    :action="id ? 'Save' : 'Begin session'"
    :submit
  >
    <FormField label="Title" name="record.title" wide
      ><UInput v-model="record.title" placeholder="None yet"
    /></FormField>
    <FormField label="Number" name="record.number"><NumberInput v-model="record.number" /></FormField>
    <FormField label="Played on" name="record.playedOn"><UInput v-model="record.playedOn" type="date" /></FormField>
    <NoteFields v-model:notes="record.notes" v-model:secret="record.secret" />
  </FormDialog>
</template>
