<script setup lang="ts">
import type { CalendarSpec } from '@shared/core/calendar'
import FormField from '@/components/form/FormField.vue'
import RowsEditor from '@/components/form/RowsEditor.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import LeapRulesEditor from './LeapRulesEditor.vue'

const spec = defineModel<CalendarSpec>({ required: true })

function addOwnLeap(place: number) {
  const month = spec.value.months[place]!
  month.ownLeaps = [...(month.ownLeaps ?? []), { days: 1, rules: [{ every: 4, offset: 0, leaps: true }] }]
}
</script>

<template>
  <div class="col-span-full mt-2 grid items-start gap-x-10 gap-y-6 xl:grid-cols-[3fr_2fr]">
    <section aria-label="Months" class="space-y-2">
      <h3 class="text-lg">Months</h3>
      <p class="text-sm text-muted">Days between months, such as a festival, belong to no week.</p>
      <RowsEditor
        v-slot="{ row, index }"
        v-model="spec.months"
        noun="Month"
        :headings="['Name', 'Days', 'Leap days', 'Between months']"
        columns="minmax(7rem,1fr) 4.5rem 4.5rem 4.5rem"
        :blank="() => ({ name: '', days: 30, leapDays: 0, between: false })"
      >
        <FormField :name="`calendar.months.${index}.name`"><UInput v-model="row.name" aria-label="Name" /></FormField>
        <FormField :name="`calendar.months.${index}.days`"
          ><NumberInput v-model="row.days" aria-label="Days"
        /></FormField>
        <FormField :name="`calendar.months.${index}.leapDays`"
          ><NumberInput v-model="row.leapDays" aria-label="Leap days"
        /></FormField>
        <UCheckbox v-model="row.between" aria-label="Between months" class="mt-1.5" />
      </RowsEditor>
    </section>
    <section aria-label="Weekdays" class="space-y-2">
      <h3 class="text-lg">Weekdays</h3>
      <p class="text-sm text-muted">Nobody works on a rest day.</p>
      <RowsEditor
        v-slot="{ row, index }"
        v-model="spec.weekdays"
        noun="Weekday"
        :headings="['Name', 'Rest day']"
        columns="minmax(7rem,1fr) 4.5rem"
        :blank="() => ({ name: '', rest: false })"
      >
        <FormField :name="`calendar.weekdays.${index}`"><UInput v-model="row.name" aria-label="Name" /></FormField>
        <UCheckbox v-model="row.rest" aria-label="Rest day" class="mt-1.5" />
      </RowsEditor>
    </section>
    <section aria-label="Eras" class="space-y-2">
      <h3 class="text-lg">Eras</h3>
      <p class="text-sm text-muted">An era’s name is written after the year.</p>
      <RowsEditor
        v-slot="{ row, index }"
        v-model="spec.eras"
        noun="Era"
        :headings="['Name', 'From year', 'Counts from 1']"
        columns="minmax(7rem,1fr) 6rem 7.5rem"
        :blank="() => ({ name: '', fromYear: 1, restartsCount: false })"
        unordered
      >
        <FormField :name="`calendar.eras.${index}.name`"><UInput v-model="row.name" aria-label="Name" /></FormField>
        <FormField :name="`calendar.eras.${index}.fromYear`"
          ><NumberInput v-model="row.fromYear" aria-label="From year"
        /></FormField>
        <UCheckbox v-model="row.restartsCount" aria-label="Counts from 1" class="mt-1.5" />
      </RowsEditor>
    </section>
    <section aria-label="Leap years" class="space-y-2">
      <h3 class="text-lg">Leap years</h3>
      <p class="text-sm text-muted">The last rule that fits a year says whether it has its leap days.</p>
      <LeapRulesEditor v-model="spec.leapRules" path="calendar.leapRules" />
      <template v-for="(month, place) in spec.months" :key="place">
        <div
          v-for="(leap, index) in month.ownLeaps"
          :key="index"
          role="group"
          :aria-label="`${month.name}’s own leap`"
          class="card space-y-2 p-3"
        >
          <div class="flex items-end justify-between gap-2">
            <FormField
              :label="`Days that ${month.name} gains by its own rules`"
              :name="`calendar.months.${place}.ownLeaps.${index}.days`"
            >
              <NumberInput v-model="leap.days" />
            </FormField>
            <UButton label="Remove" color="neutral" variant="ghost" @click="month.ownLeaps!.splice(index, 1)" />
          </div>
          <LeapRulesEditor v-model="leap.rules" :path="`calendar.months.${place}.ownLeaps.${index}.rules`" />
        </div>
      </template>
      <FormField label="Give a month leap rules of its own">
        <ChoiceInput
          :model-value="null"
          :options="spec.months.map(({ name }, place) => ({ value: String(place), label: name || 'Unnamed' }))"
          @update:model-value="addOwnLeap(Number($event))"
        />
      </FormField>
    </section>
  </div>
</template>
