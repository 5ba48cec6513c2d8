const THIS_COMPUTER = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const THIS_NETWORK = /^([^.]+|.*\.local|(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** A warning for a link that a reader on a forum could not follow. */
export function limitedReach(url: string): string | undefined {
  const { hostname } = new URL(url);
  if (THIS_COMPUTER.test(hostname))
    return 'The link works only on the computer that made it, while Grapeshot runs there. Anyone else needs the rule file.';
  return THIS_NETWORK.test(hostname)
    ? 'The link works only on the network where it was made. Anyone else needs the rule file.'
    : undefined;
}
