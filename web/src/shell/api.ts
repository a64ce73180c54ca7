import { useEffect, useState } from "react";
import { notifyFailure } from "./notices.ts";
import type { Failure } from "./wire.gen.ts";

/** Resolves to undefined after telling the player what went wrong. */
export async function call<T>(
  method: string,
  path: string,
  body?: unknown,
  onFailure = notifyFailure,
): Promise<T | null | undefined> {
  try {
    const response = await fetch(`api/${path}`, { method, body: body instanceof Blob ? body : JSON.stringify(body) });
    if (response.ok) return response.status === 204 ? null : await response.json() as T;
    onFailure(await response.json() as Failure);
  } catch {
    notifyFailure({ code: "offline", detail: "", flaw: null });
  }
  return undefined;
}

export function useFetched<T>(path: string): [T | undefined, () => void] {
  const [value, setValue] = useState<T>();
  const refresh = () => void call<T>("GET", path).then((fetched) => setValue(fetched ?? undefined));
  useEffect(refresh, [path]);
  return [value, refresh];
}
