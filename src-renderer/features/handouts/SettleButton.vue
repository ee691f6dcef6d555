<script setup lang="ts">
import { computed } from 'vue'
import { signedMoney } from '@shared/campaign/story'
import ActionButton from '@/components/ActionButton.vue'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { useUnsettled } from './unsettled'

const { accounts } = defineProps<{ accounts: string[] }>()
const emit = defineEmits<{ settled: [seq: number] }>()
const campaign = useCampaign()
const unsettled = useUnsettled(() => accounts)
const sums = computed(() =>
  unsettled.value.map(
    ({ account, changeCp }) => `${campaign.nameOf(account)} ${campaign.words(signedMoney(changeCp))}`,
  ),
)

async function settle() {
  const purses = unsettled.value.map(({ account, balanceCp }) => ({ account, balanceCp }))
  const commit = await act({ type: 'purse.settle', purses })
  if (commit) emit('settled', commit.seq)
}
</script>

<template>
  <div v-if="unsettled.length > 0" class="flex flex-wrap items-center gap-x-3 gap-y-1">
    <ActionButton
      :label="unsettled.length > 1 ? 'Settle the purses' : 'Settle the purse'"
      icon="i-lucide-check-check"
      color="neutral"
      variant="outline"
      size="sm"
      @click="void settle()"
    />
    <p class="min-w-40 flex-1 text-xs text-muted wrap-anywhere">
      Not yet on {{ unsettled.length > 1 ? 'players’ sheets' : 'the player’s sheet' }}: {{ sums.join(', ') }}. Settle
      once they are told.
    </p>
  </div>
</template>
