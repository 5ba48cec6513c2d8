import type { View } from '../storing/view.ts';
import type { LiveComparison } from '../workspace/live-comparison.svelte.ts';

/** What a part of the rules' page is given, to show the comparison and to change the view of it. */
export interface ViewProps {
  live: LiveComparison;
  view: View;
  onchange: (changes: Partial<View>, control: string) => void;
}
