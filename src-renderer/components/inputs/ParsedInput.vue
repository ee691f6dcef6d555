<script setup lang="ts">
import { inject, ref, watch } from 'vue'
import { messageOf } from '@/composables/notices'
import { UNREADABLE } from '../form/form-state'

/** A number typed as text. Text that cannot be read gives NaN, which no command takes. With `blank`, no text gives null. */
const value = defineModel<number | null>()
const { parse, format, blank } = defineProps<{
  parse: (text: string) => number
  format: (value: number) => string
  blank?: string
  placeholder?: string
  autofocus?: boolean
}>()

const report = inject(UNREADABLE, () => undefined)
const written = () => (value.value == null || Number.isNaN(value.value) ? '' : format(value.value))
const text = ref(written())
let sent = value.value

function read(typed: string) {
  text.value = typed
  try {
    sent = blank !== undefined && typed.trim() === '' ? null : parse(typed)
    report(null)
  } catch (error) {
    sent = NaN
    report(messageOf(error))
  }
  value.value = sent
}

watch(value, (next) => {
  if (Object.is(next, sent)) return
  sent = next
  text.value = written()
  report(null)
})

// Going to the menu bar or to another window also blurs a field, but the GM has not left it.
let isEditing = false

function enter({ target }: FocusEvent) {
  if (!isEditing) (target as HTMLInputElement).select()
  isEditing = true
}

function leave({ target }: FocusEvent) {
  isEditing = document.activeElement === target
  if (!isEditing) text.value = written() || text.value
}
</script>

<template>
  <UInput
    :model-value="text"
    :placeholder="blank || placeholder"
    :autofocus
    :data-autofocus="autofocus || undefined"
    autocomplete="off"
    @update:model-value="read(String($event))"
    @blur="leave"
    @focus="enter"
  />
</template>
