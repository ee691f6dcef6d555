<script setup lang="ts">
import { computed } from 'vue'
import { canRepeat } from '@shared/campaign/catalog'
import { figuresOf } from '@shared/campaign/projects'
import { dayWithNames } from '@shared/campaign/settings'
import { largestUnitOf } from '@shared/campaign/forecast'
import { formatWork } from '@shared/core/work-time'
import { listed } from '@shared/core/words'
import { activityById, systemOfActivity } from '@shared/rules/registry'
import ActionButton from '@/components/ActionButton.vue'
import FactList from '@/components/FactList.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import FigureList from '@/components/FigureList.vue'
import MissingRecord from '@/components/MissingRecord.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RecordNotes from '@/components/RecordNotes.vue'
import { useArchived } from '@/composables/history'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import RecordHistory from '../ledger/RecordHistory.vue'
import TopUpButton from '../money/TopUpButton.vue'
import { openRepeat } from './open'
import ProjectButtons from './ProjectButtons.vue'
import ProjectProgress from './ProjectProgress.vue'

const ROLLED_AHEAD = 'Rolls entered ahead'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const entry = computed(() => campaign.queueEntries.find(({ project }) => project.id === id))
const { record: closed, looking } = useArchived('closedProjects', () => id)
const project = computed(() => entry.value?.project ?? closed.value)
const figures = computed(() => (project.value ? figuresOf(campaign.state, project.value) : []))

const facts = computed(() => {
  const {
    crafter,
    recipient,
    workshop,
    payers,
    queuedOn,
    deadline,
    spentCp,
    earnedCp,
    capCp,
    workedSeconds,
    attempt,
    stopOnFailure,
  } = project.value!
  const coin = (cp: number | null) => campaign.usesCoin && cp !== null && campaign.money(cp)
  const shares = payers.map(
    ({ account, share }) =>
      campaign.nameOf(account) + (payers.some((other) => other.share !== share) ? ` (${share})` : ''),
  )
  return {
    Crafter: crafter,
    Helpers: listed(entry.value?.team.slice(1).map(campaign.nameOf) ?? []),
    For: recipient,
    'Paid by': campaign.usesCoin && listed(shares),
    Workshop: workshop,
    'Queued on': campaign.calendar.format(queuedOn),
    Deadline: deadline !== null && dayWithNames(campaign.calendar, deadline),
    Worked: formatWork(workedSeconds + (attempt?.worked ?? 0), largestUnitOf(campaign.state, project.value!)),
    Spent: coin(spentCp),
    Earned: coin(earnedCp || null),
    'Spending cap': coin(capCp),
    [ROLLED_AHEAD]: entry.value && project.value!.typed.map(({ die }) => die ?? '?').join(', '),
    'After a failure': stopOnFailure && 'Stop and ask',
  }
})
</script>

<template>
  <template v-if="project">
    <PageHeader
      :title="project.title"
      :lead="`${activityById(project.activity).name} · ${systemOfActivity(project.activity).name}`"
    >
      <FeaturePanels :id name="projectActions" />
      <ProjectButtons v-if="entry" :project />
      <ActionButton
        v-else-if="canRepeat(campaign.state, project)"
        label="Do it again"
        icon="i-lucide-repeat"
        color="neutral"
        variant="outline"
        @click="void openRepeat(project)"
      />
    </PageHeader>
    <div class="grid items-start gap-6" :class="{ 'md:grid-cols-2': figures.length > 0 }">
      <PageSection title="Status">
        <template v-if="entry">
          <ProjectProgress :entry />
          <TopUpButton v-if="entry.status === 'waiting'" :project class="mt-2" />
        </template>
        <p v-else-if="closed" class="font-serif text-xl text-highlighted">
          {{ closed.finish.text }}, on {{ campaign.calendar.format(closed.closedOn) }}
        </p>
        <FactList :facts class="mt-4">
          <template #Crafter><RecordLink :id="project.crafter" /></template>
          <template #For><RecordLink :id="project.recipient" /></template>
          <template #Workshop><RecordLink :id="project.workshop!" /></template>
          <template #[ROLLED_AHEAD]>
            {{ facts[ROLLED_AHEAD] }}
            <ActionButton
              label="Discard"
              size="xs"
              variant="link"
              @click="void act({ type: 'rolls.discard', project: id })"
            />
          </template>
        </FactList>
      </PageSection>
      <PageSection v-if="figures.length > 0" :title="project.job ? 'Figures' : 'Figures if it began today'"
        ><FigureList :figures
      /></PageSection>
    </div>
    <FeaturePanels :id name="project" />
    <RecordNotes :record="{ notes: project.notes }" />
    <RecordHistory :id />
  </template>
  <MissingRecord v-else-if="!looking" noun="project" list="/projects" />
</template>
