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
import ShowMore from '@/components/ShowMore.vue'
import { openDialog } from '@/composables/dialogs'
import { act, notify } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import ExportButton from '../exchange/ExportButton.vue'
import ImportButton from '../exchange/ImportButton.vue'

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
const pages = useFirstRows(() => found.value, 50)
const rows = computed(() =>
  pages.rows.value.map((entry) => ({
    entry,
    id: own.value.get(entryKey(entry))?.id,
    inBook: inBook.has(entryKey(entry)),
  })),
)

const columns = fieldsOf(detailsSchema(system)).filter((field) => !field.rare && !field.when)
function detail(field: FieldSpec & { key: string }, { details }: CatalogEntry) {
  const rules = rulesOf(system, campaign.state.settings)
  const value = details[field.key]
  return value === undefined
    ? ''
    : campaign.words(fieldText(field, value, { world: campaign.state, crafter: null, rules, values: details }))
}

const edit = (entry: Partial<CatalogEntry>, id?: string) =>
  entry.name && !id && isSetByRules(system, { name: entry.name })
    ? notify(`${entry.name} has a time and a cost of its own`, `Change them under House rules, in ${system.name}.`)
    : openDialog(import('./EntryDialog.vue'), { systemId: system.id, entry, id })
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
    <UButton
      icon="i-lucide-plus"
      label="Add an item"
      @click="edit(found.length === 0 && text.trim() ? { name: text.trim() } : {})"
    />
  </div>
  <div class="card relative overflow-x-auto">
    <table v-if="rows.length > 0" class="ruled" aria-label="Catalog">
      <thead>
        <tr>
          <th>Item</th>
          <th>Kind</th>
          <th v-if="campaign.usesCoin" class="figure">Price</th>
          <th v-for="column in columns" :key="column.key">{{ column.label }}</th>
          <th><span class="sr-only">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ entry, id, inBook: overrides } in rows" :key="entryKey(entry)">
          <td>
            <button type="button" class="link text-left" @click="edit(entry, id)">{{ entry.name }}</button>
            <UBadge v-if="id" :label="overrides ? 'Changed' : 'Yours'" variant="subtle" size="sm" class="ms-2" />
            <UBadge
              v-if="isSetByRules(system, entry)"
              label="Set by house rules"
              color="neutral"
              variant="subtle"
              size="sm"
              class="ms-2"
            />
          </td>
          <td>{{ ITEM_KINDS[entry.kind] }}</td>
          <td v-if="campaign.usesCoin" class="figure">
            {{ campaign.money(entry.priceCp) }}{{ entry.per > 1 ? ` for ${entry.per}` : '' }}
          </td>
          <td v-for="column in columns" :key="column.key">{{ detail(column, entry) }}</td>
          <td class="figure">
            <button
              v-if="id"
              type="button"
              class="link"
              :aria-label="`${overrides ? 'Reset' : 'Remove'} ${entry.name}`"
              @click="act({ type: 'catalog.remove', ids: [id] })"
            >
              {{ overrides ? 'Reset' : 'Remove' }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="p-6 text-center text-muted">
      {{ text.trim() ? 'Nothing has a name like that. You can add it.' : 'Nothing here yet. Add an item.' }}
    </p>
    <ShowMore :pages />
  </div>
  <p class="text-sm text-muted" role="status">{{ counted(found.length, 'item') }}</p>
</template>
