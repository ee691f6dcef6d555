<script setup lang="ts">
import { reactive } from 'vue'
import type { Codex } from '@shared/rules/model/codex'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import { useEdit } from '@/composables/edit'

const { codex } = defineProps<{ codex: Codex }>()
const wards = reactive({ trap: codex.secret?.trap ?? '', curse: codex.secret?.curse ?? '' })

const submit = useEdit(() => ({ type: 'codex.ward', id: codex.id, ...wards }))
</script>

<template>
  <FormDialog
    title="Trap or curse"
    description="The work of a spellcaster. Only you see it, and you are reminded when the codex changes hands."
    :submit
  >
    <FormField label="Trap" name="trap" help="Say what it does. Empty the box to lift it." wide
      ><UTextarea v-model="wards.trap" :rows="2" autoresize
    /></FormField>
    <FormField label="Curse" name="curse" wide><UTextarea v-model="wards.curse" :rows="2" autoresize /></FormField>
  </FormDialog>
</template>
