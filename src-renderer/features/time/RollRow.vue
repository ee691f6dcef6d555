<script setup lang="ts">
import { computed } from 'vue'
import type { DueRoll, RollLine } from '@shared/campaign/time'
import { formatNumber, signed } from '@shared/core/words'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

const line = defineModel<RollLine>({ required: true })
const { due, recalled } = defineProps<{ due: DueRoll; path: string; recalled: boolean; first: boolean }>()
const campaign = useCampaign()
const ways = fixedOptions({
  die: 'The die',
  ...(due.request.bonus !== undefined && { total: 'The total' }),
  roll: 'Roll for me',
  ...(due.request.canTake10 && { take10: 'Take 10' }),
})
const typed = computed(() => line.value.way === 'die' || line.value.way === 'total')
const name = computed(() => campaign.nameOf(due.roller))
const help = computed(() => {
  const aid = line.value.way === 'total' && due.request.aided && 'Without the helpers’ aid, which is added on top.'
  return [recalled && 'As typed before the undo.', aid].filter(Boolean).join(' ') || undefined
})
</script>

<template>
  <div
    role="group"
    :aria-label="`${name}: ${due.request.label}`"
    class="col-span-full grid grid-cols-subgrid border-t border-muted pt-2"
  >
    <div class="min-w-0 wrap-anywhere">
      <span class="font-semibold text-highlighted">{{ name }}</span>
      <span class="ms-2 text-sm whitespace-nowrap"
        >d{{ due.request.sides }}{{ due.request.bonus ? ` ${signed(due.request.bonus)}` : '' }}</span
      >
      <div class="text-xs text-muted">{{ due.request.label }} · {{ due.project.title }}</div>
    </div>
    <FormField><ChoiceInput v-model="line.way" :options="ways" aria-label="Entered as" /></FormField>
    <template v-if="typed">
      <FormField :name="`${path}.rolls`" :help>
        <UInput
          v-model="line.rolls"
          aria-label="Rolls"
          :placeholder="due.ahead > 1 ? `About ${formatNumber(due.ahead)} rolls` : undefined"
          autocomplete="off"
          :autofocus="first"
        />
      </FormField>
      <FormField :name="`${path}.reroll`"
        ><UInput v-model="line.reroll" aria-label="Reroll" autocomplete="off"
      /></FormField>
    </template>
    <p v-else class="col-span-2 pt-1.5 text-sm text-muted">
      {{ line.way === 'roll' ? 'The app rolls.' : 'The die counts as 10.' }}
    </p>
    <FormField :name="`${path}.oneOff`">
      <UInput
        v-if="due.request.bonus !== undefined"
        v-model="line.oneOff"
        aria-label="One-off modifier"
        placeholder="+0"
        autocomplete="off"
      />
    </FormField>
  </div>
</template>
