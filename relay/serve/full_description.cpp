#include "serve/full_description.hpp"

#include <boost/core/demangle.hpp>

#include "base/text.hpp"
#include "fields/schema.hpp"
#include "serve/relay_info.hpp"

namespace rookery {
namespace {

/// "GameViewMove" for rookery::GameView::Move. An instance of a template gets none.
std::string title_of_type(const std::type_info& type) {
  std::string name = boost::core::demangle(type.name());
  for (const std::string_view scope : {"rookery::", "(anonymous namespace)::", "::"})
    name = replace_all(name, scope, "");
  return name.find('<') == std::string::npos ? name : "";
}

Json result_of_sample(Operation::Sample sample) {
  Json schema;
  sample([&](Slot value) { schema = result_schema(value, title_of_type); });
  return schema;
}

Json with_schemas(Json entry, const Operation& operation) {
  operation.arguments([&](Slot value) { entry["inputSchema"] = argument_schema(value); });
  entry["resultSchema"] = result_of_sample(operation.answer);
  return entry;
}

}  // namespace

Json describe_in_full(const Catalogue& catalogue) {
  Json all = {{"tools", catalogue.describe()}};
  for (std::size_t index = 0; index < catalogue.tools.size(); ++index)
    all["tools"][index] = with_schemas(all["tools"][index], catalogue.tools[index].run);
  for (const Control& control : catalogue.controls)
    all["controls"].push_back(
        with_schemas({{"name", control.name}, {"isRemote", control.is_remote}}, control.run));
  for (const Route& route : catalogue.routes)
    all["routes"].push_back(with_schemas(
        {{"name", std::string(route.method) + " " + std::string(route.pattern)}}, route.run));
  for (const auto& [name, content] : catalogue.events)
    all["events"][std::string(name)] = result_of_sample(content);
  all["others"] = {result_of_sample(Operation::sample_of<RelayInfo>),
                   result_of_sample(Operation::sample_of<Refusal>)};
  return all;
}

}  // namespace rookery
