#include <string>

#include <fmt/core.h>

#include "maze/judge.hpp"

namespace mazeway {
namespace {

std::string describe(TracedEvent event) {
  return fmt::format("{} {}", to_string(event.kind), to_string(event.cell));
}

/// The event, and why it follows from the entry that was on top.
std::string explain(const Event& event, Entry top, const Frame& frame) {
  const std::string what = describe({event.kind, frame.position(event.cell)});
  if (event.kind == Event::Kind::goal) return what + ", as the top entry is a goal";
  if (event.kind == Event::Kind::pop) return what + ", as the top entry is done";
  return fmt::format("{} ({}), as {} faces {}", what, event.why ? to_string(*event.why) : "valid",
                     to_string(frame.position(top.cell)), to_string(top.direction));
}

Verdict compare(const Question& question, const std::vector<TracedEvent>& trace,
                bool skip_dead_ends) {
  const Frame& frame = question.frame;
  const TracedEvent first{Event::Kind::push, frame.position(question.start)};
  if (trace.empty() || trace.front() != first) {
    return {Fault::wrong_start, 0, "a trace begins with the start's " + describe(first)};
  }
  Explorer explorer{question.searched,
                    question.start,
                    question.goals,
                    {.skip_dead_ends = skip_dead_ends, .stride = frame.stride}};
  std::size_t pass = 1;
  for (; !explorer.finished(); ++pass) {
    const Entry top = explorer.stack().peek();
    const Event event = explorer.step();
    if (pass == trace.size()) {
      return {Fault::stops_short, pass,
              fmt::format("the trace ends before pass {}, which is {}", pass,
                          explain(event, top, frame))};
    }
    if (trace[pass] != TracedEvent{event.kind, frame.position(event.cell)}) {
      return {Fault::wrong_event, pass,
              fmt::format("pass {} is {}, and should be {}", pass, describe(trace[pass]),
                          explain(event, top, frame))};
    }
  }
  if (pass < trace.size()) {
    return {Fault::goes_on, pass,
            fmt::format("the search ends at pass {}, and the trace goes on with {}", pass - 1,
                        describe(trace[pass]))};
  }
  return {.reason =
              fmt::format("this is the search {}, to its end at pass {}",
                          skip_dead_ends ? "that remembers dead ends" : "as taught", pass - 1)};
}

}  // namespace

Verdict judge(const Question& question, const std::vector<TracedEvent>& trace) {
  Verdict as_taught = compare(question, trace, false);
  if (as_taught.right()) return as_taught;
  // The form that the trace follows for longer is the one that was meant.
  Verdict remembering = compare(question, trace, true);
  return remembering.right() || remembering.step > as_taught.step ? remembering : as_taught;
}

}  // namespace mazeway
