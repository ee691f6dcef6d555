<script setup lang="ts">
import { ref } from 'vue'
import type { QueueEntry } from '@shared/campaign/projects'
import RecordLink from '@/components/RecordLink.vue'
import RowButton from '@/components/RowButton.vue'
import ShowMore from '@/components/ShowMore.vue'
import { act } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import ProjectButtons from './ProjectButtons.vue'
import ProjectProgress from './ProjectProgress.vue'

const { queue, pageSize = 20 } = defineProps<{
  queue: readonly QueueEntry[]
  withCrafter?: boolean
  pageSize?: number
}>()
const pages = useFirstRows(() => queue, pageSize)
const dragged = ref<number | null>(null)

function move(from: number | null, to: number) {
  if (from === null || from === to) return
  const ids = queue.map(({ project }) => project.id)
  void act({ type: 'project.reorder', ids: ids.toSpliced(from, 1).toSpliced(to, 0, ids[from]!) })
}
</script>

<template>
  <p v-if="queue.length === 0" class="p-4 text-muted">Nothing is queued.</p>
  <ol v-else class="rows @container divide-y divide-muted">
    <li
      v-for="(entry, index) in pages.rows.value"
      :key="entry.project.id"
      class="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 gap-y-1 px-2 py-2 @md:grid-cols-[auto_minmax(0,1fr)_minmax(0,1.3fr)_auto] @max-md:*:not-first:col-start-2"
      :class="{ 'opacity-50': dragged === index }"
      :draggable="queue.length > 1"
      @dragstart="dragged = index"
      @dragend="dragged = null"
      @dragover.prevent
      @drop.prevent="move(dragged, index)"
    >
      <div class="flex flex-col @max-md:row-span-3" :class="{ invisible: queue.length < 2 }">
        <RowButton
          icon="i-lucide-chevron-up"
          :label="`Move ${entry.project.title} up`"
          class="py-0.5"
          :disabled="index === 0"
          @click="move(index, index - 1)"
        />
        <RowButton
          icon="i-lucide-chevron-down"
          :label="`Move ${entry.project.title} down`"
          class="py-0.5"
          :disabled="index === queue.length - 1"
          @click="move(index, index + 1)"
        />
      </div>
      <div>
        <RecordLink :id="entry.project.id" class="font-semibold" />
        <div class="text-sm text-muted">
          <template v-if="withCrafter">by <RecordLink :id="entry.project.crafter" />{{ ' ' }}</template>
          <template v-if="entry.project.recipient !== entry.project.crafter"
            >for <RecordLink :id="entry.project.recipient"
          /></template>
        </div>
      </div>
      <ProjectProgress :entry />
      <div class="flex"><ProjectButtons :project="entry.project" compact /></div>
    </li>
  </ol>
  <ShowMore :pages />
</template>
