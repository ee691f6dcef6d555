<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { playersSeeField } from '@shared/campaign/player-view'
import { quoteUnderWay } from '@shared/campaign/projects'
import { hasBegun, type Plan } from '@shared/campaign/records'
import { orRefused, Refused } from '@shared/core/refused'
import { fieldsOf, type FieldSpec } from '@shared/rules/model/fields'
import AfterPaint from '@/components/AfterPaint.vue'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import MoneyInput from '@/components/inputs/MoneyInput.vue'
import WorkInput from '@/components/inputs/WorkInput.vue'
import { useEdit } from '@/composables/edit'
import { characterOptions, workshopOptions } from '@/composables/options'
import { plain } from '@/composables/plain'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import CatalogFields from './CatalogFields.vue'
import IngredientsField from './IngredientsField.vue'
import ItemPicker from './ItemPicker.vue'
import KeptSummary from './KeptSummary.vue'
import type { ProjectDialogProps } from './open'
import PartyFields from './PartyFields.vue'
import { usePlanForm } from './plan-form'
import PiecesField from './PiecesField.vue'
import QuotePanel from './QuotePanel.vue'

const props = defineProps<ProjectDialogProps>()
const campaign = useCampaign()
const editing = campaign.state.projects[props.id ?? '']
const begun = editing !== undefined && hasBegun(editing)
const { plan, offers, offer, activity, rules, quoted, item } = usePlanForm(
  editing,
  props.plan as Partial<Plan>,
  props.draft !== undefined || props.commission !== undefined,
)
const { nameField, text, listedKeys, awaitsName } = item
const entered = reactive({
  on: props.underWay,
  progress: {},
  paidCp: null as number | null,
  worked: null as number | null,
})
const asDraft = ref(props.draft !== undefined)
const action = computed(() =>
  props.forSheet
    ? 'Save to the order sheet'
    : editing
      ? 'Save'
      : asDraft.value
        ? 'Save draft'
        : entered.on
          ? 'Enter project'
          : 'Queue project',
)
const underWay = computed(() => ({
  progress: plain(entered.progress),
  paidCp: entered.paidCp,
  worked: entered.worked ?? 0,
}))
const shownQuote = computed(() => {
  const fresh = quoted.value
  return fresh instanceof Refused || !entered.on
    ? fresh
    : orRefused(() => quoteUnderWay(campaign.state, fresh, underWay.value))
})
const dueSoFarCp = computed(() => (shownQuote.value instanceof Refused ? 0 : shownQuote.value.project.spentCp))

const isAsked = (field: FieldSpec & { key: string }) =>
  (!begun || field.tactic !== undefined) &&
  !((editing || props.forSheet) && campaign.playersWatching && !playersSeeField(plan.activity, 'order', field.key)) &&
  !(field.key in (offer.value?.order ?? {})) &&
  field.key !== nameField.value
const placeOf = ({ rare, key }: FieldSpec & { key: string }) =>
  rare ? 'more' : !begun && listedKeys.value.includes(key) ? 'catalog' : 'main'
const drawn = (place: ReturnType<typeof placeOf>) => (field: FieldSpec & { key: string }) =>
  isAsked(field) && placeOf(field) === place
const rareNames = computed(() =>
  (activity.value ? fieldsOf(activity.value.order) : []).filter(drawn('more')).map(({ key }) => `order.${key}`),
)
const orderProps = computed(() => ({
  schema: activity.value!.order,
  path: 'order',
  rules: rules.value,
  crafter: campaign.state.characters[plan.crafter],
  unfolded: true,
}))

const save = useEdit(() => {
  if (editing) return { type: 'project.edit', id: editing.id, ...plan }
  if (asDraft.value) return { type: 'draft.save', key: props.draft, commission: props.commission, ...plan }
  if (!entered.on) return { type: 'project.queue', commission: props.commission, ...plan }
  return { type: 'project.moveIn', commission: props.commission, ...plan, ...underWay.value }
})

async function submit() {
  if (!props.forSheet) return save()
  if (quoted.value instanceof Refused) throw quoted.value
  return { plan: plain(plan), title: quoted.value.project.title }
}

useGuideTopic('guide/planning#read-a-quote')
</script>

<template>
  <FormDialog
    :title="
      editing ? `Edit ${editing.title}` : draft ? 'Edit draft order' : forSheet ? 'Details of the order' : 'New project'
    "
    :action
    size="wide"
    :submit
  >
    <div class="col-span-full grid items-start gap-6 md:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]">
      <div class="fields">
        <FormField v-if="!forSheet" label="Crafter" name="crafter"
          ><ChoiceInput v-model="plan.crafter" :options="characterOptions()"
        /></FormField>
        <FormField
          v-if="!begun && offers.length !== 1"
          label="Work"
          name="activity"
          class="sm:col-start-2 sm:col-end-[-1]"
        >
          <ChoiceInput
            :model-value="offer?.key"
            :options="offers.map(({ key, label }) => ({ value: key, label }))"
            @update:model-value="item.setOffer(offers.find(({ key }) => key === $event)!)"
          />
        </FormField>
        <KeptSummary
          v-if="begun && plan.crafter !== editing!.crafter"
          :project="editing!"
          change="reassign"
          class="col-span-full"
        />
        <FormField
          v-if="nameField && !begun"
          :label="nameField === 'spell' ? 'Spell' : 'Item'"
          :name="`order.${nameField}`"
          wide
        >
          <ItemPicker
            :model-value="text"
            :find="item.find"
            :priced="campaign.usesCoin"
            autofocus
            @pick="item.choose"
            @blur="item.settle"
            @update:model-value="item.type"
          />
        </FormField>
        <SchemaFields
          v-if="activity && !awaitsName"
          :key="offer?.key"
          v-model="plan.order"
          v-bind="orderProps"
          :only="drawn('main')"
        />

        <IngredientsField
          v-if="!begun && !awaitsName && (!entered.on || plan.madeFrom?.length)"
          v-model="plan.madeFrom"
          :plan
          :project="editing?.id"
        />
        <PiecesField v-model="plan.piecesChosen" :pieces="quoted instanceof Refused ? [] : quoted.pieces" />
        <FormField v-if="activity?.needsWorkshop" label="Workshop" name="workshop"
          ><ChoiceInput v-model="plan.workshop" :options="workshopOptions()" blank="None"
        /></FormField>
        <template v-if="entered.on">
          <SchemaFields
            v-if="activity?.underWay"
            :key="offer?.key"
            v-model="entered.progress"
            :schema="activity.underWay.fields"
            path="progress"
            :beside="plan.order"
            :rules
            unfolded
          />
          <FormField
            v-if="campaign.usesCoin"
            label="Already paid"
            name="paidCp"
            help="Leave it blank if all is paid so far. Any rest is charged when work goes on."
            ><MoneyInput v-model="entered.paidCp" :blank="campaign.money(dueSoFarCp)"
          /></FormField>
          <FormField label="Worked since the last check" name="worked"
            ><WorkInput v-model="entered.worked" blank="None"
          /></FormField>
        </template>

        <div class="col-span-full border-t border-default pt-2">
          <CatalogFields
            v-if="activity"
            :key="offer?.key"
            v-model="plan.order"
            v-bind="orderProps"
            :only="drawn('catalog')"
          />
          <PartyFields :plan :activity @change="Object.assign(plan, $event)" />
          <MoreFields :names="[...rareNames, 'capCp', 'notes']">
            <SchemaFields
              v-if="activity"
              :key="offer?.key"
              v-model="plan.order"
              v-bind="orderProps"
              :only="drawn('more')"
            />
            <FormField v-if="campaign.usesCoin" label="Spending cap" name="capCp"
              ><MoneyInput v-model="plan.capCp" blank="None"
            /></FormField>
            <UCheckbox v-model="plan.stopOnFailure" label="Stop after a failure and ask" class="col-span-full" />
            <UCheckbox
              v-if="campaign.usesCoin"
              v-model="plan.useStock"
              label="Draw on stocked materials before coin"
              class="col-span-full"
            />
            <FormField label="Notes" name="notes" wide
              ><UTextarea v-model="plan.notes" :rows="2" autoresize
            /></FormField>
          </MoreFields>
        </div>
      </div>
      <AfterPaint><QuotePanel :quoted="shownQuote" :plan /></AfterPaint>
    </div>
    <template v-if="!editing && !draft && !forSheet" #footer>
      <div class="me-auto flex flex-wrap gap-x-6 gap-y-1">
        <UCheckbox
          v-if="!asDraft"
          v-model="entered.on"
          label="Already under way"
          description="Nothing is rolled or charged."
          :ui="{ description: 'text-xs' }"
        />
        <UCheckbox
          v-if="!entered.on && !campaign.playersWatching"
          v-model="asDraft"
          label="Keep as a draft"
          description="Hidden from players, and free until you confirm it."
          :ui="{ description: 'text-xs' }"
        />
      </div>
    </template>
  </FormDialog>
</template>
