import { t } from "../text/language";

/** A refused or failed request. Its `message` is a sentence in the app's language. */
export class ApiError extends Error {
  constructor(
    /** The HTTP status, or 0 if no answer came. */
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The request may or may not have been carried out. */
export function isUnanswered(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  if (error.code === "http") return [502, 503, 504].includes(error.status);
  return error.status === 0 || error.code === "database";
}

/** The error that an answer's text holds, if it is one. */
export function refusalIn(text: string, status: number): ApiError | undefined {
  if (!text.trimStart().startsWith('{"error":{')) return undefined;
  const { error } = JSON.parse(text) as { error: { code: string; message: string } };
  return new ApiError(status, error.code, error.message);
}

/** The sentence to show for anything that was thrown. */
export function errorMessage(error: unknown): string {
  if (typeof error === "string") return error;
  return error instanceof ApiError ? error.message : t("error-unexpected");
}
