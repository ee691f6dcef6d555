<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import { host } from '@/host'
import { useLibrary } from '@/stores/library'
import { bringBackLosses, dismissLosses, losses, type Loss } from './losses'

const library = useLibrary()
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
/** Leaves out any that the GM has deleted since. */
const shown = computed(() => losses.value.filter(({ id }) => id in library.known))
const hasFailure = computed(() => shown.value.some(({ failure }) => failure))

function outcomeOf({ id, seq, failure }: Loss): string {
  const row = library.campaigns.find((campaign) => campaign.id === id)
  if (!row) return failure ? `could not be brought back. ${failure}` : 'is being brought back…'
  const back = `is back from its backups, up to your change of ${when.format(row.savedAt)}.`
  return row.seq < seq ? `${back} No backup held what came later: ${counted(seq - row.seq, 'change')}.` : back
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
        <p v-for="loss in shown" :key="loss.id">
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
