#include "models/prompt.hpp"

namespace rookery {

std::int64_t ModelPrompt::estimated_tokens() const {
  std::size_t bytes = instructions.size();
  for (const OfferedTool& tool : tools) bytes += tool.description.size() + tool.schema.size();
  for (const ModelMessage& message : messages) {
    bytes += message.text.size() + message.blocks.size();
    for (const ToolCall& call : message.calls) bytes += call.arguments.size();
    for (const ToolResult& result : message.results) bytes += result.text.size();
  }
  return std::int64_t(bytes / kBytesInAToken);
}

}  // namespace rookery
