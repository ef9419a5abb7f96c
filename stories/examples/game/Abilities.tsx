import type { CSSProperties, ReactElement } from 'react';
import { RectNode, type Vec2 } from 'rectnode';
import { Icon, type IconName } from '../shared/Icon.tsx';
import { ABILITIES, canCast, type AbilityName, type World } from './world.ts';

/** Three buttons lie on an arc about the large one, where a right thumb sweeps. */
const BUTTONS: { name: AbilityName; icon: IconName; size: number; offset: Vec2 }[] = [
  { name: 'Firebolt', icon: 'flame', size: 104, offset: [0, 0] },
  { name: 'Frost', icon: 'frost', size: 66, offset: [-110, 20] },
  { name: 'Heal', icon: 'heart', size: 66, offset: [-88, -88] },
  { name: 'Dash', icon: 'dash', size: 66, offset: [20, -110] },
];

export function Abilities({ world, onCast }: { world: World; onCast(name: AbilityName): void }): ReactElement {
  return (
    <RectNode name="abilities" anchor="bottom-right" inset={28} width={104} height={104}>
      {BUTTONS.map(({ name, icon, size, offset }, index) => (
        // The margins overlap. A thumb that lands between two buttons goes to the nearer.
        <RectNode
          as="button"
          key={name}
          name={name}
          offset={offset}
          width={size}
          height={size}
          hitSlop={16}
          onPress={() => onCast(name)}
          className={`game-ability game-${icon}`}
          style={{ fontSize: size / 2, '--wait': world.cooldowns[name] / ABILITIES[name].cooldown } as CSSProperties}
          aria-label={`${name}, ${ABILITIES[name].cost} mana`}
          aria-keyshortcuts={`${index + 1}`}
          aria-disabled={!canCast(world, name)}
        >
          <Icon name={icon} filled={icon === 'flame' || icon === 'heart'} />
          <RectNode as="span" name={`${name} cost`} anchor="bottom" pivot="center" className="game-cost">
            {ABILITIES[name].cost}
          </RectNode>
        </RectNode>
      ))}
    </RectNode>
  );
}
