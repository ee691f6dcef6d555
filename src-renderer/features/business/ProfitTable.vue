<script setup lang="ts">
import type { Profit } from '@shared/campaign/business'
import { counted } from '@shared/core/words'
import PageSection from '@/components/PageSection.vue'
import RecordLink from '@/components/RecordLink.vue'
import ShowMore from '@/components/ShowMore.vue'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'

/** `rows` are null until they have been added up. */
const { rows } = defineProps<{ noun: string; overhead: string; rows: Profit[] | null }>()
const campaign = useCampaign()
const pages = useFirstRows(() => rows ?? [], 20)
const coin = (cp: number) => (cp === 0 ? '–' : campaign.money(cp))
</script>

<template>
  <PageSection :title="`Profit by ${noun}`" flush>
    <template #actions><slot /></template>
    <p v-if="!rows" class="p-4 text-muted">Adding up all the campaign’s work…</p>
    <p v-else-if="rows.length === 0" class="p-4 text-muted">
      Once work has begun, this sets what it brings in against what it costs.
    </p>
    <table v-else class="ruled">
      <thead>
        <tr>
          <th>{{ noun }}</th>
          <th class="figure" title="Sales, commissions and what work earned">Revenue</th>
          <th class="figure" title="Materials and fees, but not those of training and research">Spent</th>
          <th class="figure">{{ overhead }}</th>
          <th class="figure">Profit</th>
          <th class="figure whitespace-normal" title="Its cost, which is no part of the profit">
            Training and research
          </th>
          <th class="figure" title="The worth of what was made and not sold">Goods held</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in pages.rows.value" :key="row.id">
          <td class="min-w-32">
            <RecordLink :id="row.id" />
            <div class="text-xs text-muted">{{ counted(row.projects, 'project') }}</div>
          </td>
          <td class="figure">{{ coin(row.takenCp) }}</td>
          <td class="figure">{{ coin(row.spentCp) }}</td>
          <td class="figure">{{ coin(row.overheadCp) }}</td>
          <td class="figure font-semibold" :class="row.profitCp < 0 ? 'text-error' : 'text-success'">
            {{ campaign.money(row.profitCp) }}
          </td>
          <td class="figure text-muted">{{ coin(row.learningCp) }}</td>
          <td class="figure text-muted">{{ coin(row.heldCp) }}</td>
        </tr>
      </tbody>
    </table>
    <ShowMore :pages />
  </PageSection>
</template>
