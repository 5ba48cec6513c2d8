/** The help's table of contents is the README's, so the two cannot differ. */
export interface Part {
  title: string;
  pages: { name: string; title: string; covers: string }[];
}

const ROW = /^\| \[(.+?)\]\(docs\/(.+?)\.md\) +\| (.+?) +\|/gm;

/** Each table under "Manual" is one part, named by its first heading. */
export function contentsOf(readme: string): Part[] {
  const manual = readme.split(/^## /m).find((section) => /^Manual\s/.test(section))!;
  return manual.match(/(^\|.*\r?\n)+/gm)!.map((table) => ({
    title: table.split('|')[1]!.trim(),
    pages: [...table.matchAll(ROW)].map(([, title, name, covers]) => ({
      name: name!,
      title: title!,
      covers: covers!,
    })),
  }));
}
