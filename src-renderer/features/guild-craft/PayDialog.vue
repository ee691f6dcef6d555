<script setup lang="ts">
import { reactive } from 'vue'
import { PAY_KINDS, payAtRank, payInputOf, payText } from '@shared/campaign/guilds'
import { CHARGE_KINDS } from '@shared/campaign/records'
import { CRAFT_RANKS, rankWord } from '@shared/rules/systems/guild'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import { useEdit } from '@/composables/edit'
import { fixedOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const guild = campaign.state.guilds[id]!
const form = reactive(plain(payInputOf(guild)))
const PERIODS = fixedOptions({ weeks: 'Week', months: 'Month', years: 'Year' })
const submit = useEdit(() => ({ type: 'guild.setPay', guild: id, ...form }))
</script>

<template>
  <FormDialog :title="`Dues and wages: ${guild.name}`" :submit>
    <p class="col-span-full text-sm text-muted">
      A blank uses the amount of the rank before it. These follow the roster, and replace members’ dues and wages that
      were set up by hand.
    </p>
    <div class="col-span-full grid grid-cols-[auto_1fr_1fr] items-baseline gap-x-3 gap-y-1.5">
      <span v-for="heading in ['Rank', 'Dues', 'Wages']" :key="heading" class="caption" aria-hidden="true">{{
        heading
      }}</span>
      <template v-for="(row, index) in form.rates" :key="row.rank">
        <span>{{ CRAFT_RANKS[row.rank] }}</span>
        <FormField v-for="kind in PAY_KINDS" :key="kind" :name="`rates.${index}.${kind}`">
          <MoneyInput
            v-model="row[kind]"
            :blank="campaign.money(payAtRank(form, kind, row.rank))"
            :aria-label="`${CHARGE_KINDS[kind]}, ${rankWord(row.rank)}`"
          />
        </FormField>
      </template>
    </div>
    <FormField label="Paid every" name="period"><ChoiceInput v-model="form.period" :options="PERIODS" /></FormField>
    <p class="self-end text-sm text-muted">{{ campaign.words(payText(campaign.state, guild, form)) }}</p>
  </FormDialog>
</template>
