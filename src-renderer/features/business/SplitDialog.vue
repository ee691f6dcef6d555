<script setup lang="ts">
import { computed, reactive } from 'vue'
import { portionsOf } from '@shared/campaign/accounts'
import { OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { moneyColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { accountOptions, characterOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import PayersInput from '../money/PayersInput.vue'

const props = defineProps<{ from?: string; cp?: number; note?: string }>()
const campaign = useCampaign()
const players = characterOptions().filter(({ value }) => campaign.state.characters[value]!.kind === 'player')
const form = reactive({
  from: props.from ?? OUTSIDE,
  cp: props.cp ?? NaN,
  note: props.note ?? '',
  shares: players.map(({ value }) => ({ account: value, share: 1 })),
})
const cut = reactive({ account: null as string | null, percent: 10 })
const split = computed(() => ({ ...form, cut: cut.account ? { account: cut.account, percent: cut.percent } : null }))
const preview = computed(() => portionsOf(split.value))

const portions = computed(() => {
  if (!preview.value) return []
  const { portions, leftCp } = preview.value
  const shares = portions.map(({ account, cp, why }) => ({ to: campaign.nameOf(account), why, cp }))
  return leftCp > 0 ? [...shares, { to: 'Left over, and not moved', why: '', cp: leftCp }] : shares
})
const columns: Columns<(typeof portions.value)[number]> = [
  { label: 'To', text: ({ to }) => to },
  { label: 'For', text: ({ why }) => why, class: 'text-muted' },
  moneyColumn('Amount', ({ cp }) => cp),
]
</script>

<template>
  <FormDialog
    title="Split income"
    action="Split"
    size="large"
    :submit="() => campaign.run({ type: 'income.split', ...split })"
  >
    <FormField label="Amount" name="cp"><MoneyInput v-model="form.cp" /></FormField>
    <FormField label="From" name="from"
      ><ChoiceInput v-model="form.from" :options="accountOptions('Someone else (not tracked)')"
    /></FormField>
    <FormField label="Note" name="note"><UInput v-model="form.note" placeholder="What it is for" /></FormField>
    <FormField label="A cut off the top for" name="cut.account" class="col-start-1">
      <ChoiceInput v-model="cut.account" :options="accountOptions()" blank="Nobody" />
    </FormField>
    <FormField v-if="cut.account" label="Percent" name="cut.percent"><NumberInput v-model="cut.percent" /></FormField>
    <div class="fields col-span-full"><PayersInput v-model="form.shares" label="Shared among" name="shares" /></div>
    <div v-if="preview" class="card col-span-full">
      <DataTable :rows="portions" :columns label="Portions" full-height />
    </div>
  </FormDialog>
</template>
