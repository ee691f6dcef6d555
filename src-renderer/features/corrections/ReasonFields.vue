<script setup lang="ts">
import FormField from '@/components/form/FormField.vue'

const reason = defineModel<string>('reason', { required: true })
const shared = defineModel<boolean>('shared', { required: true })
/** `name` is the reason's path in its command. */
defineProps<{ name: string }>()
</script>

<template>
  <FormField label="Reason" :name help="The ledger keeps it for you." wide>
    <UInput v-model="reason" />
  </FormField>
  <UCheckbox v-model="shared" label="Players may read the reason" class="col-span-full" />
</template>
