<script setup lang="ts">
import type { LeapRules } from '@shared/core/calendar'
import FormField from '@/components/form/FormField.vue'
import RowsEditor from '@/components/form/RowsEditor.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'

const rules = defineModel<LeapRules>({ required: true })
defineProps<{ path: string }>()
</script>

<template>
  <RowsEditor
    v-slot="{ row, index }"
    v-model="rules"
    noun="Leap rule"
    :headings="['Years apart', 'Example year', 'Leap year']"
    columns="minmax(4rem,1fr) minmax(4rem,1fr) 3.5rem"
    :blank="() => ({ every: 4, offset: 0, leaps: true })"
  >
    <FormField :name="`${path}.${index}.every`"><NumberInput v-model="row.every" aria-label="Years apart" /></FormField>
    <FormField :name="`${path}.${index}.offset`"
      ><NumberInput v-model="row.offset" aria-label="Example year"
    /></FormField>
    <UCheckbox v-model="row.leaps" aria-label="Leap year" class="mt-1.5" />
  </RowsEditor>
</template>
