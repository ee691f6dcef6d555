<script setup lang="ts">
import { nextTick, useId, useTemplateRef, watchEffect } from 'vue'
import { mayDiscard, unsavedDialogs } from '@/composables/dialogs'
import { useSubmit } from './form-state'

/** `submit` throws to keep the dialog open, and otherwise closes it with its result. */
const {
  submit,
  action = 'Save',
  size = 'medium',
  dismiss = 'Cancel',
  disabled,
  closesFreely,
} = defineProps<{
  title: string
  description?: string
  action?: string
  dismiss?: string
  /** There is nothing to send yet. */
  disabled?: boolean
  size?: 'small' | 'medium' | 'large' | 'wide'
  /** Escape and Back close it without asking: it holds next to nothing, or keeps what was typed. */
  closesFreely?: boolean
  submit: () => Promise<unknown>
}>()
const open = defineModel<boolean>('open')
const emit = defineEmits<{ close: [result?: unknown] }>()

// A wide dialog grows as it is filled in. It hangs from the top, so that the field being typed in stays still.
const WIDTHS = {
  small: 'max-w-md',
  medium: 'max-w-xl',
  large: 'max-w-3xl',
  wide: 'max-w-6xl sm:top-8 sm:translate-y-0',
}
const id = useId()
const form = useTemplateRef('form')
let done = false

const { send, busy, general, fault, touched } = useSubmit(submit, (result) => {
  done = true
  emit('close', result)
})

watchEffect((onCleanup) => {
  if (open.value && touched.value && !busy.value && !closesFreely) unsavedDialogs.add(id)
  onCleanup(() => unsavedDialogs.delete(id))
})

/** For Escape and the cross, which are easily pressed by mistake. */
async function askToClose() {
  if (!unsavedDialogs.has(id) || (await mayDiscard())) open.value = false
}

function noticeTick({ target }: MouseEvent) {
  if (target instanceof Element && target.closest('[role=radio], [role=checkbox], [role=switch]')) touched.value = true
}

function noticeTyping() {
  fault.value = null
  touched.value = true
}

async function onSubmit() {
  // A second click can land while the dialog fades out.
  if (done || disabled) return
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
    :open
    :title
    :description
    :content="{ onOpenAutoFocus: focusFirst, onInteractOutside: (event: Event) => event.preventDefault() }"
    :ui="{ content: WIDTHS[size], footer: 'flex-wrap justify-end gap-2' }"
    @update:open="askToClose"
  >
    <template #body>
      <form
        :id
        ref="form"
        class="fields"
        novalidate
        @submit.prevent="onSubmit"
        @input="noticeTyping"
        @click="noticeTick"
        @keydown.enter="submitFromTick"
      >
        <slot />
      </form>
    </template>
    <template #footer>
      <p v-if="general()" role="alert" class="min-w-48 flex-1 text-sm text-error">{{ general() }}</p>
      <slot name="footer" />
      <UButton :label="dismiss" color="neutral" variant="ghost" @click="emit('close')" />
      <UButton type="submit" :form="id" :label="action" :loading="busy" :disabled />
    </template>
  </UModal>
</template>
