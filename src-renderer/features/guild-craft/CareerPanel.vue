<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber } from '@shared/core/words'
import {
  guildOf,
  nextNpcRoll,
  patronOf,
  prospectsOf,
  rulings,
  scoreParts,
  sumText,
  workProspects,
} from '@shared/rules/systems/guild'
import ActionButton from '@/components/ActionButton.vue'
import FactList from '@/components/FactList.vue'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import RulingMark from '@/components/RulingMark.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import NextRank from './NextRank.vue'
import RankName from './RankName.vue'
import { openJoin } from './open'
import { useGuildRules } from './rules'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { view, rules } = useGuildRules()
const character = computed(() => campaign.state.characters[id]!)
const guild = computed(() => guildOf(campaign.state, character.value))
const patron = computed(() => patronOf(campaign.state, character.value))
const prospects = computed(() => prospectsOf(view.value, character.value))
const isNpc = computed(() => character.value.kind === 'npc')
const EXCLUSIVE = 'Must sell to'
const facts = computed(() => ({
  Guild: guild.value?.name ?? 'None',
  [EXCLUSIVE]: patron.value?.name,
  'XP to award': `${formatNumber(character.value.xp)} XP`,
  'Next roll for skill':
    isNpc.value &&
    prospects.value.length > 0 &&
    campaign.calendar.format(nextNpcRoll(rules.value, campaign.calendar, campaign.today)),
}))

const join = () => openJoin({ character: id })
</script>

<template>
  <PageSection v-if="prospects.length > 0 || guild" title="Career">
    <template #actions>
      <ActionButton
        v-if="character.xp > 0"
        label="Mark XP as awarded"
        color="neutral"
        variant="outline"
        size="sm"
        @click="act({ type: 'xp.award', character: id })"
      />
      <ActionButton
        v-if="Object.keys(campaign.state.guilds).length > 0"
        :label="guild ? 'Change guild' : 'Join a guild'"
        color="neutral"
        variant="outline"
        size="sm"
        @click="join"
      />
    </template>
    <FactList :facts>
      <template v-if="guild" #Guild><RecordLink :id="guild.id" /></template>
      <template v-if="patron" #[EXCLUSIVE]><RecordLink :id="patron.id" /></template>
    </FactList>
    <p v-if="prospects.length === 0" class="mt-3 text-muted">No guild craft yet. Edit the character to add one.</p>
    <div
      v-for="prospect in prospects"
      :key="prospect.craft.name"
      class="mt-3 grid gap-x-6 gap-y-2 border-t border-muted pt-3 sm:grid-cols-2"
    >
      <div>
        <h3 class="text-lg">{{ prospect.craft.name }} {{ prospect.score }} · <RankName :craft="prospect.craft" /></h3>
        <p class="text-sm text-muted">
          {{
            [sumText(scoreParts(character, prospect.craft)), workProspects(rules, prospect.score)]
              .filter(Boolean)
              .join('. ')
          }}
        </p>
        <template v-if="!isNpc">
          <UProgress
            :model-value="Math.min(prospect.craft.profitCp, rules.careers.profitPerPointCp)"
            :max="rules.careers.profitPerPointCp"
            size="sm"
            class="mt-2"
            aria-hidden="true"
          />
          <p class="mt-1 text-sm text-muted">
            {{ campaign.money(prospect.craft.profitCp) }} of {{ campaign.money(rules.careers.profitPerPointCp) }} profit
            on items sold, for the next point<RulingMark :id="rulings.profitOnSale.id" />
          </p>
        </template>
      </div>
      <div class="text-sm"><NextRank :student="id" :prospect /></div>
    </div>
  </PageSection>
</template>
