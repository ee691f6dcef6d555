<script setup lang="ts">
import { computed } from 'vue'
import { absencesOf, absenceText, bankedDaysOf, idleDaysText } from '@shared/campaign/time'
import { counted } from '@shared/core/words'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { openAbsence, openGrantDays, openIdleDays, openSpendDays } from './open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const character = computed(() => campaign.state.characters[id]!)
const banked = computed(() => bankedDaysOf(campaign.state, id))
const QUIET = { size: 'sm', color: 'neutral', variant: 'outline' } as const
const ROW = 'flex min-h-11 items-center justify-between gap-3 px-4 py-1.5'
</script>

<template>
  <PageSection v-if="!character.archived" title="Time" flush>
    <template #actions>
      <ActionButton label="Grant days" icon="i-lucide-piggy-bank" v-bind="QUIET" @click="void openGrantDays(id)" />
      <ActionButton label="Mark as away" icon="i-lucide-footprints" v-bind="QUIET" @click="void openAbsence(id)" />
    </template>
    <ul class="divide-y divide-muted">
      <li :class="ROW">
        Works {{ counted(character.hoursPerDay, 'hour') }} a day{{
          character.rollsOwnDice ? ', and rolls their own dice' : ''
        }}
      </li>
      <li :class="ROW">
        {{ idleDaysText(campaign.state, id) }}
        <ActionButton
          label="Change"
          aria-label="Change what idle days do"
          v-bind="QUIET"
          @click="void openIdleDays(id)"
        />
      </li>
      <li v-for="absence in absencesOf(character, campaign.today)" :key="absence.from" :class="ROW">
        {{ campaign.words(absenceText(absence, campaign.today)) }}
        <ActionButton
          :label="absence.from > campaign.today ? 'Cancel absence' : 'Back today'"
          v-bind="QUIET"
          @click="void act({ type: 'absence.end', characters: [id], day: absence.from })"
        />
      </li>
      <li v-if="banked > 0" :class="ROW">
        {{ counted(banked, 'day') }} in the bank
        <ActionButton label="Spend" size="sm" @click="void openSpendDays(id)" />
      </li>
    </ul>
  </PageSection>
</template>
