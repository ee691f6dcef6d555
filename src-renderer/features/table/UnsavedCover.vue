<script setup lang="ts">
// It hides a half-filled form at once, and only then asks. Escape does nothing, so that no slip shows the form.
const open = defineModel<boolean>('open')
defineEmits<{ close: [answer: 'back' | 'discard'] }>()
</script>

<template>
  <UModal
    :open
    title="A form is still open"
    description="What you entered has not been saved, and may hold secrets."
    fullscreen
    :transition="false"
    :dismissible="false"
  >
    <template #content>
      <div class="m-auto max-w-md space-y-4 p-6">
        <p class="font-serif text-xl text-highlighted" aria-hidden="true">A form is still open</p>
        <p>
          What you entered has not been saved, and may hold secrets. Discard it to show the players’ view, or go back to
          it once they look away.
        </p>
        <div class="flex flex-wrap gap-2">
          <UButton label="Discard it" @click="$emit('close', 'discard')" />
          <UButton label="Back to the form" color="neutral" variant="outline" @click="$emit('close', 'back')" />
        </div>
      </div>
    </template>
  </UModal>
</template>
