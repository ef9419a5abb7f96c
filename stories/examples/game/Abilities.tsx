import type { CSSProperties, ReactElement } from 'react';
import { RectNode, type Vec2 } from 'rectnode';
import { Icon, type IconName } from '../shared/Icon.tsx';
import type { Words } from './words.ts';
import { ABILITIES, canCast, type AbilityName, type World } from './world.ts';

/** Three buttons lie on an arc about the large one, where a thumb sweeps. Upright, they climb the screen's edge. */
const BUTTONS: { name: AbilityName; icon: IconName; size: number; arc: Vec2; rail: Vec2 }[] = [
  { name: 'Firebolt', icon: 'flame', size: 96, arc: [0, 0], rail: [0, 0] },
  { name: 'Frost', icon: 'frost', size: 62, arc: [-102, 16], rail: [16, -98] },
  { name: 'Heal', icon: 'heart', size: 62, arc: [-80, -78], rail: [16, -178] },
  { name: 'Dash', icon: 'dash', size: 62, arc: [16, -100], rail: [16, -258] },
];

interface AbilitiesProps {
  world: World;
  words: Words;
  onCast(name: AbilityName): void;
}

export function Abilities({ world, words, onCast }: AbilitiesProps): ReactElement {
  return (
    <RectNode
      name="abilities"
      anchor="bottom-right"
      inset={20}
      width={96}
      height={96}
      when={{ mouse: { anchor: 'bottom', inset: 10 } }}
    >
      {BUTTONS.map(({ name, icon, size, arc, rail }, index) => (
        // The margins overlap. A thumb that lands between two buttons goes to the nearer.
        <RectNode
          as="button"
          key={name}
          name={name}
          offset={arc}
          width={size}
          height={size}
          hitSlop={16}
          // With a mouse they are a row of equals, each marked with its key.
          when={{ portrait: { offset: rail }, mouse: { offset: [(index - 1.5) * 76, 0], width: 62, height: 62 } }}
          onPress={() => onCast(name)}
          className={`game-ability game-${icon}`}
          style={{ '--wait': world.cooldowns[name] / ABILITIES[name].cooldown } as CSSProperties}
          aria-label={`${words.abilities[name]}, ${ABILITIES[name].cost} ${words.mana}`}
          aria-keyshortcuts={`${index + 1}`}
          aria-disabled={!canCast(world, name)}
        >
          <Icon name={icon} filled={icon === 'flame' || icon === 'heart'} />
          <RectNode as="span" name={`${name} cost`} anchor="bottom" pivot="center" className="game-cost">
            {ABILITIES[name].cost}
          </RectNode>
          <RectNode
            as="kbd"
            name={`${name} key`}
            anchor={[0.12, 0.12]}
            width={20}
            height={20}
            when={{ touch: { hidden: true } }}
            className="game-key"
          >
            {index + 1}
          </RectNode>
        </RectNode>
      ))}
    </RectNode>
  );
}
