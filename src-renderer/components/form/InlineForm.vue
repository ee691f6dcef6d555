<script setup lang="ts">
import type { Draft } from '@/composables/draft'
import { notify } from '@/composables/notices'
import { useSubmit } from './form-state'

/** A form on a page. Its values are a draft, so leaving the page loses nothing. `submit` throws to show a refusal. */
const { submit, action = 'Save' } = defineProps<{ action?: string; draft: Draft; submit: () => Promise<unknown> }>()
const { send, busy, general, fault } = useSubmit(submit, (result) =>
  notify(result === null ? 'Nothing has changed' : 'Saved'),
)
</script>

<template>
  <form class="fields" novalidate @submit.prevent="send" @input="fault = null">
    <slot />
    <!-- Kept changes could be taken for saved ones, so the bar stays in sight. -->
    <div
      class="col-span-full -my-2 flex flex-wrap items-center gap-3 py-2"
      :class="{ 'sticky bottom-0 z-10 bg-default': draft.unsaved.value }"
    >
      <UButton type="submit" :label="action" :loading="busy" />
      <template v-if="draft.unsaved.value">
        <UButton label="Discard changes" color="neutral" variant="ghost" @click="draft.discard" />
        <p role="status" class="text-sm text-muted">Not saved yet</p>
      </template>
      <slot name="actions" />
      <p v-if="general()" role="alert" class="text-sm text-error">{{ general() }}</p>
    </div>
  </form>
</template>
