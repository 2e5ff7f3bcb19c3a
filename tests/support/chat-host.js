// Runs in the browser: a chat that hosts one MCP App through the official bridge.

import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';

// What the extension allows a view that asks for nothing.
const POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; connect-src 'none'";

window.heard = { messages: [], contexts: [], heights: [] };

window.showApp = async ({ html, input, result, abilities, hostContext }) => {
  const frame = document.querySelector('iframe');
  const bridge = new AppBridge(null, { name: 'test', version: '1' }, abilities, { hostContext });
  const noteIn =
    (list) =>
    async ({ content }) => {
      list.push(content[0].text);
      return {};
    };
  bridge.oncalltool = ({ name, arguments: args }) => window.callTool(name, args);
  if (abilities.message) bridge.onmessage = noteIn(window.heard.messages);
  if (abilities.updateModelContext) bridge.onupdatemodelcontext = noteIn(window.heard.contexts);
  bridge.onsizechange = ({ height }) => {
    window.heard.heights.push(height);
    frame.height = height;
  };
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: input });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace(
    '<head>',
    `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
  );
  window.bridge = bridge;
};
