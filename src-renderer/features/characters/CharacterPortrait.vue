<script setup lang="ts">
import { computed } from 'vue'
import { initials } from '@shared/core/words'
import RecordPicture from '@/components/RecordPicture.vue'
import { useCampaign } from '@/stores/campaign'

const SIZES = { small: 'size-6 text-[0.7rem]', medium: 'size-9 text-base', large: 'size-16 text-3xl' }
/** The golden angle, which keeps each new hue far from those before it. */
const HUE_STEP = 137.5

/** A character's portrait, or else their monogram. It always stands beside the name, so it says nothing to a screen reader. */
const { id, size = 'medium' } = defineProps<{ id: string; size?: keyof typeof SIZES }>()
const campaign = useCampaign()
const hue = computed(() => Number(id.replace(/\D/g, '')) * HUE_STEP)
</script>

<template>
  <span
    aria-hidden="true"
    class="inline-flex shrink-0 overflow-hidden rounded-full align-middle *:size-full *:object-cover *:object-top"
    :class="SIZES[size]"
    ><RecordPicture :picture="campaign.state.characters[id]?.picture">
      <span
        :data-initials="initials(campaign.nameOf(id))"
        :style="{ '--hue': hue }"
        class="monogram grid place-items-center font-serif leading-none font-semibold" /></RecordPicture
  ></span>
</template>

<style scoped>
.monogram {
  background: oklch(0.88 0.05 var(--hue));
  color: oklch(0.35 0.07 var(--hue));

  /* Drawn, not written, so that it is not copied or found with the name. */
  &::before {
    content: attr(data-initials);
  }
}

.dark .monogram {
  background: oklch(0.37 0.05 var(--hue));
  color: oklch(0.92 0.04 var(--hue));
}
</style>
