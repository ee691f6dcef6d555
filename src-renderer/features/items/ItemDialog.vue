<script setup lang="ts">
import { computed, watch } from 'vue'
import { asListed } from '@shared/campaign/catalog'
import { ITEM_KINDS } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import NoteFields from '@/components/form/NoteFields.vue'
import PictureField from '@/components/form/PictureField.vue'
import SheetFields from '@/components/form/SheetFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { accountOptions, makerOptions, fixedOptions } from '@/composables/options'
import { useRecordForm } from '@/composables/record-form'
import { useWorkSearch } from '@/composables/work-search'
import { useCampaign } from '@/stores/campaign'
import { useAppearance } from './appearance'

const { id, owner } = defineProps<{ id?: string; owner?: string }>()
const campaign = useCampaign()
const owners = accountOptions('Someone else (not tracked)')
const record = useRecordForm('items', id, { owner: owner ?? owners[0]!.value })
const forAll = computed(() => (record.quantity > 1 ? 'For all the pieces together.' : undefined))
const listed = useAppearance(() => ({ ...record, description: '' }))

// A new item takes the catalog's kind and value, until the GM enters others.
if (!id) {
  const { search } = useWorkSearch()
  const blank = { kind: record.kind, valueCp: record.valueCp }
  watch(
    () => asListed(campaign.state, search.value, record.name ?? '', record.quantity || 1) ?? blank,
    (now, was) => {
      if (record.kind === was.kind) record.kind = now.kind
      if (record.valueCp === was.valueCp) record.valueCp = now.valueCp
    },
  )
}

const save = useEdit(() => ({ type: 'item.save', id, record }))
</script>

<template>
  <FormDialog
    :title="id ? 'Edit item' : 'Add an item'"
    :description="id ? undefined : 'For what is already owned. Nothing is rolled or charged.'"
    size="large"
    :submit="save"
  >
    <FormField label="Name" name="record.name"><UInput v-model="record.name" /></FormField>
    <FormField label="Owner" name="record.owner"><ChoiceInput v-model="record.owner" :options="owners" /></FormField>
    <FormField label="Kind" name="record.kind"
      ><ChoiceInput v-model="record.kind" :options="fixedOptions(ITEM_KINDS)"
    /></FormField>
    <FormField label="Pieces" name="record.quantity"><NumberInput v-model="record.quantity" /></FormField>
    <template v-if="campaign.usesCoin">
      <FormField label="Value" name="record.valueCp" :help="forAll"><MoneyInput v-model="record.valueCp" /></FormField>
      <FormField label="What it cost" name="record.costCp" :help="forAll"
        ><MoneyInput v-model="record.costCp"
      /></FormField>
    </template>
    <FormField label="Maker" name="record.maker"
      ><ChoiceInput v-model="record.maker" :options="makerOptions()" blank="Unknown"
    /></FormField>
    <FormField label="Made on" name="record.madeOn"
      ><DateInput v-model="record.madeOn" past blank="Unknown"
    /></FormField>
    <FormField label="Traits" name="record.traits"
      ><UInputTags v-model="record.traits" placeholder="Masterwork" add-on-blur class="w-full"
    /></FormField>
    <FormField label="Tags" name="record.tags" help="For recipes that ask for “any hide”."
      ><UInputTags v-model="record.tags" placeholder="hide" add-on-blur class="w-full"
    /></FormField>
    <FormField label="Spoils on" name="record.spoilsOn"
      ><DateInput v-model="record.spoilsOn" blank="Never"
    /></FormField>
    <div class="col-span-full flex flex-wrap gap-x-6 gap-y-2">
      <UCheckbox v-model="record.broken" label="Broken" />
      <UCheckbox
        :model-value="listed?.attunement"
        label="Requires attunement"
        @update:model-value="record.attunement = $event === true"
      />
    </div>
    <FormField
      label="Description"
      name="record.description"
      :help="`Players can read it.${listed?.description ? ' Left blank, it has the catalog’s.' : ''}`"
      wide
    >
      <UTextarea v-model="record.description" :placeholder="listed?.description" :rows="2" :maxrows="8" autoresize />
    </FormField>
    <PictureField v-model="record.picture" name="record.picture" />
    <SheetFields v-model="record.data" collection="items" />
    <NoteFields v-model:notes="record.notes" v-model:secret="record.secret" />
  </FormDialog>
</template>
