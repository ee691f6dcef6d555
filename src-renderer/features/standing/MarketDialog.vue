<script setup lang="ts">
import { omit } from 'es-toolkit'
import { ref } from 'vue'
import type { MarketTerms } from '@shared/campaign/records'
import { EXAMPLE_MARKETS } from '@shared/campaign/trade'
import { ITEM_KINDS } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import RowsEditor from '@/components/form/RowsEditor.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { fixedOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import { QUIET } from '../business/defaults'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const before = campaign.state.markets[id ?? '']
const form = ref<MarketTerms>(plain(before ? omit(before, ['id', 'bought']) : EXAMPLE_MARKETS[1]!))
const submit = useEdit(() => ({ type: 'market.save', id, ...form.value }))
</script>

<template>
  <FormDialog :title="id ? 'Edit market' : 'Describe a market'" size="large" :submit>
    <div v-if="!id" class="col-span-full flex flex-wrap items-center gap-2">
      <span class="text-muted">Start from</span>
      <UButton
        v-for="example in EXAMPLE_MARKETS"
        :key="example.name"
        :label="example.name"
        size="sm"
        v-bind="QUIET"
        @click="form = plain(example)"
      />
    </div>
    <FormField label="Name" name="name"><UInput v-model="form.name" /></FormField>
    <FormField label="Share of value paid, in %" name="percent"><NumberInput v-model="form.percent" /></FormField>
    <FormField label="Weekly limit for any other item" name="othersPerWeek"
      ><NumberInput v-model="form.othersPerWeek" blank="Any number"
    /></FormField>
    <RowsEditor
      v-slot="{ row, index }"
      v-model="form.limits"
      noun="Limit"
      :headings="['Kind', 'Or one item', 'Weekly limit']"
      columns="1fr 1fr 8rem"
      :blank="() => ({ kind: 'gear' as const, item: '', perWeek: 1 })"
      unordered
    >
      <ChoiceInput
        v-model="row.kind"
        :options="fixedOptions(ITEM_KINDS)"
        aria-label="Kind"
        :disabled="row.item !== ''"
      />
      <FormField :name="`limits.${index}.item`"
        ><UInput v-model="row.item" placeholder="All of the kind" aria-label="Item"
      /></FormField>
      <FormField :name="`limits.${index}.perWeek`"
        ><NumberInput v-model="row.perWeek" aria-label="Weekly limit"
      /></FormField>
    </RowsEditor>
  </FormDialog>
</template>
