<script setup lang="ts">
import { computed } from 'vue'
import { leaseOf } from '@shared/campaign/workshops'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import { IN_ROW } from '../business/defaults'
import RecurringTable from '../business/RecurringTable.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const lease = computed(() => leaseOf(campaign.state, id))
const begin = () => openDialog(import('./LeaseDialog.vue'), { id })
</script>

<template>
  <PageSection title="Lease" flush>
    <template v-if="!lease" #actions><ActionButton label="Lease it" v-bind="IN_ROW" @click="begin" /></template>
    <RecurringTable v-if="lease" :charges="[lease]" />
    <p v-else class="p-4 text-muted">Nobody pays rent for it. A tenant’s rent goes to whoever owns the workshop.</p>
  </PageSection>
</template>
