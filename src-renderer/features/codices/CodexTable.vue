<script setup lang="ts">
import { formatNumber } from '@shared/core/words'
import { recipeTitle, type Codex } from '@shared/rules/model/codex'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import CodexBadges from './CodexBadges.vue'
import { whereabouts } from './whereabouts'

const { codices } = defineProps<{ codices: Codex[] }>()
const campaign = useCampaign()
const pages = useFirstRows(() => codices)

const NAMED = 3
function contents({ recipes }: Codex) {
  const more = recipes.length > NAMED ? ` and ${formatNumber(recipes.length - NAMED)} more` : ''
  return recipes.slice(0, NAMED).map(recipeTitle).join(', ') + more
}
</script>

<template>
  <table class="ruled">
    <thead>
      <tr>
        <th>Codex</th>
        <th>Owner</th>
        <th>Location</th>
        <th>Recipes</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="codex in pages.rows.value" :key="codex.id">
        <td><RecordLink :id="codex.id" class="me-2 font-semibold" /><CodexBadges :codex /></td>
        <td><RecordLink :id="codex.owner" /></td>
        <td>{{ campaign.words(whereabouts(codex)) }}</td>
        <td class="text-muted wrap-anywhere">{{ contents(codex) || 'None yet' }}</td>
      </tr>
    </tbody>
  </table>
  <ShowMore :pages />
</template>
