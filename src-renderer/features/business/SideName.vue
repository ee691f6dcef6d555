<script setup lang="ts">
import { OUTSIDE } from '@shared/rules/model/world'
import RecordLink from '@/components/RecordLink.vue'

defineProps<{ of: { stranger: string }; account: string }>()
</script>

<template>
  <span v-if="account === OUTSIDE && of.stranger">{{ of.stranger }}</span>
  <RecordLink v-else :id="account" />
</template>
