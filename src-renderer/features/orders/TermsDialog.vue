<script setup lang="ts">
import { reactive } from 'vue'
import { lastOrderSchema, type OrderTerms } from '@shared/campaign/records'
import { validated } from '@shared/core/validate'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { accountOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import PayersInput from '../money/PayersInput.vue'

const { terms } = defineProps<{ name: string; terms: OrderTerms }>()
const campaign = useCampaign()
const form = reactive(plain(terms))
const submit = async () => validated(lastOrderSchema.omit({ text: true }), plain(form))
</script>

<template>
  <FormDialog :title="`Orders of ${name}`" description="The sheet remembers this for their later orders." :submit>
    <PayersInput v-if="campaign.usesCoin" v-model="form.payers" one-at-first />
    <FormField label="Made for" name="recipient"
      ><ChoiceInput v-model="form.recipient" :options="accountOptions('Someone else (not tracked)')"
    /></FormField>
  </FormDialog>
</template>
