<script setup lang="ts">
import { computed } from 'vue'
import { profitsOf } from '@shared/campaign/business'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useCampaign } from '@/stores/campaign'
import { useProfitBook } from './profit-book'
import ProfitTable from './ProfitTable.vue'
import ReadProgress from './ReadProgress.vue'
import { useSpan } from './spans'

const campaign = useCampaign()
const { span, from, options } = useSpan('all')
const { result, progress } = useProfitBook()
const profits = computed(() => result.value && profitsOf(campaign.state, result.value.book, from.value))
</script>

<template>
  <ProfitTable noun="crafter" overhead="Wages" :rows="profits?.crafters ?? null">
    <ReadProgress v-bind="progress" />
    <div class="w-36"><ChoiceInput v-model="span" :options aria-label="Profit over" /></div>
  </ProfitTable>
  <ProfitTable v-if="profits?.workshops.length" noun="workshop" overhead="Charges" :rows="profits.workshops" />
</template>
