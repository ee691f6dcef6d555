<script setup lang="ts">
import { computed } from 'vue'
import { defaultsOf, fieldsOf } from '@shared/rules/model/fields'
import { rulesOf, sheetsOn } from '@shared/rules/registry'
import type { Character, Fields, Collection } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'
import SchemaFields from './SchemaFields.vue'

/** The sheets that the campaign's rule systems keep on one kind of record. */
const data = defineModel<Record<string, Fields>>({ required: true })
const { collection } = defineProps<{ collection: Collection; crafter?: Character }>()
const campaign = useCampaign()
const sheets = computed(() =>
  sheetsOn(collection, campaign.systems).filter(({ sheet }) =>
    fieldsOf(sheet.schema).some(({ key }) => key !== 'secret' || !campaign.playersWatching),
  ),
)
</script>

<template>
  <fieldset
    v-for="{ sheet, system } in sheets"
    :key="sheet.key"
    class="col-span-full min-w-0 border-t border-default pt-1"
  >
    <legend class="pe-2 font-serif text-lg font-semibold text-highlighted">{{ sheet.title }}</legend>
    <div class="fields">
      <SchemaFields
        :model-value="{ ...defaultsOf(sheet.schema), ...data[sheet.key] }"
        :schema="sheet.schema"
        :path="`record.data.${sheet.key}`"
        :rules="rulesOf(system, campaign.state.settings)"
        :crafter
        @update:model-value="data = { ...data, [sheet.key]: $event }"
      />
    </div>
  </fieldset>
</template>
