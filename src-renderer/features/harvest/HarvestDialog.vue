<script setup lang="ts">
import { reactive, ref, watch } from 'vue'
import { HARVEST_FAILURES, tagsSuggestedBy } from '@shared/campaign/harvest'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import RowsEditor from '@/components/form/RowsEditor.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { accountOptions, characterOptions, fixedOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

const campaign = useCampaign()
const people = characterOptions()
const form = reactive({ source: '', who: people[0]!.value, owner: people[0]!.value })
watch(
  () => form.who,
  (who, was) => form.owner === was && (form.owner = who),
)

type Blank = number | null
/** Until `tags` is typed in, it follows the name. */
const blankPart = () => ({
  name: '',
  quantity: 1,
  valueCp: null as Blank,
  tags: null as string | null,
  keepsDays: null as Blank,
  dc: null as Blank,
})
type Part = ReturnType<typeof blankPart>
const parts = ref([blankPart()])
const tagsOf = ({ name, tags }: Part) => tags ?? tagsSuggestedBy(campaign.state, name).join(', ')

const checked = ref(false)
const check = reactive({ bonus: 0, dc: 15, die: null as Blank, onFailure: 'lost' as keyof typeof HARVEST_FAILURES })
const note = ref('')

function submit() {
  // A last row that was added and never filled in is no mistake.
  const filled = parts.value.findLastIndex(({ name, valueCp, tags }) => name.trim() || valueCp || tags)
  return campaign.run({
    type: 'harvest.record',
    ...form,
    parts: parts.value.slice(0, Math.max(1, filled + 1)).map((part) => ({
      ...part,
      valueCp: part.valueCp ?? 0,
      dc: checked.value ? part.dc : null,
      tags: tagsOf(part)
        .split(/[,;]/)
        .filter((tag) => tag.trim()),
    })),
    check: checked.value ? { ...plain(check), bonus: check.bonus ?? 0 } : null,
    ...(note.value && { secret: { note: note.value } }),
  })
}
</script>

<template>
  <FormDialog
    title="Record a harvest"
    description="What the party took from a creature or a place. Each part becomes an item."
    :action="checked ? 'Make the check' : 'Record it'"
    size="large"
    :submit
  >
    <FormField label="Taken from" name="source"><UInput v-model="form.source" placeholder="A wyvern" /></FormField>
    <FormField label="Taken by" name="who"><ChoiceInput v-model="form.who" :options="people" /></FormField>
    <FormField label="Kept by" name="owner"><ChoiceInput v-model="form.owner" :options="accountOptions()" /></FormField>
    <RowsEditor
      v-slot="{ row, index }"
      v-model="parts"
      noun="Part"
      :headings="[
        'Part',
        'Pieces',
        ...(campaign.usesCoin ? ['Value each'] : []),
        'Tags',
        'Days until it spoils',
        ...(checked ? ['DC'] : []),
      ]"
      :columns="`minmax(8rem,3fr) 4rem ${campaign.usesCoin ? '6rem' : ''} minmax(6rem,2fr) 6rem ${checked ? '3.5rem' : ''}`"
      :blank="blankPart"
      unordered
    >
      <FormField :name="`parts.${index}.name`"
        ><UInput v-model="row.name" aria-label="Part" :placeholder="index === 0 ? 'Wyvern hide' : ''"
      /></FormField>
      <FormField :name="`parts.${index}.quantity`"
        ><NumberInput v-model="row.quantity" aria-label="Pieces"
      /></FormField>
      <FormField v-if="campaign.usesCoin" :name="`parts.${index}.valueCp`"
        ><MoneyInput v-model="row.valueCp" blank="Nothing" aria-label="Value each"
      /></FormField>
      <FormField :name="`parts.${index}.tags`"
        ><UInput :model-value="tagsOf(row)" aria-label="Tags" @update:model-value="row.tags = $event"
      /></FormField>
      <FormField :name="`parts.${index}.keepsDays`"
        ><NumberInput v-model="row.keepsDays" blank="For ever" aria-label="Days until it spoils"
      /></FormField>
      <FormField v-if="checked" :name="`parts.${index}.dc`"
        ><NumberInput v-model="row.dc" :blank="String(check.dc ?? '')" aria-label="DC of the part"
      /></FormField>
    </RowsEditor>
    <UCheckbox
      v-model="checked"
      label="Call for a check"
      description="One d20 is rolled against each part’s DC."
      class="col-span-full"
      :ui="{ description: 'text-xs' }"
    />
    <div v-if="checked" class="col-span-full grid grid-cols-2 gap-4 sm:grid-cols-[1fr_1fr_1.5fr_2.5fr]">
      <FormField label="Bonus" name="check.bonus"><NumberInput v-model="check.bonus" /></FormField>
      <FormField label="DC" name="check.dc"><NumberInput v-model="check.dc" /></FormField>
      <FormField label="The d20" name="check.die"><NumberInput v-model="check.die" blank="The app rolls" /></FormField>
      <FormField label="On a miss" name="check.onFailure"
        ><ChoiceInput v-model="check.onFailure" :options="fixedOptions(HARVEST_FAILURES)"
      /></FormField>
    </div>
    <MoreFields v-if="!campaign.playersWatching" :names="['secret']">
      <FormField label="Private note" name="secret" help="It goes on each part. Players never see it." wide
        ><UTextarea v-model="note" :rows="2" autoresize
      /></FormField>
    </MoreFields>
  </FormDialog>
</template>
