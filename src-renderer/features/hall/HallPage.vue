<script setup lang="ts">
import { computed } from 'vue'
import { absenceText, bankedDaysOf } from '@shared/campaign/time'
import { counted } from '@shared/core/words'
import { recordOptions } from '@shared/rules/model/fields'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import FeaturePanels from '@/components/FeaturePanels.vue'
import PageHeader from '@/components/PageHeader.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { openAbsence } from '../absence/open'
import { openCharacterDialog } from '../characters/open'
import BalanceText from '../money/BalanceText.vue'
import { openProjectDialog } from '../projects/open'
import ProjectProgress from '../projects/ProjectProgress.vue'
import { openSessionDialog } from '../sessions/open'
import { useCrafterRows } from './crafter-rows'
import NeedsYou from './NeedsYou.vue'
import WhereThingsStand from './WhereThingsStand.vue'

const campaign = useCampaign()
const rows = useCrafterRows()
const pages = useFirstRows(() => rows.value, 24, 12)
const guilds = computed(() => (campaign.usesCoin ? recordOptions(Object.values(campaign.state.guilds)) : []))
</script>

<template>
  <PageHeader title="Guild hall">
    <template v-if="guilds.length > 0" #lead>
      <span v-for="{ value: id } in guilds" :key="id" class="me-4 inline-block"
        ><RecordLink :id /> holds <BalanceText :account="id"
      /></span>
    </template>
    <ActionButton
      v-if="Object.keys(campaign.state.sessions).length === 0"
      label="Begin a session"
      icon="i-lucide-calendar-days"
      color="neutral"
      variant="outline"
      @click="void openSessionDialog()"
    />
    <ActionButton v-if="rows.length > 0" label="New project" icon="i-lucide-plus" @click="void openProjectDialog()" />
  </PageHeader>

  <WhereThingsStand />
  <EmptyState
    v-if="rows.length === 0"
    icon="i-lucide-anvil"
    title="The hall is quiet"
    text="Add a character who can craft. Then give them a project, and advance time."
  >
    <ActionButton label="Add a character" icon="i-lucide-user-plus" @click="void openCharacterDialog()" />
  </EmptyState>
  <template v-else>
    <NeedsYou :rows />
    <PageSection title="At the benches" flush>
      <template #actions
        ><ActionButton
          label="Mark as away"
          icon="i-lucide-footprints"
          size="sm"
          color="neutral"
          variant="outline"
          @click="void openAbsence()"
      /></template>
      <table class="ruled table-fixed">
        <thead>
          <tr>
            <th class="w-[22%]">Crafter</th>
            <th class="w-[23%]">Job</th>
            <th>Progress</th>
            <th class="w-[19%]">Next</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, current, rest, absence } in pages.rows.value" :key="id">
            <td>
              <RecordLink :id class="font-serif text-lg leading-tight font-semibold" />
              <BalanceText v-if="campaign.usesCoin" :account="id" class="block text-muted" />
              <div v-if="absence" class="text-xs text-muted">
                {{ campaign.words(absenceText(absence, campaign.today)) }}
              </div>
              <div v-if="bankedDaysOf(campaign.state, id)" class="text-xs text-muted">
                {{ counted(bankedDaysOf(campaign.state, id), 'banked day') }}
              </div>
            </td>
            <template v-if="current">
              <td>
                <RecordLink :id="current.project.id" />
                <div v-if="current.project.crafter !== id" class="text-muted wrap-anywhere">
                  with {{ campaign.nameOf(current.project.crafter) }}
                </div>
              </td>
              <td><ProjectProgress :entry="current" /></td>
            </template>
            <td v-else colspan="2" class="text-muted">{{ absence ? 'Away' : 'Idle' }}</td>
            <td>
              <template v-if="rest[0]">
                <RecordLink :id="rest[0].project.id" />
                <div v-if="rest.length > 1" class="text-muted">and {{ rest.length - 1 }} more</div>
              </template>
              <button
                v-else
                type="button"
                class="link text-muted"
                :aria-label="`Add a project for ${campaign.nameOf(id)}`"
                @click="void openProjectDialog({ plan: { crafter: id } })"
              >
                Add a project
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <ShowMore :pages />
    </PageSection>
  </template>
  <FeaturePanels name="hall" />
</template>
