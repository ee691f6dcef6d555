import type { ItemKind } from '@shared/rules/model/world'

const BY_KIND: Record<ItemKind, string> = {
  weapon: 'i-lucide-sword',
  doubleWeapon: 'i-lucide-swords',
  ammunition: 'i-lucide-bow-arrow',
  armour: 'i-lucide-shirt',
  shield: 'i-lucide-shield-half',
  tool: 'i-lucide-pickaxe',
  consumable: 'i-lucide-flask-round',
  gear: 'i-lucide-backpack',
}

/** Scrolls and potions are of one kind, but a scroll in a flask would mislead. */
export const itemIcon = ({ kind, name }: { kind: ItemKind; name: string }) =>
  kind === 'consumable' && /\bscroll\b/i.test(name) ? 'i-lucide-scroll' : BY_KIND[kind]
