<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { factsShown } from '@shared/campaign/player-view'
import type { Commit } from '@shared/campaign/records'
import WorkingLines from '@/components/WorkingLines.vue'
import { undoOrRedo } from '@/shell/undo-redo'
import { useCampaign } from '@/stores/campaign'
import GmOnly from './GmOnly.vue'

const { commit } = defineProps<{ commit: Commit }>()
const emit = defineEmits<{ close: [] }>()
const done = useTemplateRef('done')
const campaign = useCampaign()

const facts = computed(() => factsShown(campaign.viewer, commit.facts))
const roll = computed(() => facts.value.find(({ kind }) => kind === 'action'))
const cover = computed(() => (campaign.playersWatching ? null : commit.facts.find(({ secret }) => secret)?.text))

async function takeBack() {
  emit('close')
  await undoOrRedo('undo')
}

function focusDone(event: Event) {
  event.preventDefault()
  done.value?.querySelector('button')?.focus()
}
</script>

<template>
  <UModal
    :title="roll?.subject ?? 'Done'"
    :description="roll?.who && campaign.nameOf(roll.who)"
    :content="{ onOpenAutoFocus: focusDone }"
    :ui="{ footer: 'justify-end gap-2' }"
  >
    <template #body>
      <div class="space-y-2 wrap-anywhere">
        <p class="font-serif text-3xl font-semibold text-highlighted">
          {{ roll ? campaign.words(roll.text) : 'It is in the ledger' }}
        </p>
        <WorkingLines :lines="roll?.workings ?? []" />
        <p v-for="(fact, index) in facts.filter((each) => each !== roll)" :key="index">
          {{ campaign.words(fact.text) }}
        </p>
        <p v-if="cover" class="text-sm text-muted"><GmOnly /> Players are told: “{{ campaign.words(cover) }}”</p>
      </div>
    </template>
    <template #footer>
      <UButton label="Undo" icon="i-lucide-undo-2" color="neutral" variant="ghost" @click="takeBack" />
      <span ref="done"><UButton label="Done" @click="emit('close')" /></span>
    </template>
  </UModal>
</template>
