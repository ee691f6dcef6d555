<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { custom, definitionSchema, SECTIONS, type Definition } from '@shared/rules/systems/custom'
import type { Fields } from '@shared/rules/model/world'
import AfterPaint from '@/components/AfterPaint.vue'
import FormDialog from '@/components/form/FormDialog.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ActivityTrial from './ActivityTrial.vue'
import FormulaHelp from './FormulaHelp.vue'
import { useOwnActivities } from './own-activities'

const { definition } = defineProps<{ definition: Partial<Definition> }>()
const SECTIONS_IN_VIEW = 2
const { save, rules } = useOwnActivities()
const values = shallowRef<Fields>(definition)
// It can be tried out before it has a name.
const checked = computed(() =>
  custom.rules.safeParse({ activities: [{ ...values.value, name: values.value.name || 'Activity' }] }),
)
const submit = () => save(values.value as Definition, definition)
</script>

<template>
  <FormDialog
    :title="definition.name ?? 'New activity'"
    description="Amounts can be numbers, dice or formulas."
    size="wide"
    :submit
  >
    <div class="col-span-full grid grid-cols-1 items-start gap-6 md:grid-cols-[minmax(0,1fr)_18rem]">
      <div class="space-y-5">
        <AfterPaint v-for="(fields, title, place) in SECTIONS" :key="title" :unless="place < SECTIONS_IN_VIEW">
          <section :aria-label="title">
            <h3 class="mb-2 border-b border-default text-xl">{{ title }}</h3>
            <div class="fields">
              <SchemaFields
                v-model="values"
                :schema="definitionSchema"
                path="rules.activities.0"
                :rules
                :only="({ key }) => key in fields"
              />
            </div>
          </section>
        </AfterPaint>
      </div>
      <div class="space-y-3 md:sticky md:top-0 md:max-h-[calc(100dvh-16rem)] md:overflow-y-auto">
        <AfterPaint><ActivityTrial :checked /><FormulaHelp /></AfterPaint>
      </div>
    </div>
  </FormDialog>
</template>
