<script setup lang="ts">
import { chanceText, type PurseForecast } from '@shared/campaign/forecast'
import RecordLink from '@/components/RecordLink.vue'
import { useCampaign } from '@/stores/campaign'

defineProps<{ purses: PurseForecast[] }>()
const campaign = useCampaign()
</script>

<template>
  <p v-if="purses.length === 0" class="p-4 text-muted">The queued work has nothing more to pay.</p>
  <template v-else>
    <table class="ruled">
      <thead>
        <tr>
          <th>Purse</th>
          <th class="figure">Balance</th>
          <th class="figure">Likely to need</th>
          <th class="figure">Nine times in ten</th>
          <th class="figure">Runs short</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ account, holdsCp, likelyCp, lateCp, chanceShort } in purses" :key="account">
          <td><RecordLink :id="account" /></td>
          <td class="figure">{{ campaign.money(holdsCp) }}</td>
          <td class="figure">{{ campaign.money(likelyCp) }}</td>
          <td class="figure">{{ campaign.money(lateCp) }}</td>
          <td v-if="chanceShort === null" class="figure text-muted">Kept by the player</td>
          <td v-else class="figure font-semibold" :class="chanceShort > 0 ? 'text-error' : 'text-success'">
            {{ chanceText(chanceShort) }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="border-t border-muted px-3 py-2 text-xs text-muted">
      A purse’s need is what it must hold today for no work to wait on it. Stock, credit and earnings on the way are
      counted.
    </p>
  </template>
</template>
