// The ways to hand the page a file.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Upload } from "../job.ts";
import { dropped, picked } from "./uploads.ts";

type Take = (uploads: Upload[]) => void;

interface FileButtonProps {
  readonly take: Take;
  readonly kind?: "file" | "files" | "folder";
  readonly look?: string;
  readonly children: ComponentChildren;
}

export function FileButton({ take, kind = "files", look, children }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={look} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={kind !== "file"}
        {...(kind === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const uploads = picked(currentTarget.files ?? []);
          // So that the same file can be chosen again.
          currentTarget.value = "";
          if (uploads.length > 0) take(uploads);
        }}
      />
    </>
  );
}

export interface DropTarget {
  readonly label: string;
  readonly take: Take;
}

/** Covers the page while files are dragged over it. A drop outside the targets goes to the first. */
export function DropLayer({ targets }: { targets: readonly DropTarget[] }): JSX.Element | false {
  const [over, setOver] = useState<number>();
  const [isEmpty, setEmpty] = useState(false);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const on = (
      type: "dragover" | "dragleave" | "drop",
      act: (event: DragEvent, index: number) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          const target = event.target instanceof Element ? event.target.closest("[data-target]") : null;
          act(event, Number(target?.getAttribute("data-target") ?? 0));
        },
        controller,
      );
    on("dragover", (_, index) => setOver(index));
    on("dragleave", ({ relatedTarget }) => relatedTarget ?? setOver(undefined));
    on("drop", async ({ dataTransfer }, index) => {
      setOver(undefined);
      const uploads = await dropped(dataTransfer as DataTransfer).catch(() => []);
      setEmpty(uploads.length === 0);
      if (uploads.length > 0) targets[index].take(uploads);
    });
    return () => controller.abort();
  }, [targets]);
  if (over === undefined)
    return (
      isEmpty && (
        <div class="working" role="alert">
          <p>That folder is empty, or this browser could not open it. Try choosing its files instead.</p>
          <button type="button" onClick={() => setEmpty(false)}>
            Close
          </button>
        </div>
      )
    );
  return (
    <div class="drop-layer">
      {targets.map(({ label }, index) => (
        <p key={label} data-target={index} class={index === over ? "over" : undefined}>
          {label}
        </p>
      ))}
    </div>
  );
}
