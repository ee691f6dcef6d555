<script setup lang="ts">
import { itemLabel } from '@shared/campaign/work'
import type { Item } from '@shared/rules/model/world'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import type { Pages } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import ItemBadges from './ItemBadges.vue'

defineProps<{ pages: Pages<Item & { fate?: string }>; withOwner?: boolean; empty: string }>()
const campaign = useCampaign()
</script>

<template>
  <p v-if="pages.rows.value.length === 0" class="p-4 text-muted">{{ empty }}</p>
  <table v-else class="ruled">
    <thead>
      <tr>
        <th>Item</th>
        <th v-if="withOwner">Owner</th>
        <th>Maker</th>
        <th>Made on</th>
        <template v-if="campaign.usesCoin"
          ><th class="figure">Cost</th>
          <th class="figure">Value</th></template
        >
      </tr>
    </thead>
    <tbody>
      <tr v-for="item in pages.rows.value" :key="item.id">
        <td class="min-w-40 font-semibold">
          <RecordLink :id="item.id" :label="itemLabel(item)" />
          <UBadge v-if="item.fate" :label="item.fate" color="neutral" variant="subtle" size="sm" class="ms-2" />
          <ItemBadges v-else :item />
        </td>
        <td v-if="withOwner"><RecordLink :id="item.owner" /></td>
        <td><RecordLink v-if="item.maker" :id="item.maker" /><template v-else>—</template></td>
        <td class="whitespace-nowrap">{{ item.madeOn === null ? '—' : campaign.calendar.format(item.madeOn) }}</td>
        <template v-if="campaign.usesCoin">
          <td class="figure">{{ campaign.money(item.costCp) }}</td>
          <td class="figure">{{ campaign.money(item.valueCp) }}</td>
        </template>
      </tr>
    </tbody>
  </table>
  <ShowMore :pages />
</template>
