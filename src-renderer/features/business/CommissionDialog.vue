<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { reactive, ref } from 'vue'
import { commissionTermsOf, type CommissionTerms } from '@shared/campaign/commissions'
import { inOrder } from '@shared/campaign/records'
import { OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { STRANGER, usualAccount } from './defaults'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const existing = campaign.state.commissions[id ?? '']
const form = reactive<CommissionTerms>(
  existing
    ? commissionTermsOf(existing)
    : {
        name: '',
        customer: OUTSIDE,
        stranger: '',
        seller: usualAccount(),
        priceCp: NaN,
        depositCp: 0,
        deadline: null,
        pieces: null,
        project: null,
        notes: '',
      },
)
const depositHeld = ref(false)
const projects = uniqBy(
  [
    ...inOrder(campaign.state.projects).map(({ id: value, title, crafter }) => ({
      value,
      label: `${title}, by ${campaign.nameOf(crafter)}`,
    })),
    ...Object.values(campaign.state.items).flatMap(({ project, name }) =>
      project ? { value: project, label: `${name}, already made` } : [],
    ),
    ...(form.project ? [{ value: form.project, label: 'A project that has ended' }] : []),
  ],
  ({ value }) => value,
)
const submit = useEdit(() => ({ type: 'commission.save', id, ...form, depositHeld: depositHeld.value }))
</script>

<template>
  <FormDialog
    :title="existing ? 'Edit the commission' : 'Take a commission'"
    :action="existing ? 'Save' : 'Take the commission'"
    :submit
  >
    <FormField label="What is ordered" name="name" wide
      ><UInput v-model="form.name" placeholder="A suit of full plate"
    /></FormField>
    <FormField label="Customer" name="customer"
      ><ChoiceInput v-model="form.customer" :options="accountOptions(STRANGER)"
    /></FormField>
    <FormField v-if="form.customer === OUTSIDE" label="Their name" name="stranger"
      ><UInput v-model="form.stranger"
    /></FormField>
    <FormField label="Seller" name="seller" help="Who is paid."
      ><ChoiceInput v-model="form.seller" :options="accountOptions()"
    /></FormField>
    <FormField label="Price" name="priceCp"><MoneyInput v-model="form.priceCp" /></FormField>
    <FormField
      label="Deposit"
      name="depositCp"
      :help="depositHeld ? undefined : existing ? 'A change is paid now.' : 'It is paid now.'"
    >
      <MoneyInput v-model="form.depositCp" />
    </FormField>
    <FormField label="Deadline" name="deadline"><DateInput v-model="form.deadline" month-end blank="None" /></FormField>
    <FormField label="How many pieces" name="pieces"
      ><NumberInput v-model="form.pieces" blank="As in its project"
    /></FormField>
    <FormField label="Project" name="project" help="It takes the deadline.">
      <ChoiceInput v-model="form.project" :options="projects" blank="None yet" />
    </FormField>
    <FormField v-if="form.depositCp > 0" name="depositHeld" wide>
      <UCheckbox v-model="depositHeld" label="The deposit is already in the purse" />
    </FormField>
    <FormField label="Terms" name="notes" help="Printed on the contract." wide
      ><UTextarea v-model="form.notes" :rows="2" autoresize
    /></FormField>
  </FormDialog>
</template>
