<script setup lang="ts">
import { computed, reactive } from 'vue'
import { dayOf } from '@shared/core/calendar'
import { named, say } from '@shared/core/phrase'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { OUTSIDE } from '@shared/rules/model/world'
import { findArchived, type Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'

const { entry, wasCp } = defineProps<{ entry: Entry; wasCp: number }>()
const campaign = useCampaign()
const { at, text, moves, workshop } = entry.fact
const about = [...(entry.fact.about ?? []), ...(workshop ? [workshop] : [])]
const goods = entry.fact.kind === 'sale' ? entry.fact.goods : undefined
const { from, to } = moves![0]!
const form = reactive({ cp: wasCp, reason: '' })

const difference = computed(() => {
  if (Number.isNaN(form.cp) || form.cp === wasCp) return `It is down as ${campaign.money(wasCp)}.`
  const [payer, payee] = form.cp > wasCp ? [from, to] : [to, from]
  return campaign.words(say`${campaign.money(Math.abs(form.cp - wasCp))} goes from ${named(payer)} to ${named(payee)}.`)
})

async function submit() {
  const { db, id } = campaign.ledger!
  const soldOutside = entry.fact.kind === 'sale' && entry.fact.buyer === OUTSIDE
  const sold = soldOutside ? await findArchived(db, id, 'formerItems', goods!.id) : null
  const payment = { key: entry.key, day: dayOf(at), text, from, to, wasCp, about, sold, goods }
  return campaign.run({ type: 'money.correct', payment, ...form })
}
</script>

<template>
  <FormDialog title="Correct the amount" :description="campaign.words(text)" action="Enter the correction" :submit>
    <FormField label="It should have been" name="cp" :help="difference"><MoneyInput v-model="form.cp" /></FormField>
    <FormField label="Reason" name="reason"><UInput v-model="form.reason" /></FormField>
  </FormDialog>
</template>
