<script setup lang="ts">
import { computed } from 'vue'
import { xpFor } from '@shared/campaign/codices'
import { formatNumber } from '@shared/core/words'
import type { Recipe } from '@shared/rules/model/codex'
import { SOURCES, type Source } from '@shared/rules/systems/guild/rules'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

/** How a character comes by some recipes, with the XP that it gives. It shows only where XP can be given. */
const source = defineModel<Source | null>({ required: true })
const { who, recipes } = defineProps<{ who: string | null; recipes: readonly Recipe[] }>()
const campaign = useCampaign()
const worth = computed(() => xpFor(campaign.state, who ?? '', recipes, source.value ?? 'replacement'))
const help = computed(() =>
  source.value && who ? `${campaign.nameOf(who)} gains ${formatNumber(worth.value?.xp ?? 0)} XP.` : undefined,
)
</script>

<template>
  <FormField v-if="worth" label="How it was got" name="source" :help wide>
    <ChoiceInput
      :model-value="source"
      :options="fixedOptions(SOURCES)"
      blank="Give no XP"
      @update:model-value="source = $event as Source | null"
    />
  </FormField>
</template>
