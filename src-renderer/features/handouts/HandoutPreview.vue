<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { firstPagesOf } from '@shared/handouts/first-pages'
import type { Production } from '@shared/handouts/model/kind'
import { printed, sizeOf, type Look } from '@shared/handouts/render/page'
import { showAsPages } from './pages'

const { production, look } = defineProps<{ production: Production; look: Look }>()
const first = computed(() => firstPagesOf(production))
const html = computed(() => printed(first.value, look).html)
const widthMm = computed(() => Math.max(...first.value.handouts.map((each) => sizeOf(each, look.paper).width)))

const PX_PER_MM = 96 / 25.4
const frame = useTemplateRef('frame')
const { width: room } = useElementSize(useTemplateRef('holder'))
const width = computed(() => Math.ceil(widthMm.value * PX_PER_MM))
const scale = computed(() => Math.min(1, room.value / width.value))
const height = ref(1100)

const MOST_PAGES = 12
const hasMorePages = ref(false)

async function paginate() {
  const paper = frame.value?.contentDocument
  if (!paper) return
  hasMorePages.value = (await showAsPages(paper, MOST_PAGES)).isCut
  height.value = paper.body.offsetHeight || height.value
}
</script>

<template>
  <div ref="holder" class="min-w-0">
    <div class="mx-auto overflow-hidden" :style="{ width: `${width * scale}px`, height: `${height * scale}px` }">
      <iframe
        ref="frame"
        title="Preview"
        sandbox="allow-same-origin"
        tabindex="-1"
        :srcdoc="html"
        class="max-w-none origin-top-left scheme-light"
        :style="{ width: `${width}px`, height: `${height}px`, scale }"
        @load="paginate"
      />
    </div>
    <p v-if="first.isCut || hasMorePages" class="mt-3 text-center text-muted">
      The preview stops here. The PDF has it all.
    </p>
  </div>
</template>
