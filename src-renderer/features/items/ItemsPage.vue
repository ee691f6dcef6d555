<script setup lang="ts">
import { computed, ref } from 'vue'
import { itemLabel } from '@shared/campaign/work'
import type { Item } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageHeader from '@/components/PageHeader.vue'
import { archivedRecords } from '@/composables/history'
import { accountOptions, makerOptions } from '@/composables/options'
import { useStoredRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import ExportButton from '../exchange/ExportButton.vue'
import { openHarvest } from '../harvest/open'
import ItemTable from './ItemTable.vue'
import { openItemDialog, openSellAll } from './open'
import { newestFirst } from './order'

const campaign = useCampaign()
const text = ref('')
const owner = ref<string | null>(null)
const maker = ref<string | null>(null)
const showGone = ref(false)

const passes = computed(() => {
  const [wanted, by, of] = [text.value.trim().toLowerCase(), maker.value, owner.value]
  return (item: Item) =>
    (!of || item.owner === of) &&
    (!by || item.maker === by) &&
    (!wanted || [itemLabel(item), ...(item.tags ?? [])].join(' ').toLowerCase().includes(wanted))
})
const all = computed(() => Object.values(campaign.state.items).sort(newestFirst))
const matching = computed(() => all.value.filter(passes.value))
const gone = useStoredRows(() => archivedRecords('formerItems', showGone.value ? passes.value : undefined))
const empty = computed(() =>
  all.value.length === 0 && !showGone.value
    ? 'Finished work appears here. You can also add what the characters already own.'
    : 'No item matches.',
)
</script>

<template>
  <PageHeader title="Items">
    <USwitch v-if="showGone || gone.rows.value.length > 0" v-model="showGone" label="Sold and used up" />
    <ExportButton sheet="items" />
    <ActionButton
      v-if="campaign.usesCoin && !showGone && matching.length > 0"
      label="Sell all shown"
      icon="i-lucide-coins"
      color="neutral"
      variant="outline"
      @click="void openSellAll(matching.map(({ id }) => id))"
    />
    <ActionButton
      label="Record a harvest"
      icon="i-lucide-bone"
      color="neutral"
      variant="outline"
      @click="void openHarvest()"
    />
    <ActionButton label="Add an item" icon="i-lucide-plus" @click="void openItemDialog()" />
  </PageHeader>
  <div v-if="all.length > 0 || showGone" class="fields">
    <FormField label="Find"><UInput v-model="text" icon="i-lucide-search" /></FormField>
    <FormField label="Owner"><ChoiceInput v-model="owner" :options="accountOptions()" blank="Anyone" /></FormField>
    <FormField label="Maker"><ChoiceInput v-model="maker" :options="makerOptions()" blank="Anyone" /></FormField>
  </div>
  <div class="card"><ItemTable :rows="showGone ? gone : matching" with-owner :empty /></div>
</template>
