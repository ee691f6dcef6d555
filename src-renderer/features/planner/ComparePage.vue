<script setup lang="ts">
import { asyncNoop, noop, upperFirst } from 'es-toolkit'
import { computed, watchEffect } from 'vue'
import { comparedSystems } from '@shared/campaign/forecast'
import { Refused } from '@shared/core/refused'
import { defaultsOf } from '@shared/rules/model/fields'
import { GAMES } from '@shared/rules/games'
import { rulesOf, sheetsOn } from '@shared/rules/registry'
import { ABILITIES } from '@shared/rules/model/world'
import AfterPaint from '@/components/AfterPaint.vue'
import ActionButton from '@/components/ActionButton.vue'
import { useSubmit } from '@/components/form/form-state'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import DataTable from '@/components/table/DataTable.vue'
import { characterOptions } from '@/composables/options'
import ItemPicker from '../projects/ItemPicker.vue'
import { itemSchema, useCompareForm } from './compare-form'
import ComparedRow from './ComparedRow.vue'

const { form, campaign, world, find, setItem, item, state } = useCompareForm()
// Nothing is ever sent, so a fault is shown as soon as it is typed.
const { fault } = useSubmit(asyncNoop, noop)
watchEffect(() => (fault.value = [item.value, state.value].find((each) => each instanceof Refused) ?? null))

const games = GAMES.map((game) => ({ value: game, label: upperFirst(game) }))
const crafting = computed(() => sheetsOn('characters').filter(({ sheet }) => sheet.typical))

const columns = [
  { label: 'System' },
  ...['Usually', 'Nine times in ten', 'Average cost', 'Chance of success'].map((label) => ({ label, figure: true })),
  { label: 'Details', unlabelled: true },
]
</script>

<template>
  <div class="space-y-6">
    <PageHeader title="Compare systems" lead="One item and one crafter, under each set of rules.">
      <ActionButton
        :to="campaign ? '/planner' : '/campaigns'"
        :label="campaign ? 'Planner' : 'Back'"
        icon="i-lucide-arrow-left"
        color="neutral"
        variant="outline"
      />
    </PageHeader>

    <div class="card fields p-4">
      <FormField label="Item" name="order.item"
        ><ItemPicker :model-value="form.order.item as string" :find @update:model-value="setItem"
      /></FormField>
      <SchemaFields
        v-model="form.order"
        :schema="itemSchema"
        path="order"
        :only="({ key }) => key === 'priceCp' || key === 'quantity'"
      />
      <FormField label="Game"><ChoiceInput v-model="form.game" :options="games" blank="Every game" /></FormField>
      <FormField v-if="campaign" label="Crafter"
        ><ChoiceInput v-model="form.who" :options="characterOptions()" blank="A typical crafter"
      /></FormField>
      <MoreFields :key="form.who ?? ''" label="The crafter’s skills" :names="['crafter']">
        <p class="col-span-full text-sm text-muted">
          Changes here are not saved. A system that a character has no sheet for takes a typical one.
        </p>
        <div class="col-span-full grid grid-cols-4 gap-3 md:grid-cols-7">
          <FormField label="Level" name="crafter.level"><NumberInput v-model="form.crafter.level" /></FormField>
          <FormField v-for="(label, key) in ABILITIES" :key :label :name="`crafter.abilities.${key}`"
            ><NumberInput v-model="form.crafter.abilities[key]"
          /></FormField>
        </div>
        <fieldset
          v-for="{ sheet, system } in crafting"
          :key="sheet.key"
          class="col-span-full min-w-0 border-t border-default pt-1"
        >
          <legend class="pe-2 font-serif text-lg font-semibold text-highlighted">
            {{ sheet.title }} ({{ system.games.join(', ') }})
          </legend>
          <div class="fields">
            <SchemaFields
              :model-value="{ ...defaultsOf(sheet.schema), ...form.crafter.data[sheet.key] }"
              :schema="sheet.schema"
              :path="`crafter.data.${sheet.key}`"
              :rules="rulesOf(system, world.settings)"
              @update:model-value="form.crafter.data[sheet.key] = $event"
            />
          </div>
        </fieldset>
      </MoreFields>
    </div>

    <AfterPaint
      ><PageSection title="What it takes" flush>
        <p v-if="item instanceof Refused || state instanceof Refused" class="p-4 text-muted">
          Fill in the item and the crafter to see what it takes.
        </p>
        <DataTable v-else :rows="comparedSystems(state, form.game)" :columns full-height>
          <template #row="{ row: system }"><ComparedRow :state :system :item /></template>
        </DataTable> </PageSection
    ></AfterPaint>
    <p class="text-xs text-muted">Times are work: a day is 8 hours, and a week is 7 such days.</p>
  </div>
</template>
