import { at, InputError } from "@luckcheck/core";

/** Core's `at`, for work that is asynchronous. */
export async function within<T>(place: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    return at(place, () => {
      throw error;
    });
  }
}

/** What a decoder or the file system throws at a user's file is the file's fault. */
export function unreadable(kind: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`It cannot be read as ${kind} (${error instanceof Error ? error.message : error}).`, {
    fix: "Check that it is whole, or export it again.",
  });
}
