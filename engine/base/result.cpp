#include "base/result.hpp"

#include <exception>

namespace rookery {

#ifdef __cpp_exceptions

Failure failure_of_current_exception() try { throw; } catch (const std::exception& error) {
  return {"internal", error.what()};
}

Result<> guarded(const std::function<Result<>()>& work) try {
  return work();
} catch (const std::exception& /*error*/) {
  return fail(failure_of_current_exception());
}

#else

Failure failure_of_current_exception() {
  std::terminate();
}

Result<> guarded(const std::function<Result<>()>& work) {
  return work();
}

#endif

}  // namespace rookery
