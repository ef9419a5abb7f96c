/** `Partial`, whose fields may also be given as `undefined` under `exactOptionalPropertyTypes`. */
export type Optional<Fields> = { [Key in keyof Fields]?: Fields[Key] | undefined };
