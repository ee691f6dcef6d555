<script setup lang="ts">
import { CALENDAR_PRESETS } from '@shared/core/calendar-presets'
import FormField from '@/components/form/FormField.vue'
import InlineForm from '@/components/form/InlineForm.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import PageSection from '@/components/PageSection.vue'
import ImportButton from '../exchange/ImportButton.vue'
import { useCalendarForm } from './calendar-form'
import CalendarLists from './CalendarLists.vue'
import NamedDates from './NamedDates.vue'

const { form, month, weekday, preview, draft, startFrom, save } = useCalendarForm()
const byPlace = (list: readonly { name: string }[]) =>
  list.map(({ name }, index) => ({ value: String(index), label: name || 'Unnamed' }))
const PRESETS = CALENDAR_PRESETS.map(({ name }) => ({ value: name, label: name }))
</script>

<template>
  <NamedDates />
  <PageSection title="The calendar">
    <template #actions><ImportButton /></template>
    <InlineForm action="Save calendar" :draft :submit="save">
      <p class="col-span-full text-muted">
        Changing the calendar moves nothing. Every entry and deadline stays as many days from today as it is now.
      </p>
      <FormField label="Start from" class="sm:col-span-2">
        <ChoiceInput
          :model-value="form.preset"
          :options="PRESETS"
          @update:model-value="startFrom(CALENDAR_PRESETS.find(({ name }) => name === $event)!)"
        />
      </FormField>
      <FormField label="Calendar’s name" name="calendar.name" class="sm:col-span-2"
        ><UInput v-model="form.spec.name"
      /></FormField>
      <FormField label="Today’s day" name="today" class="col-start-1"><NumberInput v-model="form.day" /></FormField>
      <FormField label="Today’s month">
        <ChoiceInput
          :model-value="String(month)"
          :options="byPlace(form.spec.months)"
          @update:model-value="form.month = form.spec.months[Number($event)]"
        />
      </FormField>
      <FormField label="Today’s year"><NumberInput v-model="form.year" /></FormField>
      <FormField :label="form.month?.between ? 'Next weekday' : 'Today’s weekday'">
        <ChoiceInput
          :model-value="String(weekday)"
          :options="byPlace(form.spec.weekdays)"
          :blank="weekday < 0 ? 'Automatic' : undefined"
          @update:model-value="form.weekday = form.spec.weekdays[Number($event ?? -1)]"
        />
      </FormField>
      <CalendarLists v-model="form.spec" />
      <template #actions>
        <p class="text-sm text-muted">{{ preview }}</p>
      </template>
    </InlineForm>
  </PageSection>
</template>
