#include "tools/catalogue.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fields/schema.hpp"

namespace rookery {
namespace {

Task<Reply> refuse(Failure failure) {
  co_return Reply::of(failure);
}

}  // namespace

std::string Tool::page_name() const {
  return (needs_tab() ? "" : "chess-") + replace_all(name, "_", "-");
}

bool Tool::is_in(std::string_view set) const {
  return index_among(set, sets).has_value();
}

bool Tool::takes_document() const {
  bool takes = false;
  run.arguments([&](Slot arguments) {
    for (const Field& field : Fields::of(arguments)) takes = takes || field.rule.is_document;
  });
  return takes;
}

Json Tool::input_schema() const {
  Json schema;
  run.arguments([&](Slot arguments) { schema = argument_schema(arguments); });
  return schema;
}

Result<const Tool*> Catalogue::find_tool(std::string_view name) const {
  for (const Tool& tool : tools) {
    if (tool.name == name) return &tool;
  }
  std::vector<std::string> names;
  for (const Tool& tool : tools) {
    if (tool.is_on_page() && tool.page_name() == name) return &tool;
    names.emplace_back(tool.name);
  }
  return fail("not_found", fmt::format("There is no tool \"{}\". The tools are {}.", excerpt(name),
                                       join(names, ", ")));
}

Result<const Control*> Catalogue::find_control(std::string_view name) const {
  for (const Control& control : controls) {
    if (control.name == name) return &control;
  }
  return fail("not_found", fmt::format("There is no control \"{}\".", excerpt(name)));
}

Task<Reply> Catalogue::call_tool(Host& host, Caller caller, std::string_view name,
                                 Json arguments) const {
  const auto tool =
      require(caller.principal, Act::CallTools).and_then([&] { return find_tool(name); });
  if (!tool) return refuse(tool.error());
  return (*tool)->run(host, std::move(caller), std::move(arguments), (*tool)->needs);
}

Task<Reply> Catalogue::call_control(Host& host, Caller caller, std::string_view name,
                                    Json arguments) const {
  const auto control = find_control(name);
  if (!control) return refuse(control.error());
  return (*control)->run(host, std::move(caller), std::move(arguments));
}

Json Catalogue::describe() const {
  Json described = Json::array();
  for (const Tool& tool : tools) {
    described.push_back({{"name", tool.name},
                         {"pageName", tool.is_on_page() ? Json(tool.page_name()) : Json()},
                         {"sets", split_words(tool.sets)},
                         {"description", tool.description},
                         {"inputSchema", tool.input_schema()},
                         {"readOnly", tool.effect == Tool::Reads},
                         {"needs", name_of(tool.needs.assistance)}});
  }
  return described;
}

}  // namespace rookery
