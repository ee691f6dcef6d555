<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import { onMounted, ref, useTemplateRef } from 'vue'

defineProps<{ example: string }>()
const emit = defineEmits<{ read: [chat: string] }>()
const text = ref('')
const box = useTemplateRef('box')
onMounted(() => box.value?.focus({ preventScroll: true }))

function read() {
  emit('read', text.value)
  text.value = ''
}

/** A paste is read at once. What is typed by hand waits for the button. */
function onInput(event: Event) {
  if (/^insertFrom(Paste|Drop)$/.test((event as InputEvent).inputType)) read()
}
</script>

<template>
  <div class="flex items-start gap-2">
    <textarea
      ref="box"
      v-model="text"
      :rows="text ? 5 : 1"
      aria-label="The table’s chat"
      :placeholder="`Paste the table’s chat here, with lines such as “${example}: a shield, then work”`"
      class="min-w-0 flex-1 resize-none rounded-lg border border-dashed border-accented px-4 py-3 text-sm placeholder:truncate placeholder:text-muted focus:border-solid focus:outline-2 focus:-outline-offset-1 focus:outline-primary"
      @input="onInput"
      @keydown.ctrl.enter="read"
      @keydown.meta.enter="read"
    />
    <ActionButton v-if="text" label="Read the chat" @click="read" />
  </div>
</template>
