<script setup lang="ts">
import { computed } from 'vue'
import { payText, trainingText } from '@shared/campaign/guilds'
import { guildSheet, masterOf, membersOf, outsidersOf, prospectsOf } from '@shared/rules/systems/guild'
import { readSheet } from '@shared/rules/model/system'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { openDialog } from '@/composables/dialogs'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import { openPay, openTraining } from './open'
import NextRank from './NextRank.vue'
import RankName from './RankName.vue'
import { useGuildRules } from './rules'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { view } = useGuildRules()
const guild = computed(() => campaign.state.guilds[id]!)
const master = computed(() => masterOf(campaign.state, guild.value))
const title = computed(() =>
  readSheet(guildSheet, guild.value).kind === 'family' ? 'Head of the family' : 'Guild master',
)

const pages = useFirstRows(
  () => [
    ...membersOf(campaign.state, guild.value).map((character) => ({ character, outsider: false })),
    ...outsidersOf(campaign.state, guild.value).map((character) => ({ character, outsider: true })),
  ],
  30,
)
const rows = computed(() =>
  pages.rows.value.map((row) => ({ ...row, prospects: prospectsOf(view.value, row.character) })),
)

const join = () => openDialog(import('./JoinDialog.vue'), { guild: id })
const appoint = () => openDialog(import('./AppointDialog.vue'), { guild: guild.value, title: title.value })
const leave = (character: string) => openDialog(import('./LeaveDialog.vue'), { guild: id, character })
</script>

<template>
  <PageSection title="Roster" :flush="rows.length > 0">
    <template #actions>
      <UButton
        v-if="rows.length > 0"
        :label="title"
        icon="i-lucide-crown"
        color="neutral"
        variant="outline"
        size="sm"
        @click="appoint"
      />
      <UButton label="Add member" icon="i-lucide-user-plus" color="neutral" variant="outline" size="sm" @click="join" />
    </template>
    <table v-if="rows.length > 0" class="ruled">
      <thead>
        <tr>
          <th>Member</th>
          <th>Craft</th>
          <th>Rank</th>
          <th>Next rank</th>
          <th><span class="sr-only">Actions</span></th>
        </tr>
      </thead>
      <tbody v-for="{ character, outsider, prospects } in rows" :key="character.id">
        <tr v-for="(prospect, place) in prospects.length > 0 ? prospects : [null]" :key="place">
          <td v-if="place === 0" :rowspan="prospects.length || 1" class="min-w-36">
            <RecordLink :id="character.id" class="me-2" />
            <UBadge v-if="character === master" :label="title" variant="subtle" />
            <UBadge v-if="outsider" label="Outsider" color="neutral" variant="subtle" />
          </td>
          <template v-if="prospect">
            <td class="whitespace-nowrap">{{ prospect.craft.name }} {{ prospect.score }}</td>
            <td><RankName :craft="prospect.craft" /></td>
            <td><NextRank :student="character.id" :prospect /></td>
          </template>
          <td v-else colspan="3" class="text-muted">No craft yet</td>
          <td v-if="place === 0" :rowspan="prospects.length || 1" class="figure py-1">
            <UButton
              :label="outsider ? 'End terms' : 'Leave'"
              color="neutral"
              variant="ghost"
              size="sm"
              @click="leave(character.id)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="text-muted">No members yet. Add one to see who is ready for a rank, and who could train them.</p>
    <ShowMore :pages />
    <div v-if="rows.length > 0" class="flex flex-wrap items-center gap-2 border-t border-muted px-4 py-2">
      <p class="min-w-48 flex-1 text-sm text-muted">
        <template v-if="campaign.usesCoin">{{ campaign.words(payText(campaign.state, guild)) }}</template>
        {{ trainingText(guild) }}
      </p>
      <UButton v-if="campaign.usesCoin" label="Dues and wages" v-bind="IN_ROW" @click="void openPay(id)" />
      <UButton label="Training" v-bind="IN_ROW" @click="void openTraining(id)" />
    </div>
  </PageSection>
</template>
