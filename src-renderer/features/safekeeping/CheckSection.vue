<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { withProgress } from '@/composables/long-job'
import { auditCampaign, rebuildCaches, type Audit } from '@/storage/audit'
import { useCampaign } from '@/stores/campaign'

const campaign = useCampaign()
const audit = shallowRef<Audit | null>(null)

async function check() {
  const { db, id, state } = campaign.ledger!
  audit.value = null
  audit.value = await withProgress('Checking the campaign', (job) => auditCampaign(db, id, state, job))
}

async function rebuild() {
  const { db, id } = campaign.ledger!
  await rebuildCaches(db, id)
  await campaign.open(id)
  await check()
}

const verdict = computed(() => {
  const { fault, agrees, commits, facts } = audit.value!
  if (fault)
    return {
      color: 'error',
      title: 'The ledger is damaged',
      description: `${fault} Restore a backup, or import an earlier export.`,
    } as const
  if (!agrees)
    return {
      color: 'warning',
      title: 'The screens disagree with the ledger',
      description: 'The ledger itself is sound, and everything can be rebuilt from it.',
    } as const
  // The counts take in what players are not told of.
  const replayed = campaign.playersWatching
    ? 'The ledger was'
    : `${counted(commits, 'entry', 'entries')} with ${counted(facts, 'line')} were`
  return {
    color: 'success',
    title: 'All is in order',
    description: `${replayed} replayed. They give exactly what the screens show, and the accounts balance.`,
  } as const
})
</script>

<template>
  <PageSection title="Check">
    <div class="space-y-3">
      <p class="text-muted">
        Checks the whole ledger from its first line, as an import would, and compares the result with what the screens
        show.
      </p>
      <UAlert v-if="audit" role="status" variant="subtle" v-bind="verdict" />
      <ActionButton
        v-if="audit && !audit.fault && !audit.agrees"
        label="Rebuild from the ledger"
        icon="i-lucide-wrench"
        loading-auto
        @click="rebuild"
      />
      <ActionButton v-else label="Check this campaign" icon="i-lucide-shield-check" loading-auto @click="check" />
    </div>
  </PageSection>
</template>
