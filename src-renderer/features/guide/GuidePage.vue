<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { Page } from './manual'
import { sectionHtml } from './render'

const { page, topic } = defineProps<{ page: Page; topic: string }>()
const article = useTemplateRef('article')

watchPostEffect(() => {
  const place = page.sections.findIndex((section) => section.topic === topic)
  const section = article.value?.children[Math.max(place, 0)] as HTMLElement | undefined
  section?.scrollIntoView()
  // The link that was followed has gone, and the arrow keys should scroll on from here.
  section?.focus({ preventScroll: true })
})
</script>

<template>
  <article ref="article" class="guide">
    <!-- eslint-disable vue/no-v-html -- The Markdown is our own, and any HTML in it is escaped. -->
    <div
      v-for="section in page.sections"
      :key="section.topic"
      tabindex="-1"
      class="scroll-mt-6 outline-none"
      v-html="sectionHtml(section)"
    />
    <!-- eslint-enable vue/no-v-html -->
  </article>
</template>

<style>
@reference '../../style.css';

.guide {
  :is(p, ul, ol, table, pre, blockquote) {
    @apply my-3;
  }
  h2 {
    @apply text-3xl;
  }
  h3 {
    @apply mt-7 text-2xl;
  }
  h4 {
    @apply mt-5 font-serif text-xl font-semibold text-highlighted;
  }
  strong {
    @apply font-semibold text-highlighted;
  }
  ul {
    @apply list-disc space-y-1 ps-6;
  }
  ol {
    @apply list-decimal space-y-1 ps-6;
  }
  code {
    @apply rounded bg-elevated px-1 text-[0.85em] wrap-anywhere;
  }
  pre {
    @apply rounded bg-elevated p-3 whitespace-pre-wrap;
  }
  blockquote {
    @apply border-s-2 border-accented ps-4 font-serif text-lg;
  }
  table {
    @apply w-full text-left text-sm;
  }
  th {
    @apply border-b border-accented py-1.5 pe-4 font-semibold text-muted;
  }
  td {
    @apply border-t border-muted py-1.5 pe-4 align-top;
  }
}
</style>
