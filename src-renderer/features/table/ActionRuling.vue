<script setup lang="ts">
import { valuePhrase } from '@shared/campaign/corrections'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useCampaign } from '@/stores/campaign'
import FigureInput from '../corrections/FigureInput.vue'
import ReasonFields from '../corrections/ReasonFields.vue'
import type { TableRulingForm } from '../corrections/table-ruling-form'

const props = defineProps<{ ruling: TableRulingForm }>()
const campaign = useCampaign()
const { form, settables, results, stands } = props.ruling
</script>

<template>
  <MoreFields v-if="settables.length + results.length > 0" label="Overrule" :names="['ruling']">
    <FormField
      v-for="{ key, label, unit, value } in settables"
      :key
      :label="`Your ruling: ${label}`"
      :name="`ruling.figures.${key}`"
    >
      <FigureInput
        :model-value="form.figures[key] ?? null"
        :unit
        :blank="`${campaign.words(valuePhrase(unit, value))}, by the rules`"
        @update:model-value="form.figures[key] = $event"
      />
    </FormField>
    <FormField v-if="results.length > 0" label="How it ends" name="ruling.faces">
      <ChoiceInput
        v-model="form.result"
        :options="results.map(({ text }) => ({ value: text, label: text }))"
        blank="As rolled"
      />
    </FormField>
    <ReasonFields v-if="stands" v-model:reason="form.reason" v-model:shared="form.shared" name="ruling.reason" />
  </MoreFields>
</template>
