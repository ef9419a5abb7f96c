import { useEffect, useState } from 'react';
import { DURATION } from './film.ts';

export interface Playback {
  time: number;
  isPlaying: boolean;
  speed: number;
  toggle(): void;
  seek(time: number): void;
  setSpeed(speed: number): void;
  /** Holds the clock still while the scrubber is dragged. */
  setHeld(isHeld: boolean): void;
}

/** The little of a media element that the controls need. */
export function usePlayback(startTime: number): Playback {
  const [time, setTime] = useState(startTime);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [isHeld, setHeld] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isPlaying = wantsToPlay && time < DURATION;

  useEffect(() => {
    if (!isPlaying || isHeld) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      const seconds = ((now - (before ?? now)) / 1000) * speed;
      before = now;
      setTime((last) => Math.min(last + seconds, DURATION));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, isHeld, speed]);

  return {
    time,
    isPlaying,
    speed,
    toggle() {
      if (time === DURATION) setTime(0);
      setWantsToPlay(!isPlaying);
    },
    seek: (to) => setTime(Math.max(0, Math.min(to, DURATION))),
    setSpeed,
    setHeld,
  };
}
