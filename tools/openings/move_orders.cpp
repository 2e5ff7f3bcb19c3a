// Each opening's line continues that of an earlier opening. Of the lines that can be made so, it
// gets the cheapest: one that is short, and whose positions have names and codes like its own.

#include "move_orders.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "distance.hpp"
#include "link_search.hpp"

namespace rookery::openings {
namespace {

// What each ply of a line costs, and what is added where its position has no name.
constexpr int kPly = 1000;
constexpr int kUnnamed = 250;
// Added for each ply by the name that the line has by then, compared with the goal's.
constexpr int kSideLine = 100;
constexpr int kOtherFamily = 100;
constexpr int kOtherVariation = 80;
constexpr int kLaterCode = 50;
constexpr int kCodeDoubling = 40;
/// Makes the nearest ancestors come first, since a long distance is more often underestimated.
constexpr int kWorkEstimate = 1200;

constexpr int kNoLine = 1'000'000;
constexpr int kLongestLink = 18;
/// How many plies longer than its least distance a link may be.
constexpr int kMostDetour = 8;
/// A later pass lets a line profit from the lines that were found after it.
constexpr int kPasses = 3;

struct Effort {
  int ancestors;
  int width;
};
constexpr Effort kUsualEffort = {6, 10};
/// For the few openings that are still without a line.
constexpr std::array<Effort, 3> kGreaterEfforts = {{{30, 10}, {10, 100}, {10, 600}}};

struct Node;

struct Ancestor {
  const Node* node;
  Distance distance;
  /// The widest search for `link` so far.
  int width = 0;
  std::optional<Link> link;
};

struct Route {
  std::vector<Move> moves;
  /// The opening whose name holds after each move.
  std::vector<const Node*> names;
  /// The part of the cost that is the same whatever the goal.
  int own_cost = 0;
};

struct Node {
  Position position;
  /// The ECO code as a number, from 0 for A00 to 499 for E99.
  int code = 0;
  int family = -1;
  int variation = -1;
  std::vector<Ancestor> ancestors;
  std::optional<Route> route;
  bool is_on_main_line = false;
};

int unlikeness(const Node& passed, const Node& goal) {
  const int doublings = int(std::bit_width(unsigned(std::abs(passed.code - goal.code))));
  return (passed.is_on_main_line ? 0 : kSideLine) +
         (passed.family != goal.family ? kOtherFamily : 0) +
         (passed.variation != goal.variation ? kOtherVariation : 0) +
         (passed.code > goal.code ? kLaterCode : 0) + doublings * kCodeDoubling;
}

/// What a line through `ancestor` costs: so much up to there, and so much for each further ply.
struct Offer {
  Ancestor* ancestor;
  int so_far;
  int per_ply;

  [[nodiscard]] int estimate() const {
    return so_far + ancestor->distance.plies * per_ply + ancestor->distance.work * kWorkEstimate;
  }
};

std::vector<Offer> best_offers(Node& goal, int count) {
  std::vector<std::pair<int, Offer>> ranked;
  for (Ancestor& ancestor : goal.ancestors) {
    const std::optional<Route>& route = ancestor.node->route;
    if (!route) continue;
    Offer offer{&ancestor, route->own_cost, kPly + kUnnamed + unlikeness(*ancestor.node, goal)};
    for (const Node* name : route->names) offer.so_far += unlikeness(*name, goal);
    ranked.emplace_back(offer.estimate(), offer);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<Offer> offers;
  for (const auto& [estimate, offer] : ranked) {
    if (int(offers.size()) < count || offer.ancestor->link) offers.push_back(offer);
  }
  return offers;
}

Route continued(Route route, const Node& from, const Link& link, const Node& goal) {
  const auto& [moves, oddness] = link;
  route.moves.insert(route.moves.end(), moves.begin(), moves.end());
  route.names.resize(route.moves.size(), &from);
  route.names.back() = &goal;
  route.own_cost += int(moves.size()) * (kPly + kUnnamed) - kUnnamed + oddness;
  return route;
}

void choose_route(Node& goal, const LinkGoal& link_goal, Effort effort) {
  int least = kNoLine;
  for (const auto& [ancestor, so_far, per_ply] : best_offers(goal, effort.ancestors)) {
    const int most_plies = std::min(
        {(least - so_far) / per_ply, ancestor->distance.plies + kMostDetour, kLongestLink});
    if (ancestor->distance.plies > most_plies) continue;
    if (!ancestor->link && ancestor->width < effort.width) {
      ancestor->link = find_link(ancestor->node->position, link_goal, most_plies, effort.width);
      ancestor->width = effort.width;
    }
    if (!ancestor->link) continue;
    const int cost = so_far + int(ancestor->link->moves.size()) * per_ply + ancestor->link->oddness;
    if (cost >= least) continue;
    least = cost;
    goal.route = continued(*ancestor->node->route, *ancestor->node, *ancestor->link, goal);
  }
}

/// A node for each opening, and last one for the start.
std::vector<Node> nodes_of(const std::vector<Opening>& openings) {
  std::map<std::string, int> numbers;
  const auto number_up_to = [&](const std::string& name, char end) {
    return numbers.emplace(name.substr(0, name.find(end)), int(numbers.size())).first->second;
  };
  std::vector<Node> nodes;
  nodes.reserve(openings.size() + 1);
  for (const auto& [eco, name, position] : openings) {
    const int code = (eco.at(0) - 'A') * 100 + parse_integer<int>(eco.substr(1)).value_or(0);
    nodes.push_back({position, code, number_up_to(name, ':'), number_up_to(name, ',')});
  }
  nodes.emplace_back().route.emplace();
  return nodes;
}

void follow_main_lines(std::vector<Node>& nodes, const std::vector<std::vector<Move>>& main_lines) {
  std::map<Key, Node*> by_key;
  for (Node& node : nodes) by_key[node.position.key()] = &node;
  for (const std::vector<Move>& line : main_lines) {
    Position position;
    Route route;
    Link link;
    const Node* last = &nodes.back();
    for (const Move move : line) {
      position.make(move);
      link.moves.push_back(move);
      const auto found = by_key.find(position.key());
      if (found == by_key.end()) continue;
      Node& node = *found->second;
      route = continued(std::move(route), *last, std::exchange(link, {}), node);
      if (!node.route) node.route = route;
      node.is_on_main_line = true;
      last = &node;
    }
  }
}

/// Fills in the ancestors, and returns the openings that need a line, the shallowest first.
std::vector<Node*> connect(std::vector<Node>& nodes) {
  std::multimap<int, Node*> by_depth;
  for (Node& node : nodes) {
    if (node.route) continue;
    for (const Node& other : nodes) {
      if (&other == &node) continue;
      const auto distance = distance_between(other.position, node.position);
      if (distance && distance->plies <= kLongestLink)
        node.ancestors.push_back({&other, *distance});
    }
    by_depth.emplace(distance_between({}, node.position).value_or(Distance{}).work, &node);
  }
  std::vector<Node*> order;
  order.reserve(by_depth.size());
  for (const auto& [depth, node] : by_depth) order.push_back(node);
  return order;
}

}  // namespace

std::vector<std::vector<Move>> find_move_orders(const std::vector<Opening>& openings,
                                                const std::vector<std::vector<Move>>& main_lines) {
  std::vector<Node> nodes = nodes_of(openings);
  follow_main_lines(nodes, main_lines);
  const std::vector<Node*> order = connect(nodes);
  std::map<int, Placements> by_family;
  Placements all;
  std::unordered_set<Key> named;
  for (const Node& node : nodes) {
    by_family[node.family].add(node.position);
    all.add(node.position);
    named.insert(node.position.key());
  }
  for (int pass = 0; pass < kPasses; ++pass) {
    for (Node* node : order) {
      const LinkGoal goal{node->position, by_family[node->family], all, named};
      choose_route(*node, goal, kUsualEffort);
      for (const Effort effort : kGreaterEfforts) {
        if (pass > 0 && !node->route) choose_route(*node, goal, effort);
      }
    }
  }
  std::vector<std::vector<Move>> lines;
  lines.reserve(openings.size());
  for (std::size_t index = 0; index < openings.size(); ++index)
    lines.push_back(nodes[index].route.value_or(Route()).moves);
  return lines;
}

}  // namespace rookery::openings
