<script setup lang="ts">
import { computed } from 'vue'
import type { Possibility } from '@shared/campaign/harvest'
import { listed } from '@shared/core/words'
import { ingredientsText } from '@shared/rules/model/recipe-needs'
import { useCampaign } from '@/stores/campaign'

const { possibility } = defineProps<{ possibility: Possibility }>()
const campaign = useCampaign()
const fromOthers = computed(() =>
  listed(possibility.handovers.map((each) => `${ingredientsText([each])} from ${campaign.nameOf(each.from)}`)),
)
</script>

<template>
  {{ ingredientsText(possibility.recipe.ingredients) }}
  <p v-if="possibility.handovers.length > 0" class="text-sm text-muted">Needs {{ fromOthers }}</p>
  <p v-if="possibility.tools" class="text-sm text-muted">Lacks {{ campaign.words(possibility.tools) }}</p>
</template>
