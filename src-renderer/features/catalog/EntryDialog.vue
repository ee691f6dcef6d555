<script setup lang="ts">
import { omit, pick } from 'es-toolkit'
import { reactive, shallowRef } from 'vue'
import { z } from 'zod'
import { bookOf, detailsSchema, entryKey } from '@shared/campaign/catalog'
import { validated } from '@shared/core/validate'
import { itemFields, type CatalogEntry } from '@shared/rules/model/catalog'
import { defaultsOf } from '@shared/rules/model/fields'
import { rulesOf, systemsIn } from '@shared/rules/registry'
import type { Fields } from '@shared/rules/model/world'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import PictureField from '@/components/form/PictureField.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import { useEdit } from '@/composables/edit'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'

/** Adds an entry of the GM's own, which may override the book's, or changes the one with the given id. */
const { systemId, entry, id } = defineProps<{ systemId: string; entry: Partial<CatalogEntry>; id?: string }>()
const campaign = useCampaign()
const system = systemsIn([systemId])[0]!

const { item: name, priceCp, per, kind } = itemFields
const basicsSchema = z.object({ name, ...(campaign.usesCoin && { priceCp, per }), kind })
const ownSchema = detailsSchema(system)
const basics = shallowRef<Fields>({ ...defaultsOf(basicsSchema), ...entry })
const details = shallowRef<Fields>({ ...defaultsOf(ownSchema), ...entry.details })
const card = reactive(plain(pick(entry, ['description', 'picture', 'traits', 'attunement'])))
const book = bookOf(campaign.state, system).find(
  (each) => entry.name && entryKey(each) === entryKey({ name: entry.name }),
)

/** An item of the GM's own, or one that was imported, holds for every rule system. */
const isShared = id !== undefined && !campaign.state.catalog[id]?.system
const description =
  book && !isShared
    ? `Your values take the place of the book’s, in ${system.name} only. Under another name, it becomes an item of its own.`
    : 'It is offered in every rule system.'

const save = useEdit(() => {
  const typed = {
    priceCp: 0,
    per: 1,
    ...basics.value,
    ...card,
    name: String(basics.value.name ?? '').trim(),
    details: details.value,
  } as CatalogEntry
  const overrides = book && entryKey(book) === entryKey(typed) && !isShared
  return { type: 'catalog.save', id, entry: { ...omit(typed, ['system']), ...(overrides && { system: systemId }) } }
})

function submit() {
  validated(basicsSchema, basics.value, 'entry')
  validated(ownSchema, details.value, 'entry', 'details')
  return save()
}
</script>

<template>
  <FormDialog :title="book || id ? entry.name! : 'Add an item to the catalog'" :description :submit>
    <SchemaFields v-model="basics" :schema="basicsSchema" path="entry" unfolded />
    <SchemaFields
      v-model="details"
      :schema="ownSchema"
      path="entry.details"
      :rules="rulesOf(system, campaign.state.settings)"
      :beside="basics"
      unfolded
    />
    <FormField
      label="Description"
      name="entry.description"
      help="It goes on the card and the page of every item of this name."
      wide
    >
      <UTextarea v-model="card.description" :rows="2" :maxrows="8" autoresize />
    </FormField>
    <FormField label="Traits" name="entry.traits"
      ><UInputTags v-model="card.traits" add-on-blur class="w-full"
    /></FormField>
    <UCheckbox v-model="card.attunement" label="Requires attunement" class="self-end pb-1.5" />
    <PictureField v-model="card.picture" name="entry.picture" />
  </FormDialog>
</template>
