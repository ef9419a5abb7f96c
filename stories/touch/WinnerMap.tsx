import { memo } from 'react';
import type { Vec2 } from 'rectnode';
import { BAR, tint, TOOL_SIZE, TOOLS, type Tool } from './tools.ts';

/** The name of the tool that gets each pixel, row by row. */
export type Winners = (string | undefined)[][];

/** Asks about the middle of every pixel of the bar. */
export const survey = (winnerAt: (point: Vec2) => string | undefined): Winners =>
  Array.from({ length: BAR.height }, (_, y) =>
    Array.from({ length: BAR.width }, (_, x) => winnerAt([x + 0.5, y + 0.5])),
  );

/** An SVG path with a strip for each run of marked pixels. */
function toPath(mask: boolean[][]): string {
  let path = '';
  for (const [y, row] of mask.entries()) {
    for (const [x, marked] of row.entries()) {
      if (marked && !row[x - 1]) path += `M${x} ${y + 1}V${y}`;
      if (marked && !row[x + 1]) path += `H${x + 1}V${y + 1}Z`;
    }
  }
  return path;
}

const wonBy = ({ name }: Tool, winners: Winners) => winners.map((row) => row.map((winner) => winner === name));

const shows = (tool: Tool, x: number, y: number) =>
  x >= tool.x && x < tool.x + TOOL_SIZE && y >= tool.y && y < tool.y + TOOL_SIZE;

/** The pixels that show one tool and press another. */
const stolenIn = (winners: Winners) =>
  winners.map((row, y) => row.map((winner, x) => TOOLS.some((tool) => shows(tool, x, y) && winner !== tool.name)));

export const WinnerMap = memo(function WinnerMap({ winners = [] }: { winners?: Winners }) {
  const stolen = stolenIn(winners);
  return (
    <>
      <svg viewBox={`0 0 ${BAR.width} ${BAR.height}`} className="map frame" role="img" aria-label="Who wins each pixel">
        {TOOLS.map((tool) => (
          <path
            key={tool.name}
            data-tool={tool.name}
            d={toPath(wonBy(tool, winners))}
            className="won"
            style={tint(tool)}
          />
        ))}
        <path d={toPath(stolen)} className="stolen" />
        {TOOLS.map(({ name, glyph, x, y }) => (
          <g key={name} transform={`translate(${x} ${y})`}>
            <rect width={TOOL_SIZE} height={TOOL_SIZE} rx={5} />
            <text x={TOOL_SIZE / 2} y={TOOL_SIZE / 2}>
              {glyph}
            </text>
          </g>
        ))}
      </svg>
      <p className="note stolen-key">
        {winners.length
          ? `${stolen.flat().filter(Boolean).length} px stolen from a neighbour`
          : 'Scroll the toolbar into view'}
      </p>
    </>
  );
});
