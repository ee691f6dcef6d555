<script setup lang="ts">
import { computed } from 'vue'
import { paybacksFor } from '@shared/campaign/forecast'
import { titleOfWork } from '@shared/campaign/links'
import { roughly, type Prospect, type Setting } from '@shared/campaign/trade'
import { counted } from '@shared/core/words'
import RecordLink from '@/components/RecordLink.vue'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import { openProjectDialog } from '../projects/open'

const { setting, ranked } = defineProps<{ setting: Setting; ranked: Prospect[] }>()
const campaign = useCampaign()

const MOST_LISTED = 4
const paybacks = computed(() => paybacksFor(campaign.state, setting, ranked).slice(0, MOST_LISTED))
</script>

<template>
  <p v-if="paybacks.length === 0" class="border-t border-muted px-4 py-2 text-sm text-muted">
    No research, training or workshop that is open to {{ campaign.nameOf(setting.crafter) }} would raise that.
  </p>
  <table v-else class="ruled border-t border-muted">
    <thead>
      <tr>
        <th>What would pay for itself</th>
        <th class="figure">Adds a day</th>
        <th class="figure" title="Its price, with the profit that is lost meanwhile">Costs</th>
        <th class="figure">Repaid after</th>
        <th><span class="sr-only">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ label, plan, workshop, best, gainCp, outlayCp, days } in paybacks" :key="label">
        <td class="wrap-anywhere">
          <span class="font-semibold text-highlighted">{{ label }}</span>
          <div class="text-xs text-muted">
            Best then: {{ titleOfWork(campaign.state, { ...best, crafter: setting.crafter }) }}
          </div>
        </td>
        <td class="figure">{{ campaign.money(roughly(gainCp)) }}</td>
        <td class="figure">{{ campaign.money(roughly(outlayCp)) }}</td>
        <td class="figure">{{ days === 0 ? 'At once' : `${counted(Math.ceil(days), 'day')} of work` }}</td>
        <td class="figure">
          <UButton
            v-if="plan"
            label="Plan it"
            :aria-label="`Plan it: ${label}`"
            v-bind="IN_ROW"
            @click="void openProjectDialog({ plan })"
          />
          <RecordLink v-else-if="workshop" :id="workshop" />
        </td>
      </tr>
    </tbody>
  </table>
</template>
