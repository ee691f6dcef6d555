<script setup lang="ts">
import type { Option } from '@shared/rules/model/fields'
import { listProps } from './lists'

const values = defineModel<string[]>({ required: true })
defineProps<{ options: Option[]; placeholder?: string }>()
</script>

<template>
  <USelectMenu v-model="values" v-bind="listProps(options)" multiple :placeholder="placeholder ?? 'Choose…'">
    <template #empty>There is nothing to choose.</template>
  </USelectMenu>
</template>
