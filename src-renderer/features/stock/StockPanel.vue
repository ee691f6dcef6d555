<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { formatNumber } from '@shared/core/words'
import { COIN, ingredientName, MATERIALS } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { numberColumn, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import { usesGuilds } from '../guild-craft/rules'
import { openProjectDialog } from '../projects/open'
import { openTableAction } from '../table/open'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()

const rows = computed(() =>
  Object.entries(campaign.state.balances[id] ?? {})
    .filter(([asset]) => asset !== COIN)
    .map(([asset, amount = 0]) =>
      asset === MATERIALS
        ? { ingredient: null, label: 'Raw materials', amount, held: campaign.money(amount) }
        : {
            ingredient: ingredientName(asset),
            label: upperFirst(ingredientName(asset)),
            amount,
            held: formatNumber(amount),
          },
    )
    .sort((a, b) => (a.ingredient ?? '').localeCompare(b.ingredient ?? '')),
)

type Row = (typeof rows.value)[number]
const gathers = computed(() => usesGuilds(campaign.state) && campaign.state.characters[id]?.archived === false)
const forage = () => openProjectDialog({ plan: { crafter: id, activity: 'guild.forage', workshop: null } })
const add = () => openDialog(import('./AddStockDialog.vue'), { account: id })
const change = (dialog: 'part' | 'count', { ingredient, label, amount }: Row) =>
  openDialog(dialog === 'part' ? import('./PartWithStockDialog.vue') : import('./CountStockDialog.vue'), {
    account: id,
    ingredient,
    label,
    held: amount,
  })

const columns: Columns<Row> = [
  { label: 'Goods', text: ({ label }) => label, class: 'w-full' },
  numberColumn('Held', ({ amount }) => amount, { text: ({ held }) => held }),
]
</script>

<template>
  <PageSection title="Stock" :flush="rows.length > 0">
    <template #actions>
      <template v-if="gathers">
        <ActionButton label="Forage" color="neutral" variant="outline" size="sm" @click="forage" />
        <ActionButton
          label="Search treasure"
          color="neutral"
          variant="outline"
          size="sm"
          @click="openTableAction({ activity: 'guild.treasure', crafter: id })"
        />
      </template>
      <ActionButton label="Add stock" icon="i-lucide-plus" color="neutral" variant="outline" size="sm" @click="add" />
    </template>
    <DataTable v-if="rows.length > 0" :rows :columns :row-key="({ ingredient }) => ingredient ?? ''">
      <template #actions="{ row }">
        <ActionButton
          label="Give or sell"
          :about="row.label"
          color="neutral"
          variant="ghost"
          size="sm"
          @click="change('part', row)"
        />
        <ActionButton
          label="Count"
          :about="row.label"
          color="neutral"
          variant="ghost"
          size="sm"
          @click="change('count', row)"
        /> </template
    ></DataTable>
    <p v-else class="text-muted">Nothing in stock. Jobs use up raw materials before they spend coin.</p>
  </PageSection>
</template>
