<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { accountOf, balanceOf, MATERIALS } from '@shared/rules/model/world'
import ActionButton from '@/components/ActionButton.vue'
import PageSection from '@/components/PageSection.vue'
import { useCampaign } from '@/stores/campaign'
import BalanceText from './BalanceText.vue'
import { openMoveMoney, openSetPurse } from './open'

const SettleButton = defineAsyncComponent(() => import('../handouts/SettleButton.vue'))
const { account } = defineProps<{ account: string; title: string }>()
const campaign = useCampaign()
const holder = computed(() => accountOf(campaign.state, account)!)
const materials = computed(() => balanceOf(campaign.state, account, MATERIALS))
</script>

<template>
  <PageSection :title>
    <BalanceText :account class="font-serif text-3xl font-semibold text-highlighted" data-testid="balance" />
    <p v-if="holder.keptByPlayer" class="text-sm text-muted">Kept on the player’s sheet. It never holds up work.</p>
    <p v-else-if="holder.creditCp > 0" class="text-sm text-muted">
      May go {{ campaign.money(holder.creditCp) }} into debt.
    </p>
    <p v-if="materials > 0" class="text-sm text-muted">Also {{ campaign.money(materials) }} of materials in stock.</p>
    <SettleButton v-if="holder.keptByPlayer" :accounts="[account]" class="mt-2" />
    <div v-if="!holder.archived" class="mt-3 flex flex-wrap gap-2">
      <ActionButton
        label="Receive"
        icon="i-lucide-plus"
        color="neutral"
        variant="outline"
        @click="void openMoveMoney({ to: account })"
      />
      <ActionButton
        label="Pay"
        icon="i-lucide-minus"
        color="neutral"
        variant="outline"
        @click="void openMoveMoney({ from: account })"
      />
      <ActionButton
        label="Set to"
        icon="i-lucide-equal"
        color="neutral"
        variant="outline"
        @click="void openSetPurse(account)"
      />
    </div>
  </PageSection>
</template>
