<script setup lang="ts">
import { pick } from 'es-toolkit'
import { computed, ref, shallowRef } from 'vue'
import type { WorkMatch } from '@shared/campaign/catalog'
import { buildingPlan, offerAt, offersAt, planAt, searchAmong } from '@shared/campaign/facilities'
import { quote } from '@shared/campaign/projects'
import { buildersOf, crafterOf, planOf, type Plan } from '@shared/campaign/records'
import { orRefused, Refused } from '@shared/core/refused'
import { defaultsOf } from '@shared/rules/model/fields'
import { activityById, rulesOf, systemOfActivity } from '@shared/rules/registry'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { accountOptions, fixedOptions } from '@/composables/options'
import { useWorkSearch } from '@/composables/work-search'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import IngredientsField from '../projects/IngredientsField.vue'
import ItemPicker from '../projects/ItemPicker.vue'
import QuotePanel from '../projects/QuotePanel.vue'
import type { FacilityOrderProps } from './open'

const props = defineProps<FacilityOrderProps>()
useGuideTopic('guide/facilities#give-an-order')
const campaign = useCampaign()
const { search } = useWorkSearch()
const facility = campaign.state.facilities[props.facility]!
const offers = offersAt(campaign.state, facility)
const editing = campaign.state.projects[props.id ?? '']
const standing = campaign.state.standingOrders[props.standingOrder ?? '']

function workOf(key: string | null | undefined) {
  const offer = offers.find((each) => each.key === key)
  return {
    activity: offer?.activity.id ?? '',
    order: { ...(offer && defaultsOf(offer.activity.order)), ...offer?.order },
  }
}

function firstPlan(): Plan {
  if (editing) return planOf(editing)
  const usual = planAt(campaign.state, facility, standing?.choices[0] ?? workOf(offers[0]?.key))
  if (standing?.account)
    return { ...usual, payers: [{ account: standing.account, share: 1 }], recipient: standing.account }
  const given = props.plan ?? {}
  if (given.crafter === buildersOf(facility.id) && !given.activity) return buildingPlan(campaign.state, facility)
  return {
    ...usual,
    ...(given.activity
      ? (given as Plan)
      : { order: { ...usual.order, ...(usual.order.kind !== undefined && given.order) } }),
  }
}

const plan = shallowRef(firstPlan())
const set = (changes: Partial<Plan>) => void (plan.value = { ...plan.value, ...changes })
const isBuilding = plan.value.crafter !== facility.id
const offer = computed(() => offerAt(offers, plan.value))
const activity = computed(() => (plan.value.activity ? activityById(plan.value.activity) : null))
const rules = computed(() => rulesOf(systemOfActivity(plan.value.activity), campaign.state.settings))
const quoted = computed(() => orRefused(() => quote(campaign.state, plan.value, editing)))

const find = (text: string) => searchAmong(search.value, offers)(text, { prefer: offer.value })
const pickItem = ({ order }: WorkMatch) => set({ order: { ...order, ...pick(plan.value.order, ['quantity']) } })
const setPayer = (account: string) => set({ payers: [{ account, share: 1 }] })

const OFTEN = { once: 'Once', repeat: 'Keep doing it' }
const often = ref<string>(standing?.kind ?? 'once')
const keep = ref(standing?.keep || 5)
const oftenOptions = computed(() =>
  fixedOptions({ ...OFTEN, ...(activity.value?.product && { stock: 'Keep a number in stock' }) }),
)
const isStanding = computed(() => often.value !== 'once')

const save = useEdit(() => {
  if (editing) return { type: 'project.edit', id: editing.id, ...plan.value }
  const { activity, order, recipient: account } = plan.value
  const kind = often.value === 'stock' ? 'stock' : 'repeat'
  const terms = {
    crafters: [facility.id],
    everyone: false,
    account,
    workshop: null,
    keep: kind === 'stock' ? keep.value : 0,
  }
  return standing || isStanding.value
    ? { type: 'standingOrder.save', id: standing?.id, kind, ...terms, work: { activity, order } }
    : { type: 'project.queue', ...plan.value }
})

async function submit() {
  if (!props.forSheet) return save()
  if (quoted.value instanceof Refused) throw quoted.value
  return { plan: plan.value, title: quoted.value.project.title }
}

const action = computed(() =>
  editing || standing || props.forSheet ? 'Save' : isStanding.value ? 'Give the order' : 'Queue',
)
</script>

<template>
  <FormDialog
    :title="isBuilding ? `Building work: ${facility.name}` : `An order for ${facility.name}`"
    :action
    size="wide"
    :disabled="!activity"
    :submit
  >
    <div class="col-span-full grid items-start gap-6 md:grid-cols-2">
      <div class="fields">
        <FormField v-if="!isBuilding" label="Order" name="activity" wide>
          <ChoiceInput
            :model-value="offer?.key ?? null"
            :options="offers.map(({ key, name }) => ({ value: key, label: name }))"
            @update:model-value="set(workOf($event))"
          />
        </FormField>
        <FormField v-if="activity?.product" label="Item" name="order.item" wide>
          <ItemPicker
            :model-value="String(plan.order.item ?? '')"
            :find
            @update:model-value="set({ order: { ...plan.order, item: $event } })"
            @pick="pickItem"
          />
        </FormField>
        <SchemaFields
          v-if="activity"
          :key="offer?.key"
          :model-value="plan.order"
          :schema="activity.order"
          path="order"
          :rules
          :crafter="crafterOf(campaign.state, plan.crafter)"
          :only="({ key }) => key !== 'item' && !(isStanding && key === 'quantity')"
          @update:model-value="set({ order: $event })"
        />
        <IngredientsField
          v-if="activity?.product && !isStanding && !editing?.job"
          :model-value="plan.madeFrom"
          :plan
          :project="editing?.id"
          @update:model-value="set({ madeFrom: $event })"
        />
        <FormField v-if="!isBuilding && !editing && !forSheet" label="How often" name="kind">
          <ChoiceInput v-model="often" :options="standing ? oftenOptions.slice(1) : oftenOptions" />
        </FormField>
        <FormField v-if="often === 'stock'" label="How many to keep" name="keep"
          ><NumberInput v-model="keep"
        /></FormField>
        <FormField v-if="!isStanding && campaign.usesCoin" label="Paid by" name="payers">
          <ChoiceInput
            :model-value="plan.payers[0]!.account"
            :options="accountOptions('The outside world')"
            @update:model-value="setPayer($event!)"
          />
        </FormField>
        <FormField
          v-if="!isBuilding"
          :label="isStanding ? 'Paid by, and for' : 'For'"
          :name="isStanding ? 'account' : 'recipient'"
        >
          <ChoiceInput
            :model-value="plan.recipient"
            :options="accountOptions('The outside world')"
            @update:model-value="set({ recipient: $event! })"
          />
        </FormField>
      </div>
      <QuotePanel :quoted :plan />
    </div>
  </FormDialog>
</template>
