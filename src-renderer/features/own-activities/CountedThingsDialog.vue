<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Fields } from '@shared/rules/model/world'
import { custom } from '@shared/rules/systems/custom'
import FormDialog from '@/components/form/FormDialog.vue'
import SchemaFields from '@/components/form/SchemaFields.vue'
import { useEdit } from '@/composables/edit'
import { useOwnActivities } from './own-activities'

const rules = shallowRef<Fields>(useOwnActivities().rules.value)
const submit = useEdit(() => ({ type: 'campaign.setHouseRules', system: custom.id, rules: rules.value }))
</script>

<template>
  <FormDialog
    title="Counted things"
    description="Renown is a plain count. Each favour has a name: that of whoever owes it."
    :submit
  >
    <SchemaFields v-model="rules" :schema="custom.rules" path="rules" :only="({ key }) => key === 'things'" />
  </FormDialog>
</template>
