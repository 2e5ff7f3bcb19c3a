export interface WebMcpTool {
  name: string;
  title: string;
  description: string;
  inputSchema: object;
  annotations: { readOnlyHint: boolean; untrustedContentHint: boolean };
  execute(input: unknown, context?: { signal?: AbortSignal }): Promise<object>;
}

interface ModelContext {
  registerTool(tool: WebMcpTool, options: { signal: AbortSignal }): Promise<void>;
  /** Only Firefox has this, and it ignores the signal. */
  unregisterTool?(name: string): void;
}

type Holder = { modelContext?: ModelContext };

/** WebMCP, if the browser has it on. Firefox keeps it on `navigator`. */
export const modelContext = (document as Holder).modelContext ?? (navigator as Holder).modelContext;
