<script setup lang="ts">
import { computed, ref } from 'vue'
import { hardestSupported } from '@shared/rules/systems/guild'
import type { Workshop } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { useGuildRules } from './rules'

const { workshop, cp: suggested = null } = defineProps<{ workshop: Workshop; cp?: number | null }>()
const campaign = useCampaign()
const { rules } = useGuildRules()
const cp = ref(suggested)
const payer = ref(workshop.owner)
const valueCp = computed(() => workshop.valueCp + (cp.value ?? 0))
const hardest = computed(() => hardestSupported(rules.value, valueCp.value))

const submit = () => campaign.run({ type: 'workshop.invest', id: workshop.id, payer: payer.value, cp: cp.value ?? 0 })
</script>

<template>
  <FormDialog :title="`Invest in ${workshop.name}`" action="Invest" size="small" :submit>
    <FormField label="Amount" name="cp"><MoneyInput v-model="cp" /></FormField>
    <FormField label="Paid by" name="payer"
      ><ChoiceInput v-model="payer" :options="accountOptions('Someone else (not tracked)')"
    /></FormField>
    <p class="col-span-full text-sm text-muted">
      It will be worth {{ campaign.money(valueCp) }},
      {{ hardest > 0 ? `enough for difficulty ${hardest}` : 'too little for any research' }}.
    </p>
  </FormDialog>
</template>
