<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@/stores/campaign'
import type { Option } from '@shared/rules/model/fields'
import { useTouch } from '../form/form-state'
import { listProps } from './lists'

const values = defineModel<string[]>({ required: true })
const { options } = defineProps<{ options: Option[]; placeholder?: string }>()
const { nameOf } = useCampaign()
const touch = useTouch()

/** What was ticked and can no longer be chosen stays in the list, so that it can be unticked. */
const listed = computed(() => [
  ...options,
  ...values.value
    .filter((value) => !options.some((option) => option.value === value))
    .map((value) => ({ value, label: `${nameOf(value)} (not available)` })),
])
</script>

<template>
  <USelectMenu
    v-model="values"
    v-bind="listProps(listed)"
    multiple
    :placeholder="placeholder ?? 'Choose…'"
    @update:model-value="touch"
  >
    <template #empty>There is nothing to choose.</template>
  </USelectMenu>
</template>
