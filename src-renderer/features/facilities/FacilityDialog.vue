<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { designsIn, facilitiesAt, facilityTermsOf, keptDesign, type FacilityTerms } from '@shared/campaign/facilities'
import { ownActivitiesIn } from '@shared/campaign/imports'
import { counted } from '@shared/core/words'
import { designOf, designSchema, type Design } from '@shared/rules/kits/facility/design'
import { sameName } from '@shared/rules/model/codex'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import { useEdit } from '@/composables/edit'
import { act } from '@/composables/notices'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'

const { workshop, id } = defineProps<{ workshop: string; id?: string }>()
useGuideTopic('guide/facilities')
const campaign = useCampaign()
const designs = computed(() => designsIn(campaign.state))
const rules = computed(() => ({ activities: ownActivitiesIn(campaign.state) }))
const stored = campaign.state.facilities[id ?? '']

const isNew = ({ name }: Design) => !facilitiesAt(campaign.state, workshop).some((each) => sameName(each.name, name))
const first = designs.value.find(isNew) ?? designs.value[0]!
const form = shallowRef<FacilityTerms>(stored ? facilityTermsOf(stored) : { ...first, size: 1, people: '' })
const set = (changes: Partial<FacilityTerms>) => void (form.value = { ...form.value, ...changes })

const kind = ref(first.name)
function startFrom(name: string | null | undefined) {
  const design = designs.value.find((each) => each.name === name)!
  kind.value = design.name
  set({ ...design, size: Math.min(form.value.size, 1) })
}

const sizes = computed(() => {
  const { costCp = 0, days = 0 } = form.value.sizes[0] ?? {}
  const toBuild = stored ? 'Not yet built' : `To be built: ${campaign.money(costCp)}, ${counted(days, 'day')}`
  const built = form.value.sizes.map(({ name, staff }, place) => ({
    value: String(place + 1),
    label: `${name || `Size ${place + 1}`}, with ${staff ?? 0} staff`,
  }))
  return [...built, { value: '0', label: toBuild }]
})

const submit = useEdit(() =>
  id ? { type: 'facility.edit', id, ...form.value } : { type: 'facility.add', workshop, ...form.value },
)
const keep = () => void act({ type: 'facilityDesign.keep', design: plain(designOf(form.value)) })
const kept = computed(() => keptDesign(campaign.state, form.value.name))
</script>

<template>
  <FormDialog
    :title="stored ? `Edit ${stored.name}` : `Add a facility to ${campaign.nameOf(workshop)}`"
    :action="!stored && form.size === 0 ? 'Build' : 'Save'"
    size="large"
    :submit
  >
    <FormField v-if="!stored" label="Start from" name="kind">
      <ChoiceInput
        :model-value="kind"
        :options="designs.map(({ name }) => ({ value: name, label: name }))"
        @update:model-value="startFrom"
      />
    </FormField>
    <FormField label="Current size" name="size">
      <ChoiceInput
        :model-value="String(form.size)"
        :options="sizes"
        @update:model-value="set({ size: Number($event) })"
      />
    </FormField>
    <FormField label="Name" name="name"
      ><UInput :model-value="form.name" @update:model-value="set({ name: String($event) })"
    /></FormField>
    <FormField label="Who works there" name="people">
      <UInput :model-value="form.people" @update:model-value="set({ people: String($event) })" />
    </FormField>
    <SchemaFields
      :model-value="form"
      :schema="designSchema"
      path=""
      :rules
      :only="({ key }) => key !== 'name'"
      @update:model-value="set"
    />
    <MoreFields v-if="!campaign.playersWatching" :names="['secret.note']">
      <FormField label="Private note" name="secret.note" help="For the GM only. It is in no player’s handout." wide>
        <UTextarea
          :model-value="form.secret?.note"
          :rows="2"
          autoresize
          @update:model-value="set({ secret: { note: String($event) } })"
        />
      </FormField>
    </MoreFields>
    <template #footer>
      <UButton
        v-if="kept"
        label="Delete this template"
        color="neutral"
        variant="ghost"
        @click="void act({ type: 'facilityDesign.remove', id: kept.id })"
      />
      <UButton
        label="Save as a template"
        title="New facilities can then start from it"
        color="neutral"
        variant="outline"
        class="me-auto"
        @click="keep"
      />
    </template>
  </FormDialog>
</template>
