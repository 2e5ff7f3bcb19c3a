/** What `rookery tools --full` prints. */

export interface Schema {
  type?: string;
  title?: string;
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  required?: string[];
  anyOf?: Schema[];
  allOf?: Schema[];
}

export interface Operation {
  name: string;
  inputSchema: Schema;
  resultSchema: Schema;
}

export interface Tool extends Operation {
  pageName: string | null;
  sets: string[];
  description: string;
  readOnly: boolean;
  needs: string;
}

export interface Catalogue {
  tools: Tool[];
  controls: Operation[];
  routes: Operation[];
  events: Record<string, Schema>;
  others: Schema[];
}
