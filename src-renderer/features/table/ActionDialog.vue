<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { computed } from 'vue'
import { possibleAtTable } from '@shared/campaign/table'
import type { Fields, Id } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { characterOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import { useActionForm } from './action-form'
import ActionQuote from './ActionQuote.vue'
import ActionRuling from './ActionRuling.vue'
import DieFields from './DieFields.vue'

const opening = defineProps<{ activity?: string; crafter?: Id | null; order?: Fields }>()
const campaign = useCampaign()
const { form, activity: chosen, rules, quoted, typed, asked, ruling, submit } = useActionForm(opening)

const actions = computed(() =>
  uniqBy([...possibleAtTable(campaign.state), chosen.value], ({ id }) => id).map(({ id, name }) => ({
    value: id,
    label: name,
  })),
)
const verb = computed(() => (asked.value.length === 0 ? 'Do it' : form.entries[0]?.die ? 'Enter the roll' : 'Roll'))

useGuideTopic('guide/at-the-table')
</script>

<template>
  <FormDialog title="At the table" size="large" :action="verb" :submit="async () => submit()">
    <div class="col-span-full grid items-start gap-x-6 gap-y-4 sm:grid-cols-[3fr_2fr]">
      <div class="fields">
        <FormField label="Action" name="activity"><ChoiceInput v-model="form.activity" :options="actions" /></FormField>
        <FormField label="Who" name="crafter"
          ><ChoiceInput v-model="form.crafter" :options="characterOptions()"
        /></FormField>
        <SchemaFields
          :key="form.activity"
          v-model="form.order"
          :schema="chosen.order"
          path="order"
          :rules
          :crafter="campaign.state.characters[form.crafter ?? '']"
        />
        <DieFields
          v-for="(request, index) in asked"
          :key="`${form.activity} ${index}`"
          v-model="form.entries[index]"
          :request
          :index
          :autofocus="Boolean(activity) && index === 0"
        />
        <ActionRuling :ruling />
      </div>
      <ActionQuote :quote="quoted" :typed />
    </div>
  </FormDialog>
</template>
