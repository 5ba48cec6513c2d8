/** In the reader's own language and time zone. Seconds tell one copy or version from the next. */
export function describeTime(iso: string): string {
  const time = new Date(iso);
  return Number.isNaN(time.getTime())
    ? 'an unknown date'
    : time.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
