/** @jsxRuntime classic */
import React, { type ReactElement, type ReactNode } from 'react';
import { Button } from 'storybook/internal/components';
import type { FindingGroup } from '../review/audit/group-findings.ts';
import { count } from '../review/audit/wording.ts';
import { CopyButton } from './CopyButton.tsx';
import { Actions, Snippet, Trial } from './panel-parts.ts';
import type { MendStatus } from './protocol.ts';
import type { Mends } from './use-mends.ts';

/** How the search for mends stands, to follow the count of faults. */
export function describeMends(status: MendStatus): string {
  switch (status.state) {
    case 'none':
      return '';
    case 'seeking':
      return `Looking for mends… ${Math.round(100 * status.done)}%`;
    case 'failed':
      return `No mends could be sought: ${status.message}`;
    case 'found': {
      const { length } = status.offers.filter(({ jsx }) => jsx);
      return `${length || 'None'} can be mended by props.`;
    }
  }
}

interface MendOfferProps {
  fault: FindingGroup;
  mends: Mends;
  /** The fault's other actions. */
  children: ReactNode;
}

/** A fault's mend, to try and to copy, or else what a person might do. */
export function MendOffer({ fault, mends, children }: MendOfferProps): ReactElement {
  const { status, worn, wear } = mends;
  const { jsx, reason } = mends.offerFor(fault) ?? {};
  const isWorn = !!jsx && worn.includes(jsx);
  const toggle = (): void => wear(isWorn ? worn.filter((each) => each !== jsx) : [...worn, jsx!]);
  return (
    <>
      <Actions>
        {jsx && (
          <>
            <Button type="button" variant={isWorn ? 'outline' : 'solid'} ariaLabel={false} onClick={toggle}>
              {isWorn ? 'Undo this mend' : 'Try this mend'}
            </Button>
            <CopyButton text={() => jsx}>Copy</CopyButton>
          </>
        )}
        {children}
      </Actions>
      {jsx && <Snippet tabIndex={0}>{jsx}</Snippet>}
      {reason && <p>{reason}</p>}
      {status.state === 'seeking' && <p>Looking for a mend…</p>}
    </>
  );
}

/** Keeps Undo in reach whatever the report, which has no row for a fault that a mend has cured. */
export function MendsOnTrial({ mends: { worn, wear } }: { mends: Mends }): ReactElement | null {
  if (!worn.length) return null;
  return (
    <Trial>
      <p role="status">Trying {count(worn.length, 'mend')}. The story’s source is as it was.</p>
      <Button type="button" ariaLabel={false} onClick={() => wear([])}>
        Undo all
      </Button>
    </Trial>
  );
}
