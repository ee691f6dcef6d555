<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Payers } from '@shared/campaign/records'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import ChoicesInput from '@/components/inputs/ChoicesInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import ShowMore from '@/components/ShowMore.vue'
import { accountOptions } from '@/composables/options'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'

const payers = defineModel<Payers>({ required: true })
/** With `oneAtFirst`, a pick replaces the payer until the GM asks to split. */
const {
  label = 'Paid by',
  name = 'payers',
  oneAtFirst,
} = defineProps<{ label?: string; name?: string; oneAtFirst?: boolean }>()
const campaign = useCampaign()
const accounts = computed({
  get: () => payers.value.map(({ account }) => account),
  set: (chosen) =>
    (payers.value = chosen.map(
      (account) => payers.value.find((payer) => payer.account === account) ?? { account, share: 1 },
    )),
})
const options = accountOptions('Someone else (not tracked)')
const splitting = ref(!oneAtFirst || payers.value.length > 1)
const pages = useFirstRows(() => payers.value, 16)
const setShare = (index: number, share: number) =>
  (payers.value = payers.value.with(index, { ...payers.value[index]!, share }))
</script>

<template>
  <FormField :label :name="payers.length > 1 ? '' : name">
    <template v-if="!splitting" #hint>
      <UButton
        label="Split"
        aria-label="Split among several"
        size="xs"
        variant="link"
        class="p-0"
        @click="splitting = true"
      />
    </template>
    <ChoicesInput v-if="splitting" v-model="accounts" :options />
    <ChoiceInput v-else :model-value="accounts[0]" :options @update:model-value="accounts = [$event!]" />
  </FormField>
  <template v-if="payers.length > 1">
    <FormField
      v-for="({ account, share }, index) in pages.rows.value"
      :key="account"
      :label="`Shares of ${campaign.nameOf(account)}`"
      :name="`${name}.${index}`"
    >
      <NumberInput :model-value="share" @update:model-value="setShare(index, $event ?? NaN)" />
    </FormField>
    <ShowMore :pages class="col-span-full" />
  </template>
</template>
