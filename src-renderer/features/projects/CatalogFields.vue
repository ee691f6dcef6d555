<script setup lang="ts">
import { computed } from 'vue'
import type { z } from 'zod'
import { fieldText } from '@shared/rules/model/field-text'
import { fieldsOf, type FieldSpec } from '@shared/rules/model/fields'
import type { Character, Fields } from '@shared/rules/model/world'
import MoreFields from '@/components/form/MoreFields.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import { useCampaign } from '@/stores/campaign'

/** The fields of an order that the catalog has answered, folded behind their values. */
const order = defineModel<Fields>({ required: true })
const props = defineProps<{
  schema: z.ZodObject
  path: string
  rules: Fields
  crafter: Character | undefined
  unfolded: boolean
  only: (field: FieldSpec & { key: string }) => boolean
}>()
const campaign = useCampaign()

const context = computed(() => ({
  world: campaign.state,
  crafter: props.crafter ?? null,
  rules: props.rules,
  values: order.value,
}))
const fields = computed(() =>
  fieldsOf(props.schema).filter((field) => props.only(field) && (field.when?.(context.value) ?? true)),
)
const summary = computed(() =>
  fields.value
    .filter(({ key }) => order.value[key])
    .map((field) => {
      if (field.control === 'flag') return field.label
      const value = campaign.words(fieldText(field, order.value[field.key], context.value))
      return field.control === 'choice' || field.key === 'priceCp' ? value : `${field.label}: ${value}`
    })
    .join(' · '),
)
</script>

<template>
  <MoreFields
    v-if="fields.length > 0"
    label="From the catalog"
    :summary
    :names="fields.map(({ key }) => `${path}.${key}`)"
  >
    <SchemaFields v-model="order" v-bind="props" />
  </MoreFields>
</template>
