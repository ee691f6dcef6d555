<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed, reactive } from 'vue'
import { proposePaymentCorrection } from '@shared/campaign/corrections'
import { orRefused, Refused } from '@shared/core/refused'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { type Entry } from '@/storage/history'
import { useCampaign } from '@/stores/campaign'
import { useCorrectedLine, useSaleHistory } from './history'
import ReasonFields from './ReasonFields.vue'

const { entry, wasCp } = defineProps<{ entry: Entry; wasCp: number }>()
const campaign = useCampaign()
const line = useCorrectedLine(entry)
const form = reactive({ cp: wasCp, reason: '', shared: false })

const sale = useSaleHistory(entry)
const correction = computed(() => line.value && sale.value && { line: line.value, wasCp, cp: form.cp, ...sale.value })

const difference = computed(() => {
  const asked = correction.value
  if (!asked || Number.isNaN(form.cp) || form.cp === wasCp)
    return ['Type the right amount to see the difference that it makes.']
  const lines = orRefused(() => proposePaymentCorrection(campaign.state, asked))
  return lines instanceof Refused ? [lines.message] : lines.map((each) => upperFirst(campaign.words(each)))
})

const submit = () =>
  campaign.run({ type: 'money.correct', ...correction.value!, reason: form.reason, shared: form.shared })
</script>

<template>
  <FormDialog
    v-if="correction"
    title="Correct the amount"
    :description="campaign.words(entry.fact.text)"
    action="Enter the correction"
    :submit
  >
    <FormField label="It should have been" name="cp" :help="`It is recorded as ${campaign.money(wasCp)}.`">
      <MoneyInput v-model="form.cp" />
    </FormField>
    <ReasonFields v-model:reason="form.reason" v-model:shared="form.shared" name="reason" />
    <section aria-label="The difference" aria-live="polite" class="card col-span-full bg-muted p-4 wrap-anywhere">
      <p v-for="(text, index) in difference" :key="index">{{ text }}</p>
    </section>
  </FormDialog>
</template>
