<script setup lang="ts">
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { ledgerEntries } from '@/composables/history'
import { useStoredRows } from '@/composables/paging'
import type { Entry } from '@/storage/history'
import LedgerTable from './LedgerTable.vue'

/** `read` gives a history that is more than the entries about the record. */
const { id, read } = defineProps<{ id: string; account?: string; read?: (id: string) => AsyncIterator<Entry> }>()
const pages = useStoredRows(() => read?.(id) ?? ledgerEntries({ about: [id] }), 15)
</script>

<template>
  <PageSection title="History" flush>
    <template v-if="account" #actions
      ><ActionButton label="Open in the ledger" :to="`/ledger?account=${account}`" color="neutral" variant="link"
    /></template>
    <LedgerTable :pages :account :within="id" />
  </PageSection>
</template>
