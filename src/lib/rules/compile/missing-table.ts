/** Thrown where a variant needs a table that the file does not have, or has an unfinished step. It is not a mistake. */
export class MissingTable extends Error {}
