#pragma once

#include <functional>
#include <string_view>

namespace mazeway {

/// Hears what long work is doing and how far it has come, from 0 to 1. It may be empty.
/// It is called from any thread, but never from two at once.
using Progress = std::function<void(std::string_view work, double done)>;

}  // namespace mazeway
