<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import FactList from '@/components/FactList.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { useArchived } from '@/composables/history'
import { useCampaign } from '@/stores/campaign'
import RecordHistory from '../ledger/RecordHistory.vue'
import { useCommissionStatuses } from './commission-status'
import CommissionMark from './CommissionMark.vue'
import { QUIET } from './defaults'
import { openCancelCommission, openCommission, openDelivery, openSplit } from './open'
import SideName from './SideName.vue'
import StartWorkButton from './StartWorkButton.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const commission = computed(() => campaign.state.commissions[id])
const statusOf = useCommissionStatuses(() => (commission.value ? [commission.value] : []))
const { record: closedProject } = useArchived('closedProjects', () => commission.value?.project ?? '')
const project = computed(() => campaign.state.projects[commission.value?.project ?? ''] ?? closedProject.value)

const facts = computed(() => {
  const { customer, seller, priceCp, depositCp, deadline, pieces, takenOn, closed } = commission.value!
  return {
    Customer: customer,
    Seller: seller,
    'Accepted on': campaign.calendar.format(takenOn),
    Deadline: deadline !== null && campaign.calendar.format(deadline),
    Ordered: pieces !== null && counted(pieces, 'piece'),
    Price: campaign.money(priceCp),
    Deposit: depositCp > 0 && campaign.money(depositCp),
    'Due on delivery': !closed && campaign.money(priceCp - depositCp),
    'Total paid': closed && campaign.money(closed.paidCp),
    Project: project.value?.title,
    'Spent on it': project.value && campaign.money(project.value.spentCp),
  }
})
</script>

<template>
  <MissingRecord v-if="!commission" noun="commission" list="/business" />
  <template v-else>
    <PageHeader :title="commission.name" lead="Commission">
      <ActionButton label="Contract" icon="i-lucide-printer" v-bind="QUIET" :to="`/handouts/contract?subject=${id}`" />
      <template v-if="!commission.closed">
        <StartWorkButton
          v-if="!campaign.state.projects[commission.project ?? '']"
          :commission
          icon="i-lucide-hammer"
          v-bind="QUIET"
        />
        <ActionButton label="Edit" icon="i-lucide-pencil" v-bind="QUIET" @click="void openCommission(id)" />
        <UButton label="Cancel" icon="i-lucide-x" v-bind="QUIET" @click="void openCancelCommission(id)" />
        <ActionButton label="Deliver" icon="i-lucide-package-check" @click="void openDelivery(id)" />
      </template>
      <ActionButton
        v-else-if="commission.closed.paidCp > 0"
        label="Split the payment"
        icon="i-lucide-split"
        v-bind="QUIET"
        @click="
          void openSplit({
            from: commission.seller,
            cp: commission.closed.paidCp,
            note: `Payment for ${commission.name}`,
          })
        "
      />
    </PageHeader>
    <PageSection title="Status">
      <CommissionMark :status="statusOf(commission)" />
      <FactList :facts class="mt-4">
        <template #Customer><SideName :of="commission" :account="commission.customer" /></template>
        <template #Seller><RecordLink :id="commission.seller" /></template>
        <template #Project><RecordLink :id="project!.id" :label="project!.title" /></template>
      </FactList>
    </PageSection>
    <RecordNotes :record="commission" />
    <RecordHistory :id />
  </template>
</template>
