<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import { host } from '@/host'
import { bringBackLosses, dismissLosses, losses, type Loss } from './losses'

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const hasFailure = computed(() => losses.value.some(({ failure }) => failure))

function outcomeOf({ seq, back, failure }: Loss): string {
  if (!back) return failure ? `could not be brought back. ${failure}` : 'is being brought back…'
  const isBack = `is back from its backups, up to your change of ${when.format(back.savedAt)}.`
  return back.seq < seq ? `${isBack} No backup held what came later: ${counted(seq - back.seq, 'change')}.` : isBack
}
</script>

<template>
  <UAlert
    role="alert"
    color="warning"
    variant="subtle"
    icon="i-lucide-triangle-alert"
    title="The campaign database was lost"
  >
    <template #description>
      <div class="space-y-2 wrap-anywhere text-default">
        <p>A crash, a power cut or a full disk can cause that.</p>
        <p v-for="loss in losses" :key="loss.id">
          <strong class="font-semibold">{{ loss.name }}</strong> {{ outcomeOf(loss) }}
        </p>
      </div>
    </template>
    <template #actions>
      <ActionButton
        v-if="hasFailure && host.backups"
        label="Try again"
        size="sm"
        loading-auto
        @click="bringBackLosses"
      />
      <UButton label="Dismiss" size="sm" color="neutral" variant="outline" @click="dismissLosses" />
    </template>
  </UAlert>
</template>
