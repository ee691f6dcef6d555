<script setup lang="ts">
import { openEnquiries } from '@shared/campaign/trade'
import { useCampaign } from '@/stores/campaign'
import EnquiryNeed from './EnquiryNeed.vue'

const campaign = useCampaign()
</script>

<template>
  <EnquiryNeed v-for="enquiry in openEnquiries(campaign.state)" :key="enquiry.id" :enquiry />
</template>
