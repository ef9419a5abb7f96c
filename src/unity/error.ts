/** A file that cannot be imported. The message gives the cause and the cure. */
export class ImportError extends Error {}

/** Files that stand where the import would write. The message is about them all, and they are listed under it. */
export class InTheWayError extends ImportError {
  constructor(
    message: string,
    readonly paths: string[],
  ) {
    super(message);
  }
}

export const RESTORE = 'Restore it from version control, or save it again from Unity.';

/** A fault in one value, whose reader does not know where it stands. */
export class ValueError extends ImportError {}

/** Adds an object's path to the fault of any value that is read for it. */
export function at<Result>({ path }: { path: string }, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ValueError ? new ImportError(`In "${path}", ${error.message}`) : error;
  }
}
