<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed } from 'vue'
import { FACT_CATEGORIES, type FactCategory } from '@shared/campaign/ledger'
import { inOrder, type Project } from '@shared/campaign/records'
import { sessionName } from '@shared/campaign/sessions'
import { byName } from '@shared/core/words'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import DateInput from '@/components/inputs/DateInput.vue'
import PageHeader from '@/components/PageHeader.vue'
import { useAddressFilter } from '@/composables/address-filter'
import { painted } from '@/composables/busy'
import { archivedRecords, ledgerEntries } from '@/composables/history'
import { fixedOptions } from '@/composables/options'
import { useStoredRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import ExportButton from '../exchange/ExportButton.vue'
import { commitsOf, useSessions } from '../sessions/sessions'
import LedgerTable from './LedgerTable.vue'

/** Older projects are reached through their own pages. */
const LATEST_CLOSED = 200

const campaign = useCampaign()
const filter = useAddressFilter(
  {
    text: '',
    account: null as string | null,
    project: null as string | null,
    session: null as string | null,
    category: null as FactCategory | null,
    from: null as number | null,
    to: null as number | null,
    undone: false,
  },
  ['from', 'to'],
)

const accounts = computed(() =>
  Object.values({ ...campaign.state.characters, ...campaign.state.guilds })
    .sort(byName)
    .map(({ id, name }) => ({ value: id, label: name })),
)
const categories = computed(() =>
  fixedOptions(FACT_CATEGORIES).filter(({ value }) => filter.undone || value !== 'undo'),
)

const sessions = useSessions()
const sessionOptions = computed(() =>
  sessions.value.map((each) => ({ value: each.id, label: sessionName(each) })).reverse(),
)
const session = computed(() => sessions.value.find(({ id }) => id === filter.session))

const readable = (day: number | null) => (Number.isNaN(day) ? null : day)
const pages = useStoredRows(() =>
  ledgerEntries({
    about: [filter.project, filter.account].filter((id) => id !== null),
    ...(session.value && commitsOf(session.value)),
    text: filter.text,
    category: filter.category,
    from: readable(filter.from),
    to: readable(filter.to),
    undone: filter.undone,
  }),
)

/** These take many rows to find, so they wait until the first lines are on screen. */
async function* closedProjects() {
  await until(pages.loaded).toBe(true)
  await painted()
  yield* archivedRecords('closedProjects')
}
const closed = useStoredRows(closedProjects, LATEST_CLOSED)
const optionOf = ({ id, title, crafter }: Project) => ({ value: id, label: `${title}, by ${campaign.nameOf(crafter)}` })
const projects = computed(() => [...inOrder(campaign.state.projects), ...closed.rows.value].map(optionOf))
</script>

<template>
  <PageHeader title="Ledger" lead="Newest first. Open a line to see its dice and its rule.">
    <USwitch v-if="!campaign.playersWatching" v-model="filter.undone" label="Show undone work" />
    <ExportButton sheet="ledger" />
  </PageHeader>
  <div class="fields grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))]">
    <FormField label="Find" class="col-span-full"
      ><UInput v-model="filter.text" icon="i-lucide-search" placeholder="Any words, project or name"
    /></FormField>
    <FormField label="Character or guild"
      ><ChoiceInput v-model="filter.account" :options="accounts" blank="Everyone"
    /></FormField>
    <FormField label="Project"><ChoiceInput v-model="filter.project" :options="projects" blank="Any" /></FormField>
    <FormField v-if="sessions.length > 0" label="Session"
      ><ChoiceInput v-model="filter.session" :options="sessionOptions" blank="Any"
    /></FormField>
    <FormField label="Kind"><ChoiceInput v-model="filter.category" :options="categories" blank="Any" /></FormField>
    <FormField label="From"><DateInput v-model="filter.from" past blank="The start" /></FormField>
    <FormField label="To"><DateInput v-model="filter.to" past month-end blank="Today" /></FormField>
  </div>
  <div class="card"><LedgerTable :pages :account="filter.account" /></div>
</template>
