<script setup lang="ts">
import { groupBy, lowerFirst } from 'es-toolkit'
import { computed } from 'vue'
import { draftsIn, shortfallOf } from '@shared/campaign/projects'
import { dueRolls } from '@shared/campaign/time'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { act } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import TimeNeeds from '../absence/TimeNeeds.vue'
import TopUpButton from '../money/TopUpButton.vue'
import { openStandingOrder } from '../standing/open'
import { openRolls, seeThrough } from '../time/open'
import { someNames, type CrafterRow } from './crafter-rows'
import NeedItem from './NeedItem.vue'

const { rows } = defineProps<{ rows: CrafterRow[] }>()
const campaign = useCampaign()
const rolls = computed(() => dueRolls(campaign.state).length)
// Projects that wait for the same purse are one thing to decide.
const stuck = useFirstRows(
  () =>
    Object.values(
      groupBy(
        campaign.queueEntries.filter(({ status }) => status === 'waiting' || status === 'asking'),
        ({ project, status }) => (status === 'waiting' && shortfallOf(campaign.state, project)?.account) || project.id,
      ),
    ).map((entries) => ({ ...entries[0]!, others: entries.length - 1 })),
  5,
)
const idle = computed(() =>
  rows
    .filter(({ current, absence, standingBy }) => !current && !absence && (standingBy?.needsGm ?? true))
    .map(({ id }) => id),
)
const drafts = computed(() => draftsIn(campaign.state).length)
const QUIET = { size: 'sm', color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <section aria-label="Needs you" class="card not-has-[li]:hidden">
    <h2 class="caption border-b border-accented px-3 py-2 text-warning">Needs you</h2>
    <ul class="divide-y divide-muted">
      <NeedItem v-if="campaign.state.clock.goal" icon="i-lucide-dices">
        Time has stopped for {{ rolls > 0 ? counted(rolls, 'roll') : 'dice' }}.
        <template #action><ActionButton label="Enter rolls" size="sm" @click="void openRolls()" /></template>
      </NeedItem>
      <NeedItem v-if="campaign.state.clock.halted" icon="i-lucide-octagon-pause">
        Time stopped early. {{ campaign.words(campaign.state.clock.halted.reasons[0]!.text) }}
        <template #action>
          <ActionButton label="Stay here" v-bind="QUIET" @click="void act({ type: 'time.stay' })" />
          <ActionButton label="Decide" size="sm" @click="void seeThrough([])" />
        </template>
      </NeedItem>
      <NeedItem
        v-for="{ project, status, why, others } in stuck.rows.value"
        :key="project.id"
        :icon="status === 'asking' ? 'i-lucide-circle-help' : 'i-lucide-hourglass'"
      >
        <RecordLink :id="project.id" />, by {{ campaign.nameOf(project.crafter) }}:
        {{ status === 'asking' ? 'stopped after a failure' : lowerFirst(campaign.words(why!))
        }}<template v-if="others > 0"
          >, and {{ counted(others, 'other project waits', 'other projects wait') }} for the same purse</template
        >
        <template #action
          ><TopUpButton v-if="status === 'waiting'" :project /><ActionButton
            v-else
            label="Try again"
            :about="project.title"
            v-bind="QUIET"
            @click="void act({ type: 'project.pause', id: project.id, paused: false })"
        /></template>
      </NeedItem>
      <FeaturePanels name="hallNeeds" />
      <TimeNeeds :rows />
      <NeedItem v-if="drafts > 0" icon="i-lucide-pencil-line">
        {{ counted(drafts, 'draft order waits', 'draft orders wait') }} to be confirmed.
        <template #action><ActionButton label="Review" to="/projects" v-bind="QUIET" /></template>
      </NeedItem>
      <NeedItem v-if="idle.length > 0" icon="i-lucide-coffee">
        {{ someNames(idle) }} {{ idle.length > 1 ? 'have' : 'has' }} nothing to do.
        <template #action
          ><ActionButton
            v-if="campaign.usesCoin && idle.length > 1"
            label="Give a standing order"
            v-bind="QUIET"
            @click="void openStandingOrder()" /><ActionButton label="Give work" v-bind="QUIET" to="/orders"
        /></template>
      </NeedItem>
    </ul>
    <ShowMore :pages="stuck" />
  </section>
</template>
