#pragma once

#include "tools/catalogue.hpp"

namespace rookery {

/// They act for the person, who owns the tab and every seat in it.
void add_play_controls(Catalogue& catalogue);

}  // namespace rookery
