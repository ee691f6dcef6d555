<script setup lang="ts">
import { computed } from 'vue'
import { prototypeOf, type DataSheet } from '@shared/rules/systems/prototype'
import ActionButton from '@/components/ActionButton.vue'
import FactList from '@/components/FactList.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import { openProjectDialog } from '../projects/open'
import { openDataSheet } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const prototype = computed(() => campaign.state.items[id] && prototypeOf(campaign.state.items[id]))

const factsOf = (design: DataSheet) => ({
  'Build DC': design.buildDc,
  'Save DC': design.saveDc,
  'Full hit points': design.hitPoints,
  Reliability: !prototype.value!.completed && 0,
  Weight: design.weight,
  'Build cost': campaign.money(design.buildCostCp),
  'Parts kit': campaign.money(design.partsKitCp),
  'Recharge kit': campaign.money(design.rechargeKitCp),
  'Design days': design.designDays,
  'Build days': design.buildDays,
})

function buildAnother() {
  const { item, design, researchedBy } = prototype.value!
  const crafter = [item.maker, ...researchedBy].find((who) => campaign.state.characters[who ?? '']?.archived === false)
  const order = { gadget: item.name, ...design }
  void openProjectDialog({ plan: { activity: 'prototype.build', order, ...(crafter && { crafter }) } })
}
</script>

<template>
  <PageSection v-if="prototype" title="Data sheet">
    <template #actions>
      <ActionButton
        label="Build another"
        icon="i-lucide-copy"
        color="neutral"
        variant="outline"
        size="sm"
        @click="buildAnother"
      />
      <ActionButton
        label="Edit data sheet"
        icon="i-lucide-pencil"
        color="neutral"
        variant="outline"
        size="sm"
        @click="void openDataSheet(id)"
      />
    </template>
    <FactList :facts="factsOf(prototype.design)" />
    <p v-if="prototype.design.features" class="mt-3 whitespace-pre-wrap wrap-anywhere">
      {{ prototype.design.features }}
    </p>
    <p v-if="!prototype.completed" class="mt-3 text-sm text-muted">
      A prototype cannot be upgraded or downgraded. Complete it into a gadget first.
    </p>
  </PageSection>
</template>
