#pragma once

#include <map>
#include <mutex>

#include "insight/opening_book.hpp"
#include "study/material.hpp"
#include "study/starter.hpp"

namespace rookery {

/// The supplies, which every learner shares and nobody stores. Each is read when first needed.
class Library {
 public:
  explicit Library(const Supplies& supplies = {})
      : openings_(supplies.openings), supplies_(supplies) {}

  [[nodiscard]] const OpeningBook& openings() const { return openings_; }
  [[nodiscard]] const std::vector<Puzzle>& puzzles() const;
  /// Null if the position has none.
  [[nodiscard]] const Plan* plan_at(const Position& position) const;
  /// The steps of all topics, in the order in which to take them.
  [[nodiscard]] const std::vector<Task>& guided_lessons() const;
  [[nodiscard]] std::vector<Coverage> coverage() const;
  /// After this nothing in it changes, so threads may share it.
  void read_all() const;

 private:
  void read_primer() const;

  OpeningBook openings_;
  Supplies supplies_;
  mutable std::vector<Puzzle> puzzles_;
  mutable std::map<Key, Plan> plans_;
  mutable std::vector<Task> lessons_;
};

/// A library for work that runs on a pool, and that may outlast whoever asked for it.
class SharedLibrary {
 public:
  explicit SharedLibrary(const Supplies& supplies) : library_(supplies) {}

  [[nodiscard]] const Library& get() {
    std::call_once(is_read_, [this] { library_.read_all(); });
    return library_;
  }

 private:
  Library library_;
  std::once_flag is_read_;
};

/// The id of a guided lesson's step, counted from 1.
[[nodiscard]] std::string guided_id(std::string_view topic, int step);

}  // namespace rookery
