<script setup lang="ts">
import { computed } from 'vue'
import { xpFor } from '@shared/campaign/codices'
import { isUnread } from '@shared/campaign/player-view'
import { formatNumber } from '@shared/core/words'
import { RECIPE_SOURCES, type Recipe, type RecipeSource } from '@shared/rules/model/codex'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

/** How a character comes by some recipes, with the XP that it gives. It shows only where XP can be given. */
const source = defineModel<RecipeSource | null>({ required: true })
const { who, recipes } = defineProps<{ who: string | null; recipes: readonly Recipe[] }>()
const campaign = useCampaign()
const xp = computed(() => xpFor(campaign.state, who ?? '', recipes, source.value ?? 'replacement'))
// What is written in a cipher, and so what it is worth, is not in the players' view.
const inGlyphs = computed(
  () =>
    campaign.playersWatching &&
    Object.values(campaign.state.codices).some(
      (codex) => isUnread(campaign.state, codex) && codex.recipes.includes(recipes[0]!),
    ),
)
const help = computed(() =>
  source.value && who && !inGlyphs.value
    ? `${campaign.nameOf(who)} gains ${formatNumber(xp.value ?? 0)} XP.`
    : undefined,
)
</script>

<template>
  <FormField v-if="xp !== null" label="Source" name="source" :help wide>
    <ChoiceInput
      :model-value="source"
      :options="fixedOptions(RECIPE_SOURCES)"
      blank="Give no XP"
      @update:model-value="source = $event as RecipeSource | null"
    />
  </FormField>
</template>
