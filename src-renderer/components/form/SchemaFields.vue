<script setup lang="ts">
import { computed, proxyRefs } from 'vue'
import type { z } from 'zod'
import { fieldsOf, type FieldContext, type FieldSpec } from '@shared/rules/model/fields'
import type { Character, Fields } from '@shared/rules/model/world'
import { useWords } from '@/composables/words'
import { useCampaign } from '@/stores/campaign'
import MoreFields from './MoreFields.vue'
import SchemaField from './SchemaField.vue'

const values = defineModel<Fields>({ required: true })
const {
  schema,
  path,
  rules = {},
  crafter = null,
  beside = {},
  only = () => true,
} = defineProps<{
  schema: z.ZodObject
  /** Where the values sit in their command. */
  path: string
  rules?: Fields
  crafter?: Character | null
  /** Other values that decide whether a field shows. */
  beside?: Fields
  only?: (field: FieldSpec & { key: string }) => boolean
  /** Leaves no field folded away. */
  unfolded?: boolean
}>()

const campaign = useCampaign()
const { world } = useWords()
// The fields and their context keep their identity, so that typing in one field redraws only those that depend on it.
const fields = computed(() => fieldsOf(schema))
const context: FieldContext = proxyRefs({
  world,
  money: (cp: number) => campaign.money(cp),
  crafter: computed(() => crafter),
  rules: computed(() => rules),
  values: computed(() => ({ ...beside, ...values.value })),
})
const shown = computed(() =>
  fields.value.filter(
    (field) => only(field) && !(field.key === 'secret' && campaign.playersWatching) && (field.when?.(context) ?? true),
  ),
)
const rare = computed(() => shown.value.filter((field) => field.rare))

const nameOf = (key: string) => (path ? `${path}.${key}` : key)
const bind = (field: FieldSpec & { key: string }) => ({
  field,
  context,
  name: nameOf(field.key),
  modelValue: values.value[field.key],
  'onUpdate:modelValue': (value: unknown) => (values.value = { ...values.value, [field.key]: value }),
})
</script>

<template>
  <SchemaField v-for="field in shown.filter((each) => unfolded || !each.rare)" :key="field.key" v-bind="bind(field)" />
  <MoreFields v-if="!unfolded && rare.length > 0" :names="rare.map(({ key }) => nameOf(key))">
    <SchemaField v-for="field in rare" :key="field.key" v-bind="bind(field)" />
  </MoreFields>
</template>
