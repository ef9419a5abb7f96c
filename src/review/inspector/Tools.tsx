'use client';

import { useMemo, useState, type ReactElement } from 'react';
import type { Placement } from '../../core/placement/props.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { measureTogether } from '../../dom/measure/boxes.ts';
import type { NodeRecord } from '../../dom/node/record.ts';
import { withEdit } from './draft.ts';
import { applyPreset } from './edits.ts';
import { FocusLayer } from './FocusLayer.tsx';
import { Gizmos } from './Gizmos.tsx';
import { Grips, type GripsProps } from './Grips.tsx';
import { highlightsIn } from './highlights.ts';
import type { InspectorLayer } from './layers.ts';
import { Chip, line, Mark, pointOf } from './marks.tsx';
import { Choice } from './panel/Choice.tsx';
import { Conditions } from './panel/Conditions.tsx';
import { LayerSwitches } from './panel/LayerSwitches.tsx';
import { NodeTree } from './panel/NodeTree.tsx';
import { Numbers } from './panel/Numbers.tsx';
import { Panel } from './panel/Panel.tsx';
import { PanelPlace } from './panel/PanelPlace.tsx';
import { Section } from './panel/Section.tsx';
import { ChangesElsewhere, TryAChange } from './panel/TryAChange.tsx';
import { WhoWins } from './panel/WhoWins.tsx';
import { round } from '../../core/print/jsx.ts';
import { AllAnchors, DrawLayer, labelPoint, outline } from './SceneLayers.tsx';
import { EveryScreen, warningOf } from './screens/EveryScreen.tsx';
import { useScreens } from './screens/use-screens.ts';
import { Shield } from './Shield.tsx';
import { measureSubject } from './subject.ts';
import { TopLayer } from './TopLayer.tsx';
import { TouchLayer } from './TouchLayer.tsx';
import { useProbe } from './use-probe.ts';
import { useScene } from './use-scene.ts';
import { useSelection } from './use-selection.ts';
import type { Trials } from './use-trials.ts';

export interface ToolsProps {
  /** The element around the scene. */
  root: HTMLElement;
  layers: readonly InspectorLayer[];
  onLayersChange(layers: InspectorLayer[]): void;
  panel: boolean;
  trials: Trials;
  highlight: readonly (string | Element)[];
  defaultSelected: string | undefined;
}

const MODES = [
  [false, 'Interact'],
  [true, 'Select'],
] as const;

/** Everything that the inspector shows. Its state is here, so that none of it renders the scene. */
export function Tools(props: ToolsProps): ReactElement {
  const { root, layers, onLayersChange, panel, trials, highlight, defaultSelected } = props;
  const [scene, refresh] = useScene(root);
  const { selected, select, pick, pickAgain } = useSelection(scene, defaultSelected);
  const [selecting, setSelecting] = useState(!!defaultSelected);
  const [hovered, setHovered] = useState<NodeRecord>();
  const [pointer, setPointer] = useState<PointerKind>('touch');
  const probe = useProbe(scene, pointer, panel);

  const screens = useScreens(root, trials, panel);

  const showsAllAnchors = !selected && layers.includes('anchors');
  const subjects = useMemo(() => {
    const wanted = selected ? [selected] : showsAllAnchors ? scene.nodes : [];
    return measureTogether(() => wanted.flatMap(({ node }) => measureSubject(node, trials.editsOf(node)) ?? []));
  }, [scene, selected, showsAllAnchors, trials]);
  const subject = selected && subjects[0];
  const highlighted = highlightsIn(scene, highlight);

  const edit: GripsProps['edit'] = () => {
    const now = selected && measureSubject(selected.node, trials.editsOf(selected.node));
    const show = (placement: Placement): void => {
      trials.show(now!.node, withEdit(now!.node, now!.edits, placement));
      refresh();
    };
    return now && { subject: now, show, measure: () => measureSubject(now.node, now.edits) };
  };

  function reset(): void {
    trials.reset();
    refresh();
  }

  return (
    <TopLayer onKeyDown={({ key }) => key === 'Escape' && setSelecting(false)}>
      <svg className="ri-drawing" aria-hidden>
        {layers.includes('touch') && <TouchLayer scene={scene} pointer={pointer} />}
        {layers.includes('draw') && <DrawLayer scene={scene} />}
        {layers.includes('focus') && <FocusLayer root={root} />}
        {showsAllAnchors && <AllAnchors subjects={subjects} />}
        {hovered && (
          <Mark tone="draw" look="tinted" d={outline(scene.nodes.find(({ node }) => node === hovered)?.box)} />
        )}
        {highlighted.map(({ label, box }, index) => (
          <g key={index} data-highlight={label}>
            <Mark tone="highlight" look="tinted" d={outline(box)} />
          </g>
        ))}
        {subject && <Gizmos subject={subject} layers={layers} />}
        {probe.point && <Mark tone="probe" look="thin" d={crosshair(...probe.point)} />}
      </svg>
      <div aria-hidden>
        {highlighted.map(({ label, box }, index) => (
          <Chip key={index} tone="highlight" at={labelPoint(box, index % 2 > 0)} below={index % 2 > 0}>
            {label}
          </Chip>
        ))}
        {subject && layers.includes('corners') && (
          <Chip tone="corners" at={labelPoint(subject.box, true)} below>
            {`${selected.label}  ${round(subject.box.width, 1)} × ${round(subject.box.height, 1)}`}
          </Chip>
        )}
      </div>
      {panel && selecting && (
        <Shield scene={scene} onTap={pick}>
          {subject && <Grips subject={subject} layers={layers} edit={edit} pick={pick} pickAgain={pickAgain} />}
        </Shield>
      )}
      {panel && (
        <PanelPlace>
          <Panel
            keepClear={subject && pointOf(subject.box, [0.5, 0.5])}
            toolbar={<Choice label="The pointer's job" options={MODES} value={selecting} onChange={setSelecting} />}
            footer={screens && <EveryScreen screens={screens} />}
          >
            <Section title="Layers">
              <LayerSwitches layers={layers} onChange={onLayersChange} />
            </Section>
            <Section title="Nodes">
              <NodeTree
                nodes={scene.nodes}
                selected={selected?.node}
                onHover={setHovered}
                onSelect={(node) => {
                  select(node);
                  setSelecting(true);
                }}
              />
            </Section>
            {selected && <Conditions node={selected.node} isEditable={!!subject} />}
            <Section title="Numbers">
              {subject ? <Numbers subject={subject} /> : <p>{whyNoNumbers(selected?.node)}</p>}
            </Section>
            {subject && (
              <Section title="Try a change">
                <TryAChange
                  subject={subject}
                  canReset={trials.nodes().length > 0}
                  warning={warningOf(screens)}
                  onPreset={(anchor) => {
                    const editing = edit();
                    editing?.show(applyPreset(editing.subject, anchor));
                  }}
                  onReset={reset}
                />
              </Section>
            )}
            {!subject && trials.nodes().length > 0 && (
              <Section title="Try a change">
                <ChangesElsewhere count={trials.nodes().length} onReset={reset} />
              </Section>
            )}
            <Section title="Who wins">
              <WhoWins stage={scene.stage} {...probe} pointer={pointer} onPointer={setPointer} />
            </Section>
          </Panel>
        </PanelPlace>
      )}
    </TopLayer>
  );
}

const crosshair = (x: number, y: number): string => line([x - 6, y], [x + 6, y]) + line([x, y - 6], [x, y + 6]);

function whyNoNumbers(node: NodeRecord | undefined): string {
  if (!node) return 'Choose a node in the tree, or press Select and click one in the scene.';
  return node.kind === 'canvas' ? 'A canvas has no anchors. Choose a node in it.' : 'This node is hidden.';
}
