<script setup lang="ts">
import { computed } from 'vue'
import { CHARGE_KINDS, PERIOD_UNITS } from '@shared/campaign/records'
import { OUTSIDE } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import ChoicesInput from '@/components/inputs/ChoicesInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { accountOptions, characterOptions, fixedOptions, workshopOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { STRANGER } from './defaults'
import { useRecurringForm } from './recurring-form'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const { form, existing, lifestyles, lifestyle, usualName, usualFirst, membersFor, submit } = useRecurringForm(id)
const isLifestyle = computed(() => form.kind === 'lifestyle')
const sides = computed(() =>
  isLifestyle.value
    ? [{ side: 'from' as const, label: 'Paid by', options: characterOptions() }]
    : (['from', 'to'] as const).map((side) => ({
        side,
        label: side === 'from' ? 'Paid by' : 'Paid to',
        options: accountOptions(STRANGER),
      })),
)
const ways = lifestyles.map(({ key, name, dailyCp }) => ({
  value: key,
  label: `${name}, ${campaign.money(dailyCp)} a day`,
}))
</script>

<template>
  <FormDialog :title="existing ? `Edit ${existing.name}` : 'Add a recurring charge'" :submit>
    <FormField label="Kind" name="kind"
      ><ChoiceInput v-model="form.kind" :options="fixedOptions(CHARGE_KINDS)"
    /></FormField>
    <FormField label="Name" name="name"><UInput v-model="form.name" :placeholder="usualName" /></FormField>
    <FormField v-for="{ side, label, options } in sides" :key="side" :label :name="side">
      <template v-if="membersFor(side).length > 0" #hint>
        <UButton label="All members" variant="link" class="p-0" @click="void (form[side] = membersFor(side))" />
      </template>
      <ChoiceInput v-if="existing" v-model="form[side][0]" :options />
      <ChoicesInput v-else v-model="form[side]" :options />
    </FormField>
    <FormField v-if="!isLifestyle && [...form.from, ...form.to].includes(OUTSIDE)" label="Their name" name="stranger">
      <UInput v-model="form.stranger" placeholder="The landlord" />
    </FormField>
    <FormField v-if="isLifestyle && ways.length > 0" label="Lifestyle" name="lifestyle">
      <ChoiceInput v-model="form.lifestyle" :options="ways" blank="Custom cost" />
    </FormField>
    <FormField
      v-if="!lifestyle"
      :label="isLifestyle ? 'Cost a day' : 'Amount'"
      name="cp"
      :help="form.from.length + form.to.length > 2 ? 'For each of them.' : undefined"
    >
      <MoneyInput v-model="form.cp" />
    </FormField>
    <FormField label="Paid every" name="every.count" class="col-start-1"
      ><NumberInput v-model="form.every.count"
    /></FormField>
    <FormField label="Unit" name="every.unit"
      ><ChoiceInput v-model="form.every.unit" :options="fixedOptions(PERIOD_UNITS)"
    /></FormField>
    <FormField
      label="First due"
      name="firstOn"
      :help="isLifestyle ? 'Each payment is for the days before it.' : 'Today’s date pays at once.'"
    >
      <DateInput v-model="form.firstOn" :blank="campaign.calendar.format(usualFirst)" />
    </FormField>
    <FormField label="Last day" name="lastOn"><DateInput v-model="form.lastOn" month-end blank="No end" /></FormField>
    <FormField
      v-if="!isLifestyle && workshopOptions().length > 0"
      label="Workshop"
      name="workshop"
      help="The charge counts against its profit."
    >
      <ChoiceInput v-model="form.workshop" :options="workshopOptions()" blank="None" />
    </FormField>
  </FormDialog>
</template>
