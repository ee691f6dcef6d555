<script setup lang="ts">
import { computed } from 'vue'
import FormDialog from '@/components/form/FormDialog.vue'
import type { Match } from '@/storage/same-campaign'
import type { Choice } from './importing'

const { match } = defineProps<{ match: Match; fileName: string }>()
const emit = defineEmits<{ close: [choice?: Choice] }>()
const isAhead = computed(() => match.standing === 'ahead')
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const QUIET = { color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <FormDialog
    :title="isAhead ? 'This file is ahead of your campaign' : 'This file and your campaign have both changed'"
    :action="isAhead ? 'Bring it up to date' : 'Keep both'"
    :submit="async () => (isAhead ? 'update' : 'copy')"
    @close="emit('close', $event as Choice | undefined)"
  >
    <div class="col-span-full space-y-2 wrap-anywhere">
      <template v-if="isAhead">
        <p>
          {{ fileName }} holds all of “{{ match.campaign.name }}”, and later work up to
          {{ when.format(match.fileChangedAt) }}.
        </p>
        <p class="text-muted">Bringing yours up to date adds that work. Nothing of yours is lost.</p>
      </template>
      <template v-else>
        <p>
          {{ fileName }} and “{{ match.campaign.name }}” were the same until {{ when.format(match.sharedUntil) }}. Each
          has since had work that the other lacks, and the two cannot be merged.
        </p>
        <p class="text-muted">
          The file was last changed on {{ when.format(match.fileChangedAt) }}. Keeping both adds it as a campaign with a
          name of its own.
        </p>
      </template>
    </div>
    <template #footer>
      <UButton v-if="isAhead" label="Keep both" v-bind="QUIET" class="me-auto" @click="emit('close', 'copy')" />
      <UButton v-else label="Open mine" v-bind="QUIET" class="me-auto" @click="emit('close', 'open')" />
    </template>
  </FormDialog>
</template>
