<script setup lang="ts">
import { computed, ref } from 'vue'
import { canRead, type Codex, type RecipeSource } from '@shared/rules/model/codex'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import SourceField from './SourceField.vue'

const WAYS = {
  lend: { title: 'Lend', to: 'Borrower', action: 'Lend', source: null },
  give: { title: 'Give or trade', to: 'New owner', action: 'Hand over', source: 'trade' },
  steal: { title: 'Theft of', to: 'Thief', action: 'Record theft', source: 'theft' },
} as const

const { codex, how } = defineProps<{ codex: Codex; how: keyof typeof WAYS }>()
const campaign = useCampaign()
const way = WAYS[how]
const options = accountOptions('Someone else (not tracked)').filter(({ value }) => value !== codex.owner)
const to = ref<string | null>(null)
const withKey = ref(how !== 'steal')
const source = ref<RecipeSource | null>(how === 'give' && campaign.state.guilds[codex.owner] ? 'guild' : way.source)
const lacksKey = computed(() => !canRead(codex, to.value ?? ''))

const submit = () =>
  campaign.run({
    type: 'codex.pass',
    id: codex.id,
    how,
    to: to.value ?? '',
    withKey: withKey.value,
    source: source.value,
  })
</script>

<template>
  <FormDialog :title="`${way.title} ${codex.name}`" :action="way.action" size="small" :submit>
    <FormField :label="way.to" name="to" wide><ChoiceInput v-model="to" :options /></FormField>
    <UCheckbox v-if="lacksKey" v-model="withKey" label="With the key to its cipher" class="col-span-full" />
    <SourceField v-if="how !== 'lend' && (withKey || !lacksKey)" v-model="source" :who="to" :recipes="codex.recipes" />
  </FormDialog>
</template>
