<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NoteFields from '@/components/form/NoteFields.vue'
import SheetFields from '@/components/form/SheetFields.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { useEdit } from '@/composables/edit'
import { useRecordForm } from '@/composables/record-form'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const record = useRecordForm('guilds', id)
const openingCp = ref<number | null>(null)

const save = useEdit(() => ({ type: 'guild.save', id, record, openingCp: openingCp.value ?? 0 }))
</script>

<template>
  <FormDialog :title="id ? 'Edit guild' : 'Add a guild'" :submit="save">
    <FormField label="Name" name="record.name" wide><UInput v-model="record.name" /></FormField>
    <template v-if="campaign.usesCoin">
      <FormField v-if="!id" label="Treasury" name="openingCp"
        ><MoneyInput v-model="openingCp" :blank="campaign.money(0)"
      /></FormField>
      <FormField label="Credit" name="record.creditCp" help="How far into debt it may go."
        ><MoneyInput v-model="record.creditCp"
      /></FormField>
    </template>
    <SheetFields v-model="record.data" collection="guilds" />
    <NoteFields v-model:notes="record.notes" v-model:secret="record.secret" />
  </FormDialog>
</template>
