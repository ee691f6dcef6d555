<script setup lang="ts">
import { ref, watch } from 'vue'
import { ABILITIES } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import NoteFields from '@/components/form/NoteFields.vue'
import PictureField from '@/components/form/PictureField.vue'
import SheetFields from '@/components/form/SheetFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { fixedOptions } from '@/composables/options'
import { useRecordForm } from '@/composables/record-form'
import { useCampaign } from '@/stores/campaign'
import { offeringRefresh } from '../corrections/offer-refresh'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const record = useRecordForm('characters', id)
const openingCp = ref<number | null>(null)
const KINDS = fixedOptions({ player: 'Player character', npc: 'NPC' })

// A new player character with no purse typed keeps it on paper, so that their first project never waits for coin.
const chosenByHand = ref(id !== undefined || !campaign.usesCoin)
watch(
  () => record.kind === 'player' && openingCp.value === null,
  (onPaper) => chosenByHand.value || (record.keptByPlayer = onPaper),
  { immediate: true },
)

const save = useEdit(() => ({ type: 'character.save', id, record, openingCp: openingCp.value ?? 0 }))
</script>

<template>
  <FormDialog :title="id ? 'Edit character' : 'Add a character'" size="large" :submit="() => offeringRefresh(save)">
    <FormField label="Name" name="record.name"><UInput v-model="record.name" /></FormField>
    <FormField label="Kind" name="record.kind"><ChoiceInput v-model="record.kind" :options="KINDS" /></FormField>
    <FormField v-if="record.kind === 'player'" label="Player" name="record.player"
      ><UInput v-model="record.player"
    /></FormField>
    <FormField label="Level" name="record.level"><NumberInput v-model="record.level" /></FormField>
    <template v-if="campaign.usesCoin">
      <FormField v-if="!id" label="Purse" name="openingCp"
        ><MoneyInput v-model="openingCp" :blank="record.keptByPlayer ? 'On their sheet' : campaign.money(0)"
      /></FormField>
      <UCheckbox
        v-model="record.keptByPlayer"
        label="Kept by the player"
        description="The gold is on a paper sheet. Reports say what to deduct."
        class="self-center"
        :ui="{ description: 'text-xs' }"
        @update:model-value="chosenByHand = true"
      />
    </template>
    <div class="col-span-full grid grid-cols-3 gap-x-4 gap-y-3 sm:grid-cols-6">
      <FormField v-for="(label, key) in ABILITIES" :key :label :name="`record.abilities.${key}`"
        ><NumberInput v-model="record.abilities[key]"
      /></FormField>
    </div>
    <SheetFields v-model="record.data" collection="characters" :crafter="record" />
    <PictureField v-model="record.picture" name="record.picture" label="Portrait" />
    <MoreFields
      label="Hours, dice and notes"
      :names="['record.hoursPerDay', 'record.creditCp', 'record.notes', 'record.secret']"
    >
      <FormField label="Hours of work a day" name="record.hoursPerDay"
        ><NumberInput v-model="record.hoursPerDay"
      /></FormField>
      <FormField
        v-if="campaign.usesCoin"
        label="Credit"
        name="record.creditCp"
        help="How far into debt the purse may go."
        ><MoneyInput v-model="record.creditCp"
      /></FormField>
      <UCheckbox
        v-model="record.rollsOwnDice"
        label="Rolls their own dice"
        description="Time stops to ask for each roll."
        class="self-center"
        :ui="{ description: 'text-xs' }"
      />
      <NoteFields v-model:notes="record.notes" v-model:secret="record.secret" />
    </MoreFields>
  </FormDialog>
</template>
