'use client';

import { useState, type ReactElement, type ReactNode } from 'react';
import { checkValues, described, type Rule, type Rules } from '../../core/validate/rules.ts';
import { warnOfFault } from '../../dom/node/warn.ts';
import { DEFAULT_LAYERS, LAYERS, type InspectorLayer } from './layers.ts';
import { Tools } from './Tools.tsx';
import { useTrials } from './use-trials.ts';

export interface RectInspectorProps {
  /**
   * The layers to draw, when you control them. With no node selected, `anchors` shows every node's.
   * @default the inspector keeps its own, starting from defaultLayers
   */
  layers?: readonly InspectorLayer[] | undefined;
  /**
   * The layers that are on at first.
   * @default all but 'touch' and 'focus'
   */
  defaultLayers?: readonly InspectorLayer[] | undefined;
  /**
   * Called with the new list when a layer's switch is pressed.
   * @default none
   */
  onLayersChange?: ((layers: InspectorLayer[]) => void) | undefined;
  /**
   * False leaves only the drawing, and all input goes to the scene.
   * @default true
   */
  panel?: boolean | undefined;
  /**
   * The nodes to call attention to, by name or by element.
   * @default []
   */
  highlight?: readonly (string | Element)[] | undefined;
  /**
   * The name of the node that is selected at first.
   * @default none
   */
  defaultSelected?: string | undefined;
  /** The scene: a canvas, or any HTML with nodes in it. */
  children?: ReactNode;
}

const LAYER_LIST: Rule = described(
  (value) => Array.isArray(value) && value.every((layer) => LAYERS.includes(layer)),
  `a list of ${LAYERS.join(', ')}`,
);

const RULES: Rules = {
  layers: LAYER_LIST,
  defaultLayers: LAYER_LIST,
  highlight: described((value) => Array.isArray(value), 'a list of names or elements'),
};

/** Draws a scene's geometry over it, explains it, and lets you try changes. The scene is laid out as it is without. */
export function RectInspector(given: RectInspectorProps): ReactElement {
  const props = checkValues({ ...given, name: 'RectInspector' }, RULES, warnOfFault);
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const [ownLayers, setOwnLayers] = useState(props.defaultLayers ?? DEFAULT_LAYERS);
  const { layers = ownLayers, panel = true, highlight = [] } = props;
  const trials = useTrials(panel);
  const hasWork = panel || layers.length > 0 || highlight.length > 0;

  return (
    <>
      <div ref={setRoot} style={{ display: 'contents' }}>
        {props.children}
      </div>
      {root && hasWork && (
        <Tools
          root={root}
          layers={layers}
          onLayersChange={(next) => {
            setOwnLayers(next);
            props.onLayersChange?.(next);
          }}
          panel={panel}
          trials={trials}
          highlight={highlight}
          defaultSelected={props.defaultSelected}
        />
      )}
    </>
  );
}
