import catalogue from '../../../tables/catalogue.json';

const texts = import.meta.glob<string>('../../../tables/**/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The published playtests that come with some built-in rules. */
export function exampleLogs(
  rules: string,
): { name: string; content: string; played: string; credit: string }[] {
  return catalogue.logs
    .filter((log) => log.rules === rules)
    .map(({ title, file, played, credit }) => ({
      name: title,
      content: texts[`../../../tables/${file}`]!,
      played,
      credit,
    }));
}
