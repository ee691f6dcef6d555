<script setup lang="ts">
import { isDormant, nextDue, ratePhrase } from '@shared/campaign/business'
import type { Recurring } from '@shared/campaign/records'
import ShowMore from '@/components/ShowMore.vue'
import { act } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { openPay } from '../guild-craft/open'
import { openRecurring } from './open'
import SideName from './SideName.vue'

const { charges } = defineProps<{ charges: Recurring[] }>()
const campaign = useCampaign()
const pages = useFirstRows(() => charges, 20)

const edit = ({ id, follows, kind, from, to }: Recurring) =>
  follows === 'roster' ? openPay(kind === 'dues' ? to : from) : openRecurring(id)

function dueText(charge: Recurring) {
  if (charge.stopped) return 'Stopped'
  if (isDormant(campaign.state, charge)) return 'Not while archived'
  const due = nextDue(campaign.state, charge, campaign.today)
  return due === null ? 'Ended' : campaign.calendar.format(due)
}
</script>

<template>
  <p v-if="charges.length === 0" class="p-4 text-muted">
    Dues, wages, rent and lifestyle are paid by themselves as time passes. What cannot be paid becomes a loan.
  </p>
  <table v-else class="ruled">
    <thead>
      <tr>
        <th>Charge</th>
        <th>Paid by</th>
        <th>Paid to</th>
        <th>Next due</th>
        <th><span class="sr-only">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="charge in pages.rows.value" :key="charge.id">
        <td>
          <span class="font-semibold text-highlighted wrap-anywhere">{{ charge.name }}</span>
          <div class="text-xs text-muted">
            {{ campaign.words(ratePhrase(campaign.state, charge)) }}{{ charge.follows === 'roster' ? ', by rank' : '' }}
          </div>
        </td>
        <td><SideName :of="charge" :account="charge.from" /></td>
        <td><SideName :of="charge" :account="charge.to" /></td>
        <td class="whitespace-nowrap">{{ dueText(charge) }}</td>
        <td class="figure">
          <UButton
            v-if="charge.follows !== 'roster'"
            :icon="charge.stopped ? 'i-lucide-play' : 'i-lucide-pause'"
            :aria-label="`${charge.stopped ? 'Resume' : 'Stop'} ${charge.name}`"
            :title="charge.stopped ? 'Resume' : 'Stop'"
            color="neutral"
            variant="ghost"
            @click="void act({ type: 'recurring.stop', id: charge.id, stopped: !charge.stopped })"
          />
          <UButton
            icon="i-lucide-pencil"
            :aria-label="`Edit ${charge.name}`"
            title="Edit"
            color="neutral"
            variant="ghost"
            @click="void edit(charge)"
          />
        </td>
      </tr>
    </tbody>
  </table>
  <ShowMore :pages />
</template>
