import { language, t } from "../text/language";

/** A refused or failed request. Its `message` is a sentence in the app's language. */
export class ApiError extends Error {
  constructor(
    /** The HTTP status, or 0 if the server was not reached. */
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface RequestOptions {
  /** `POST` when there is a body, else `GET`. */
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** A `Blob` or a `File` is sent as it is, and anything else as JSON. */
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
}

async function refusal(response: Response): Promise<ApiError> {
  const { status } = response;
  const body = (await response.json().catch(() => null)) as {
    error?: { code: string; message: string };
  } | null;
  // A proxy in front of the server answers in its own way.
  const { code, message } = body?.error ?? { code: "http", message: t("error-status", { status }) };
  return new ApiError(status, code, message);
}

/** Sends a request and gives its successful response. Throws `ApiError` unless it was aborted. */
export async function request(path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, token, signal, method = body === undefined ? "GET" : "POST" } = options;
  const headers = new Headers({ "Accept-Language": language.peek() });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  let response;
  try {
    response = await fetch(path, {
      method,
      headers,
      signal,
      body: raw ? body : JSON.stringify(body),
    });
  } catch (error) {
    throw signal?.aborted ? error : new ApiError(0, "unreachable", t("error-unreachable"));
  }
  if (!response.ok) throw await refusal(response);
  return response;
}

/** Like `request`, for an answer in JSON. An empty answer gives `undefined`. */
export async function api<Answer>(path: string, options?: RequestOptions): Promise<Answer> {
  const text = await (await request(path, options)).text();
  return (text === "" ? undefined : JSON.parse(text)) as Answer;
}

/** The sentence to show for anything that was thrown. */
export function errorMessage(error: unknown): string {
  if (typeof error === "string") return error;
  return error instanceof ApiError ? error.message : t("error-unexpected");
}
