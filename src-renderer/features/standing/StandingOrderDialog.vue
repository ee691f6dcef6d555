<script setup lang="ts">
import { computed, reactive } from 'vue'
import { isNamedWork, STANDING_KINDS, type WorkChoice } from '@shared/campaign/records'
import { policyOf, usualCrafters } from '@shared/campaign/trade'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import ChoicesInput from '@/components/inputs/ChoicesInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { accountOptions, characterOptions, fixedOptions, workshopOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import type { StandingOrderProps } from './open'
import WorkFields from './WorkFields.vue'

const { id, given } = defineProps<StandingOrderProps>()
const campaign = useCampaign()
const { state } = campaign
const guilds = Object.values(state.guilds).filter(({ archived }) => !archived)
const before = { account: guilds.length === 1 ? guilds[0]!.id : null, ...given, ...state.standingOrders[id ?? ''] }
const form = reactive({
  kind: before.kind ?? 'best',
  crafters: before.crafters ?? usualCrafters(state, before.account),
  everyone: before.everyone ?? false,
  account: before.account,
  workshop: before.workshop ?? null,
  keep: before.keep || 10,
  work: (before.kind && isNamedWork(before.kind) ? plain(before.choices![0]!) : null) as WorkChoice | null,
  sells: policyOf(state, before.account ?? before.crafters?.[0] ?? '')?.sells ?? !id,
})
const offersSelling = computed(() => form.kind !== 'practise' && (form.account !== null || !form.everyone))
const workshops = workshopOptions()

const submit = useEdit(() => ({
  type: 'standingOrder.save',
  id,
  ...form,
  sells: offersSelling.value ? form.sells : undefined,
}))
</script>

<template>
  <FormDialog
    :title="id ? 'Edit standing order' : 'Give a standing order'"
    description="Crafters turn to it whenever their queue is empty. Whatever you queue for them goes first."
    :action="id ? 'Save' : 'Give the order'"
    size="large"
    :submit
  >
    <FormField label="Order" name="kind" wide>
      <URadioGroup
        v-model="form.kind"
        :items="fixedOptions(STANDING_KINDS)"
        orientation="horizontal"
        :ui="{ fieldset: 'flex-wrap gap-x-5' }"
      />
    </FormField>
    <WorkFields v-if="isNamedWork(form.kind)" v-model="form.work" :crafter="form.crafters[0]" />
    <FormField v-if="form.kind === 'stock'" label="How many to keep" name="keep"
      ><NumberInput v-model="form.keep"
    /></FormField>
    <FormField label="Crafters" name="crafters" wide
      ><ChoicesInput v-model="form.crafters" :options="characterOptions()"
    /></FormField>
    <UCheckbox
      v-model="form.everyone"
      label="Also everyone who has no standing order of their own"
      class="col-span-full"
    />
    <FormField label="Paid by, and made for" name="account">
      <ChoiceInput v-model="form.account" :options="accountOptions()" blank="Each crafter" />
    </FormField>
    <FormField v-if="workshops.length > 0" label="Workshop" name="workshop">
      <ChoiceInput v-model="form.workshop" :options="workshops" blank="None" />
    </FormField>
    <UCheckbox
      v-if="offersSelling"
      v-model="form.sells"
      label="Sell goods as they are made"
      description="Any stock to keep, goods for a commission and special pieces are kept back."
      class="col-span-full"
    />
  </FormDialog>
</template>
