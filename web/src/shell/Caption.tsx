/** What the keyboard is pointing at. A screen reader says it whenever it changes. */
export function Caption({ parts }: { parts: (string | false | null | undefined)[] }) {
  return <div className="caption paper" role="status">{parts.filter(Boolean).join(" · ")}</div>;
}
