import type { ReactElement, Ref } from 'react';
import { RectImage, RectNode, type RectNodeProps } from 'rectnode';
import { ICONS, PANELS } from '../skin/skin.ts';
import { useFill, useWorld, type Game } from './game.ts';
import type { Seat } from './seats.ts';
import type { Words } from './words.ts';
import { ABILITIES, ABILITY_NAMES, beginCharge, canCast, cast, dropCharge, releaseCharge } from './world.ts';
import type { AbilityName, World } from './world.ts';

interface AbilityProps {
  name: AbilityName;
  game: Game;
  words: Words;
  seat: Seat;
  buttonRef: Ref<HTMLButtonElement>;
}

/** A finger, a mouse, Space, Enter and a pad's A all hold alike. A screen reader can only press. */
const holdToCharge = (world: World): Pick<RectNodeProps, 'onPressStart' | 'onPressEnd' | 'onPress'> => ({
  onPressStart: () => beginCharge(world),
  onPressEnd: ({ cancelled }) => (cancelled ? dropCharge(world) : releaseCharge(world)),
  onPress: ({ pointerType }) => pointerType === 'virtual' && cast(world, 'Firebolt'),
});

export function Ability({ name, game, words, seat, buttonRef }: AbilityProps): ReactElement {
  const { cost, cooldown } = ABILITIES[name];
  const key = ABILITY_NAMES.indexOf(name) + 1;
  const isReady = useWorld(game, (world) => canCast(world, name));
  const hasMana = useWorld(game, ({ hero }) => hero.mana >= cost);
  const shade = useFill(game, ({ cooldowns }) => cooldowns[name] / cooldown);
  const ring = useFill(game, ({ charge = 0 }) => charge);

  return (
    <RectImage
      as="button"
      ref={buttonRef}
      name={name}
      {...ICONS[name]}
      {...seat}
      tint={hasMana ? undefined : '#77779f'}
      mirror={false}
      // The margins overlap. A thumb that lands between two buttons goes to the nearer.
      hitSlop={16}
      {...(name === 'Firebolt' ? holdToCharge(game.world) : { onPress: () => cast(game.world, name) })}
      className="game-round"
      aria-label={`${words.abilities[name]}, ${cost} ${words.mana}`}
      aria-keyshortcuts={`${key}`}
      aria-disabled={!isReady}
    >
      <RectImage
        as="span"
        ref={shade}
        name={`${name} cooldown`}
        {...ICONS.shade}
        anchor="stretch"
        fill={0}
        fillFrom="anticlockwise"
      />
      {name === 'Firebolt' && (
        <RectImage
          as="span"
          ref={ring}
          name="charge"
          {...ICONS.charge}
          anchor="stretch"
          inset={-9}
          fill={0}
          fillFrom="clockwise"
        />
      )}
      <RectImage as="span" name={`${name} cost`} {...PANELS.plate} anchor={[0.5, 0.95]} width={34} height={21}>
        <RectNode as="span" className="game-cost">
          {cost}
        </RectNode>
      </RectImage>
      <RectNode
        as="kbd"
        name={`${name} key`}
        anchor={[0.1, 0.1]}
        width={20}
        height={20}
        when={{ touch: { hidden: true } }}
        className="game-key"
      >
        {key}
      </RectNode>
    </RectImage>
  );
}
