<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { ANOTHER_GAME, GAMES, suits, usualSystems } from '@shared/rules/games'
import type { RuleSystem } from '@shared/rules/model/system'
import { SYSTEMS } from '@shared/rules/systems'
import FormField from '@/components/form/FormField.vue'
import MoreFields from '@/components/form/MoreFields.vue'

/** Asks which game the table plays, then which of its rule systems to use. */
const systems = defineModel<string[]>({ required: true })

const game = defineModel<string>('game')

function choose(chosen: string) {
  game.value = chosen
  systems.value = usualSystems(chosen)
}

const itemsOf = (list: RuleSystem[]) =>
  list.map(({ id, name, summary }) => ({ value: id, label: name, description: summary }))
const fitting = computed(() => itemsOf(SYSTEMS.filter((system) => suits(system, game.value ?? ''))))
const others = computed(() => itemsOf(SYSTEMS.filter((system) => !suits(system, game.value ?? ''))))
const usesOthers = computed(() => others.value.some(({ value }) => systems.value.includes(value)))
</script>

<template>
  <FormField :name="game ? '' : 'systems'" wide>
    <URadioGroup
      :model-value="game"
      legend="Which game does your table play?"
      :items="[...GAMES, ANOTHER_GAME].map((value) => ({ value, label: upperFirst(value) }))"
      variant="card"
      indicator="hidden"
      orientation="horizontal"
      size="sm"
      :ui="{
        fieldset: 'flex-wrap gap-1.5',
        legend: 'mb-2 text-sm',
        item: 'cursor-pointer px-2.5 py-2',
        label: 'text-sm',
      }"
      @update:model-value="choose(String($event))"
    />
  </FormField>
  <template v-if="game">
    <FormField name="systems" wide>
      <UCheckboxGroup
        v-model="systems"
        legend="Rule systems"
        :items="fitting"
        :ui="{ fieldset: 'gap-y-2', description: 'text-xs' }"
      />
    </FormField>
    <MoreFields :key="game" label="Systems from other games" :start-open="usesOthers || game === ANOTHER_GAME">
      <UCheckboxGroup
        v-model="systems"
        :items="others"
        class="col-span-full"
        :ui="{ fieldset: 'gap-y-2', description: 'text-xs' }"
      />
    </MoreFields>
  </template>
</template>
