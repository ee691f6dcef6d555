<script setup lang="ts">
import { computed } from 'vue'
import { sheetSummary } from '@shared/campaign/edits'
import type { Fields, Collection } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

const { collection, record } = defineProps<{ collection: Collection; record: { data: Record<string, Fields> } }>()
const campaign = useCampaign()
const text = computed(() => sheetSummary(campaign.state, collection, record).map(campaign.words).join(' · '))
</script>

<template>{{ text || '—' }}</template>
