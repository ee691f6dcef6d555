<script setup lang="ts">
import { nextTick, useId, useTemplateRef } from 'vue'
import { useSubmit } from './form-state'

/** `submit` throws to keep the dialog open, and otherwise closes it with its result. */
const {
  submit,
  action = 'Save',
  size = 'medium',
  dismiss = 'Cancel',
} = defineProps<{
  title: string
  description?: string
  action?: string
  dismiss?: string
  size?: 'small' | 'medium' | 'large' | 'wide'
  submit: () => Promise<unknown>
}>()
const emit = defineEmits<{ close: [result?: unknown] }>()

const WIDTHS = { small: 'max-w-md', medium: 'max-w-xl', large: 'max-w-3xl', wide: 'max-w-6xl' }
const id = useId()
const form = useTemplateRef('form')
let done = false

const { send, busy, general, fault } = useSubmit(submit, (result) => {
  done = true
  emit('close', result)
})

async function onSubmit() {
  // A second click can land while the dialog fades out.
  if (done) return
  await send()
  await nextTick()
  const wrong = form.value?.querySelector<HTMLElement>('[aria-invalid="true"]')
  wrong?.focus()
  // Its message is beneath it.
  wrong?.scrollIntoView({ block: 'center' })
}

/** Radio buttons and checkboxes here are buttons, on which Enter does not send a form by itself. */
function submitFromTick({ target }: KeyboardEvent) {
  if (target instanceof Element && target.matches('[role=radio], [role=checkbox]')) form.value?.requestSubmit()
}

function focusFirst(event: Event) {
  const first =
    form.value?.querySelector<HTMLElement>('[data-autofocus]') ??
    form.value?.querySelector<HTMLElement>('input:not([aria-hidden]), textarea, button')
  if (!first) return
  event.preventDefault()
  first.focus()
}
</script>

<template>
  <UModal
    :title
    :description
    :content="{ onOpenAutoFocus: focusFirst, onInteractOutside: (event: Event) => event.preventDefault() }"
    :ui="{ content: WIDTHS[size], footer: 'flex-wrap justify-end gap-2' }"
  >
    <template #body>
      <form
        :id
        ref="form"
        class="fields"
        novalidate
        @submit.prevent="onSubmit"
        @input="fault = null"
        @keydown.enter="submitFromTick"
      >
        <slot />
      </form>
    </template>
    <template #footer>
      <p v-if="general()" role="alert" class="min-w-48 flex-1 text-sm text-error">{{ general() }}</p>
      <slot name="footer" />
      <UButton :label="dismiss" color="neutral" variant="ghost" @click="emit('close')" />
      <UButton type="submit" :form="id" :label="action" :loading="busy" />
    </template>
  </UModal>
</template>
