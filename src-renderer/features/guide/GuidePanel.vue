<script setup lang="ts">
import { computed, ref } from 'vue'
import GuideLinks from './GuideLinks.vue'
import GuidePage from './GuidePage.vue'
import { CONTENTS, pageOf } from './manual'
import { searchGuide } from './search'

const MOST_FOUND = 20

const { start = '' } = defineProps<{ start?: string }>()
/** The topics shown so far. An empty one is the table of contents. */
const visited = ref([start])
const topic = computed(() => visited.value.at(-1)!)
const page = computed(() => pageOf(topic.value))

const text = ref('')
const found = computed(() =>
  searchGuide(text.value)
    .slice(0, MOST_FOUND)
    .map(({ topic, name, pageTitle }) => ({ topic, name, detail: name === pageTitle ? undefined : pageTitle })),
)

function visit(next: string) {
  text.value = ''
  if (next !== topic.value) visited.value.push(next)
}

function follow(event: MouseEvent) {
  const link = (event.target as Element).closest<HTMLElement>('[data-topic]')
  if (!link) return
  event.preventDefault()
  visit(link.dataset.topic!)
}

const back = () => (text.value ? (text.value = '') : visited.value.pop())
</script>

<template>
  <USlideover
    title="Guide"
    :ui="{
      overlay: 'bg-stone-950/20',
      content: 'max-w-2xl!',
      title: 'font-serif text-2xl',
      body: 'flex flex-col overflow-hidden p-0 sm:p-0',
    }"
  >
    <template #body>
      <div class="flex gap-2 border-b border-default px-4 py-2 sm:px-6">
        <UButton
          icon="i-lucide-arrow-left"
          aria-label="Back"
          color="neutral"
          variant="ghost"
          :disabled="visited.length === 1 && !text"
          @click="void back()"
        />
        <UButton icon="i-lucide-list" label="Contents" color="neutral" variant="ghost" @click="visit('')" />
        <UInput
          v-model="text"
          icon="i-lucide-search"
          aria-label="Search the guide"
          placeholder="Search the guide"
          @keydown.enter="found[0] && visit(found[0].topic)"
        />
      </div>
      <div
        :key="text ? 'found' : page?.id"
        tabindex="0"
        role="region"
        aria-label="Page of the guide"
        class="flex-1 overflow-y-auto p-4 sm:p-6"
        @click="follow"
        @auxclick.prevent
      >
        <GuideLinks v-if="text.trim()" :title="found.length > 0 ? 'Found' : 'Nothing found'" :links="found" />
        <GuidePage v-else-if="page" :page :topic />
        <template v-else>
          <GuideLinks
            v-for="(pages, title) in CONTENTS"
            :key="title"
            :title
            :links="pages.map(({ id, title: name }) => ({ topic: id, name }))"
          />
        </template>
      </div>
    </template>
  </USlideover>
</template>
