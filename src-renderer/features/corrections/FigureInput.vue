<script setup lang="ts">
import type { Unit } from '@shared/campaign/corrections'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import WorkInput from '@/components/inputs/WorkInput.vue'

/** With `blank`, no text gives null. */
const value = defineModel<number | null>({ required: true })
defineProps<{ unit: Unit; blank?: string }>()
const INPUTS = { number: NumberInput, money: MoneyInput, work: WorkInput }
</script>

<template>
  <component :is="INPUTS[unit]" v-model="value" :blank />
</template>
