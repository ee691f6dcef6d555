<script setup lang="ts">
import { computed, ref } from 'vue'
import { offerOf, offersIn, type WorkMatch } from '@shared/campaign/catalog'
import { titleOfWork } from '@shared/campaign/links'
import type { WorkChoice } from '@shared/campaign/records'
import { waresOf } from '@shared/campaign/trade'
import type { FieldSpec } from '@shared/rules/model/fields'
import { activityById, rulesOf, systemOfActivity } from '@shared/rules/registry'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import { useWorkSearch } from '@/composables/work-search'
import { useCampaign } from '@/stores/campaign'

const work = defineModel<WorkChoice | null>({ required: true })
const { crafter = '' } = defineProps<{ crafter?: string }>()
const campaign = useCampaign()
const { search } = useWorkSearch()
const text = ref(
  work.value ? (waresOf(work.value)?.name ?? titleOfWork(campaign.state, { ...work.value, crafter })) : '',
)

function take(match: WorkMatch | undefined) {
  work.value = match ? { activity: match.offer.activity.id, order: match.order } : null
}

const items = computed(() =>
  search
    .value(text.value, { most: 10 })
    .map((match) => ({ label: match.name, work: match.offer.label, onSelect: () => take(match) })),
)
const fixed = computed(() => (work.value && offerOf(offersIn(campaign.state, 'queue'), work.value)?.order) ?? {})
// A standing order decides how many.
const drawn = ({ key }: FieldSpec & { key: string }) => key !== 'quantity' && !(key in fixed.value)
</script>

<template>
  <FormField label="What to make or do" name="activity" wide>
    <UInputMenu
      v-model="text"
      mode="autocomplete"
      :items
      value-key="label"
      ignore-filter
      icon="i-lucide-search"
      placeholder="Search the catalog and other work"
      :content="{ hideWhenEmpty: true }"
      @input="take(search(($event.target as HTMLInputElement).value).find(({ exact }) => exact))"
    >
      <template #item-trailing="{ item }"
        ><span class="text-muted">{{ item.work }}</span></template
      >
    </UInputMenu>
  </FormField>
  <MoreFields v-if="work" :names="['order']">
    <SchemaFields
      :key="work.activity"
      v-model="work.order"
      :schema="activityById(work.activity).order"
      path="order"
      :rules="rulesOf(systemOfActivity(work.activity), campaign.state.settings)"
      :crafter="campaign.state.characters[crafter]"
      :only="drawn"
      unfolded
    />
  </MoreFields>
</template>
