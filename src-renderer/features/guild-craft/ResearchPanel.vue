<script setup lang="ts">
import { computed } from 'vue'
import { hardestSupported, isLeased, rulings, supportOf, supportsAny, valueNeeded } from '@shared/rules/systems/guild'
import FactList from '@/components/FactList.vue'
import PageSection from '@/components/PageSection.vue'
import RulingMark from '@/components/RulingMark.vue'
import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import { useGuildRules } from './rules'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { rules } = useGuildRules()
const workshop = computed(() => campaign.state.workshops[id]!)
const leased = computed(() => isLeased(campaign.state, workshop.value))
const unlimited = computed(() => supportsAny(rules.value, campaign.state, workshop.value))
const facts = computed(() => ({
  Tenure: leased.value ? 'Leased' : 'Owned',
  Worth: campaign.money(workshop.value.valueCp),
  'Highest difficulty': unlimited.value ? 'Any' : hardestSupported(rules.value, workshop.value.valueCp) || 'None yet',
}))

const invest = (cp?: number) => openDialog(import('./InvestDialog.vue'), { workshop: workshop.value, cp })
</script>

<template>
  <PageSection title="Research">
    <template #actions>
      <UButton label="Invest" icon="i-lucide-coins" color="neutral" variant="outline" size="sm" @click="invest()" />
    </template>
    <FactList :facts />
    <p v-if="unlimited" class="mt-3 text-sm text-muted">
      It adds nothing to the chance, and does not grow. A character who owns a workshop gains both.<RulingMark
        :id="rulings.leased.id"
      />
    </p>
    <table v-else class="ruled mt-3">
      <thead>
        <tr>
          <th>Difficulty</th>
          <th class="figure">Must be worth</th>
          <th class="figure">This workshop</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ difficulty, lacksCp, bonus } in supportOf(rules, workshop.valueCp)" :key="difficulty">
          <td class="py-1">{{ difficulty }}</td>
          <td class="figure py-1">{{ campaign.money(valueNeeded(rules, difficulty)) }}</td>
          <td class="figure py-1">
            <button v-if="lacksCp > 0" type="button" class="link text-muted" @click="invest(lacksCp)">
              Needs {{ campaign.money(lacksCp) }} more
            </button>
            <template v-else>{{ bonus > 0 && !leased ? `+${bonus}% for its owner` : 'Enough' }}</template>
          </td>
        </tr>
      </tbody>
    </table>
  </PageSection>
</template>
