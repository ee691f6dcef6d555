<script setup lang="ts">
import { computed, ref } from 'vue'
import { catalogIn, detailsSchema, entryKey, isSetByRules, ownEntriesFor } from '@shared/campaign/catalog'
import { forgivingSearch } from '@shared/core/search'
import { byName, counted } from '@shared/core/words'
import type { CatalogEntry } from '@shared/rules/model/catalog'
import { fieldText } from '@shared/rules/model/field-text'
import { fieldsOf, type FieldSpec } from '@shared/rules/model/fields'
import { rulesOf } from '@shared/rules/registry'
import type { RuleSystem } from '@shared/rules/model/system'
import { ITEM_KINDS } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import { moneyColumn, type Column, type Columns } from '@/components/table/columns'
import DataTable from '@/components/table/DataTable.vue'
import { openDialog } from '@/composables/dialogs'
import { act, notify } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import ExportButton from '../exchange/ExportButton.vue'
import ImportButton from '../exchange/ImportButton.vue'
import { itemIcon } from '../items/icons'

const { system } = defineProps<{ system: RuleSystem }>()
const campaign = useCampaign()
const text = ref('')
const onlyOwn = ref(false)

const inBook = new Set(system.catalog().map(entryKey))
const own = computed(
  () => new Map(Object.values(ownEntriesFor(campaign.state.catalog, system)).map((entry) => [entryKey(entry), entry])),
)
const search = computed(() => forgivingSearch(catalogIn(campaign.state, system).sort(byName)))
const found = computed(() =>
  search.value(text.value).filter((entry) => !onlyOwn.value || own.value.has(entryKey(entry))),
)
const ownId = (entry: CatalogEntry) => own.value.get(entryKey(entry))?.id
const removal = (entry: CatalogEntry) => (inBook.has(entryKey(entry)) ? 'Reset' : 'Remove')

const fields = fieldsOf(detailsSchema(system)).filter((field) => !field.rare && !field.when)
function detail(field: FieldSpec & { key: string }, { details }: CatalogEntry) {
  const rules = rulesOf(system, campaign.state.settings)
  const value = details[field.key]
  return value === undefined
    ? ''
    : campaign.words(fieldText(field, value, { world: campaign.state, crafter: null, rules, values: details }))
}
/** Amounts go by size, whatever coin or unit they are shown in. */
function detailOrder(field: FieldSpec & { key: string }, entry: CatalogEntry) {
  const value = entry.details[field.key]
  return typeof value === 'number' ? value : detail(field, entry)
}

const edit = (entry: Partial<CatalogEntry>, id?: string) =>
  entry.name && !id && isSetByRules(system, { name: entry.name })
    ? notify(`${entry.name} has a time and a cost of its own`, `Change them under House rules, in ${system.name}.`)
    : openDialog(import('./EntryDialog.vue'), { systemId: system.id, entry, id })

const columns = computed((): Columns<CatalogEntry> => [
  { label: 'Item', slot: 'item', class: 'ps-9.5', sortBy: ({ name }) => name },
  { label: 'Kind', text: ({ kind }) => ITEM_KINDS[kind] },
  moneyColumn('Price', ({ priceCp, per }) => priceCp / per, {
    text: ({ priceCp, per }) => `${campaign.money(priceCp)}${per > 1 ? ` for ${per}` : ''}`,
  }),
  ...fields.map((field): Column<CatalogEntry> => ({
    label: field.label,
    text: (entry) => detail(field, entry),
    sortBy: (entry) => detailOrder(field, entry),
  })),
])
</script>

<template>
  <div class="flex flex-wrap items-center gap-3">
    <UInput
      v-model="text"
      type="search"
      icon="i-lucide-search"
      placeholder="Search by name"
      aria-label="Search the catalog"
      class="min-w-48 flex-1"
    />
    <UCheckbox v-model="onlyOwn" label="Only mine" />
    <ImportButton />
    <ExportButton sheet="catalog" />
    <ActionButton
      icon="i-lucide-plus"
      label="Add an item"
      @click="edit(found.length === 0 && text.trim() ? { name: text.trim() } : {})"
    />
  </div>
  <div class="card">
    <DataTable
      :rows="found"
      :columns
      :row-key="entryKey"
      label="Catalog"
      full-height
      :empty="text.trim() ? 'Nothing has a name like that. You can add it.' : 'Nothing here yet. Add an item.'"
    >
      <template #item="{ row: entry }">
        <UIcon :name="itemIcon(entry)" class="-ms-6.5 me-2 inline-block size-4.5 align-text-bottom text-muted" />
        <button type="button" class="link text-left" @click="edit(entry, ownId(entry))">{{ entry.name }}</button>
        <UBadge
          v-if="ownId(entry)"
          :label="inBook.has(entryKey(entry)) ? 'Changed' : 'Yours'"
          variant="subtle"
          size="sm"
          class="ms-2"
        />
        <UBadge
          v-if="isSetByRules(system, entry)"
          label="Set by house rules"
          color="neutral"
          variant="subtle"
          size="sm"
          class="ms-2"
        />
      </template>
      <template #actions="{ row: entry }"
        ><button
          v-if="ownId(entry)"
          type="button"
          class="link py-1"
          :aria-label="`${removal(entry)} ${entry.name}`"
          @click="act({ type: 'catalog.remove', ids: [ownId(entry)!] })"
        >
          {{ removal(entry) }}
        </button></template
      >
    </DataTable>
  </div>
  <p class="text-sm text-muted" role="status">{{ counted(found.length, 'item') }}</p>
</template>
