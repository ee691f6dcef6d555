<script setup lang="ts">
import { unrefElement } from '@vueuse/core'
import { computed, useTemplateRef, type ComponentPublicInstance } from 'vue'
import { progressOf } from '@shared/campaign/projects'
import type { Fact } from '@shared/campaign/records'
import { storyOf } from '@shared/campaign/story'
import { nowText, type surplusDice } from '@shared/campaign/time'
import { dayOf } from '@shared/core/calendar'
import { EVERYONE } from '@shared/handouts/parts/subjects'
import ShowMore from '@/components/ShowMore.vue'
import { notifyFailure } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { router } from '@/router'
import { useCampaign } from '@/stores/campaign'
import StoryChapter from './StoryChapter.vue'
import SurplusDice from './SurplusDice.vue'

/** `seqs` are the commits that it tells of: one, and another for each stop for dice. */
const { facts, seqs } = defineProps<{ facts: Fact[]; seqs: number[]; surplus: ReturnType<typeof surplusDice> }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const chapters = computed(() => storyOf(facts.flatMap((fact) => campaign.shown(fact) ?? [])))
const pages = useFirstRows(() => chapters.value, 16, 6)
const stillAtWork = useFirstRows(() => campaign.queueEntries.filter(({ project }) => project.attempt?.running), 12)

const done = useTemplateRef<ComponentPublicInstance>('done')
function focusDone(event: Event) {
  event.preventDefault()
  unrefElement(done)?.focus()
}

function printReports() {
  emit('close')
  void router.push({
    path: '/handouts/report',
    query: { subject: EVERYONE, from: dayOf(facts[0]!.at), advance: seqs[0] },
  })
}

async function undoAll() {
  emit('close')
  while (seqs.includes(campaign.ledger?.state.head.undo ?? 0)) if (!(await campaign.undo().catch(notifyFailure))) return
}
</script>

<template>
  <UModal
    title="What happened"
    :content="{ onOpenAutoFocus: focusDone }"
    :description="`It is now ${nowText(campaign.state)}.`"
    :ui="{ content: 'max-w-3xl', body: 'space-y-5', footer: 'gap-2' }"
  >
    <template #body>
      <p v-if="chapters.length === 0 && stillAtWork.rows.value.length === 0" class="text-muted">
        The time passed quietly. Nobody had work that they could do.
      </p>
      <StoryChapter v-for="chapter in pages.rows.value" :key="chapter.who" :chapter />
      <ShowMore :pages />
      <SurplusDice :surplus />
      <section v-if="stillAtWork.rows.value.length > 0" aria-label="Still at work">
        <h3 class="caption">Still at work</h3>
        <p v-for="{ project } in stillAtWork.rows.value" :key="project.id" class="text-sm wrap-anywhere">
          {{ campaign.nameOf(project.crafter) }}, on {{ project.title }}
          <span class="text-muted">· {{ campaign.words(progressOf(project).text) }}</span>
        </p>
        <ShowMore :pages="stillAtWork" />
      </section>
    </template>
    <template #footer>
      <UButton
        label="Undo all this"
        icon="i-lucide-undo-2"
        color="neutral"
        variant="ghost"
        class="me-auto"
        @click="undoAll"
      />
      <UButton label="Print reports" icon="i-lucide-printer" color="neutral" variant="outline" @click="printReports" />
      <UButton ref="done" label="Done" @click="emit('close')" />
    </template>
  </UModal>
</template>
