import type { ComponentProps, VNode } from 'preact';

export function Button({ text, ...props }: { text: string } & ComponentProps<'button'>): VNode {
  return (
    <button type="button" {...props}>
      {text}
    </button>
  );
}
