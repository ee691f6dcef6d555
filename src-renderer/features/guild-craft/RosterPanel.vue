<script setup lang="ts">
import { maxBy, memoize } from 'es-toolkit'
import { computed } from 'vue'
import { payText, trainingText } from '@shared/campaign/guilds'
import { guildSheet, masterOf, membersOf, outsidersOf, prospectsOf } from '@shared/rules/systems/guild'
import { readSheet } from '@shared/rules/model/system'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import type { Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import { openJoin, openPay, openTraining } from './open'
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

const rows = computed(() => [
  ...membersOf(campaign.state, guild.value).map((character) => ({ character, outsider: false })),
  ...outsidersOf(campaign.state, guild.value).map((character) => ({ character, outsider: true })),
])
type Row = (typeof rows.value)[number]

// Worked out only for the rows that are drawn or sorted.
const prospectsIn = computed(() => {
  const now = view.value
  return memoize((character: Row['character']) => prospectsOf(now, character))
})
const best = ({ character }: Row) => maxBy(prospectsIn.value(character), ({ score }) => score)
/** Those who are ready come first, then those who are held back, and last those with no rank left to gain. */
function readiness({ character }: Row) {
  const open = prospectsIn.value(character).filter(({ next }) => next)
  return open.length === 0 ? null : Number(open.every(({ hindrance }) => hindrance))
}
const columns: Columns<Row> = [
  { label: 'Member', sortBy: ({ character }) => character.name },
  { label: 'Craft', sortBy: (row) => best(row)?.craft.name },
  { label: 'Rank', sortBy: (row) => best(row)?.score },
  { label: 'Next rank', sortBy: readiness },
  { label: 'Actions', unlabelled: true },
]

const join = () => openJoin({ guild: id })
const appoint = () => openDialog(import('./AppointDialog.vue'), { guild: guild.value, title: title.value })
const leave = (character: string) => openDialog(import('./LeaveDialog.vue'), { guild: id, character })
</script>

<template>
  <PageSection title="Roster" :flush="rows.length > 0">
    <template #actions>
      <ActionButton
        v-if="rows.length > 0"
        :label="title"
        icon="i-lucide-crown"
        color="neutral"
        variant="outline"
        size="sm"
        @click="appoint"
      />
      <ActionButton
        label="Add member"
        icon="i-lucide-user-plus"
        color="neutral"
        variant="outline"
        size="sm"
        @click="join"
      />
    </template>
    <DataTable v-if="rows.length > 0" :rows :columns :row-key="({ character }) => character.id" :at-once="15">
      <template #row="{ row: { character, outsider } }"
        ><tr
          v-for="(prospect, place) in prospectsIn(character).length > 0 ? prospectsIn(character) : [null]"
          :key="place"
        >
          <td v-if="place === 0" :rowspan="prospectsIn(character).length || 1" class="min-w-36">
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
          <td v-if="place === 0" :rowspan="prospectsIn(character).length || 1" class="actions">
            <ActionButton
              :label="outsider ? 'End terms' : 'Leave'"
              :about="character.name"
              color="neutral"
              variant="ghost"
              size="sm"
              @click="leave(character.id)"
            />
          </td>
        </tr>
      </template>
    </DataTable>
    <p v-else class="text-muted">No members yet. Add one to see who is ready for a rank, and who could train them.</p>
    <div v-if="rows.length > 0" class="flex flex-wrap items-center gap-2 border-t border-muted px-4 py-2">
      <p class="min-w-48 flex-1 text-sm text-muted">
        <template v-if="campaign.usesCoin">{{ campaign.words(payText(campaign.state, guild)) }}</template>
        {{ trainingText(guild) }}
      </p>
      <ActionButton v-if="campaign.usesCoin" label="Dues and wages" v-bind="IN_ROW" @click="void openPay(id)" />
      <ActionButton label="Training" v-bind="IN_ROW" @click="void openTraining(id)" />
    </div>
  </PageSection>
</template>
