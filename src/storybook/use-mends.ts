import { useState } from 'react';
import { useChannel } from 'storybook/manager-api';
import { isSameFault, type FindingGroup } from '../review/audit/group-findings.ts';
import { EVENTS, type MendStatus, type Offer } from './protocol.ts';

/** The panel's side of the story's mends. */
export interface Mends {
  status: MendStatus;
  offerFor(fault: FindingGroup): Offer | undefined;
  /** The JSX of each mend that is on the story. */
  worn: string[];
  wear(wanted: string[]): void;
}

export function useMends(): Mends {
  const [status, setStatus] = useState<MendStatus>({ state: 'none' });
  const [worn, setWorn] = useState<string[]>([]);
  const emit = useChannel({ [EVENTS.mends]: setStatus, [EVENTS.worn]: setWorn });
  return {
    status,
    offerFor: (fault) => ('offers' in status ? status.offers.find((offer) => isSameFault(offer, fault)) : undefined),
    worn,
    wear: (wanted) => emit(EVENTS.wear, wanted),
  };
}
