<script setup lang="ts">
import { reactive } from 'vue'
import { trainingInputOf } from '@shared/campaign/guilds'
import { RANKS } from '@shared/rules/systems/guild'
import FormDialog from '@/components/form/FormDialog.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import { useEdit } from '@/composables/edit'
import { fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

const { id } = defineProps<{ id: string }>()
const guild = useCampaign().state.guilds[id]!
const form = reactive(trainingInputOf(guild))
const submit = useEdit(() => ({ type: 'guild.setTraining', guild: id, ...form }))
</script>

<template>
  <FormDialog :title="`Training: ${guild.name}`" :submit>
    <UCheckbox
      v-model="form.trains"
      label="Train whoever is ready"
      description="Under the free member who gives the best chance. Both leave their standing orders meanwhile."
      class="col-span-full"
    />
    <template v-if="form.trains">
      <FormField label="Up to" name="upTo"
        ><ChoiceInput v-model="form.upTo" :options="fixedOptions(RANKS)"
      /></FormField>
      <FormField label="Minimum chance at vetting, in %" name="leastChance"
        ><NumberInput v-model="form.leastChance"
      /></FormField>
      <UCheckbox
        v-model="form.studentPays"
        label="Students pay the fees"
        description="A course then begins only once they can."
        class="col-span-full"
      />
      <UCheckbox v-model="form.players" label="Player characters learn and teach too" class="col-span-full" />
    </template>
  </FormDialog>
</template>
