<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Option } from '@shared/rules/model/fields'
import { useTouch } from '../form/form-state'
import { LIST_LOOK, listProps, SEARCH_FROM } from './lists'

/** With `blank`, the list starts with a choice of that name, which gives null. */
const value = defineModel<string | null>()
const { options, blank } = defineProps<{ options: Option[]; blank?: string }>()

const touch = useTouch()

// The list takes no empty value.
const BLANK = '\0'
const items = computed(() => (blank ? [{ value: BLANK, label: blank }, ...options] : options))
const bound = computed(() => ({
  modelValue: options.find((option) => option.value === value.value)?.value ?? (blank ? BLANK : undefined),
  'onUpdate:modelValue': (chosen: string) => {
    value.value = chosen === BLANK ? null : chosen
    touch()
  },
  placeholder: 'Choose…',
}))

// A closed USelect draws all its lines out of sight, so it is given only the chosen one until the GM reaches for it.
const reached = ref(false)
const lines = computed(() => items.value.filter((item) => reached.value || item.value === bound.value.modelValue))
</script>

<template>
  <USelectMenu v-if="items.length >= SEARCH_FROM" v-bind="{ ...listProps(items), ...bound }" />
  <USelect
    v-else
    v-bind="{ ...LIST_LOOK, ...bound }"
    :items="lines"
    @focusin="reached = true"
    @update:open="reached = true"
  />
</template>
