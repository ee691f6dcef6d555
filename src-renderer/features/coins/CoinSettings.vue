<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed } from 'vue'
import { formatMoney, fromBook, STANDARD_COINS } from '@shared/core/money'
import ActionButton from '@/components/ActionButton.vue'
import FormField from '@/components/form/FormField.vue'
import InlineForm from '@/components/form/InlineForm.vue'
import RowsEditor from '@/components/form/RowsEditor.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import PageSection from '@/components/PageSection.vue'
import { useDraft } from '@/composables/draft'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

const EXAMPLE_CP = 1234

const campaign = useCampaign()
const draft = useDraft('coins', () => campaign.state.settings.coins)
const coins = draft.values
const submit = () => draft.save((coins) => ({ type: 'campaign.setCoins', coins }))

const example = computed(() =>
  !isEqual(coins.value, STANDARD_COINS) &&
  coins.value.every(({ cp, symbol }) => Number.isInteger(cp) && cp >= 1 && symbol) &&
  coins.value.some(({ cp }) => cp === 1)
    ? `The book’s ${formatMoney(EXAMPLE_CP, STANDARD_COINS)} is written ${formatMoney(fromBook(EXAMPLE_CP, coins.value), coins.value)}.`
    : '',
)
</script>

<template>
  <PageSection title="Coins" class="max-w-3xl">
    <InlineForm action="Save coins" :draft :submit>
      <p class="col-span-full text-muted">
        Worth is counted in your smallest coin. The rule books’ gold piece is your gp or, if you have none, 100 of that
        coin. Purses keep their count of the smallest coin, so nobody gains or loses. A coin that is not shown can still
        be typed.
      </p>
      <RowsEditor
        v-slot="{ row, index }"
        v-model="coins"
        noun="Coin"
        :headings="['Name', 'Symbol', 'Worth', 'Shown']"
        columns="minmax(7rem,2fr) minmax(5rem,1fr) minmax(5rem,1fr) 4rem"
        :blank="() => ({ name: '', symbol: '', cp: 1, shown: true })"
        unordered
      >
        <FormField :name="`coins.${index}.name`"><UInput v-model="row.name" aria-label="Name" /></FormField>
        <FormField :name="`coins.${index}.symbol`"><UInput v-model="row.symbol" aria-label="Symbol" /></FormField>
        <FormField :name="`coins.${index}.cp`"><NumberInput v-model="row.cp" aria-label="Worth" /></FormField>
        <UCheckbox v-model="row.shown" aria-label="Shown" class="mt-1.5" />
      </RowsEditor>
      <p class="col-span-full min-h-6 text-highlighted">{{ example }}</p>
      <template #actions>
        <ActionButton
          label="Start from the book’s coins"
          color="neutral"
          variant="ghost"
          @click="coins = plain([...STANDARD_COINS])"
        />
      </template>
    </InlineForm>
  </PageSection>
</template>
