#include "play/call.hpp"

#include <array>
#include <cstdint>
#include <exception>
#include <map>
#include <utility>

#include <emscripten/em_js.h>

#include "play/values.hpp"
#include "shared/host.hpp"

// clang-format off
EM_JS(bool, ask_if_stopped, (), { return Module["host"].isStopped(); });
// clang-format on

namespace tilesolve::js {
namespace {

const Json no_options;
/// Set when the owner of a worker has cancelled its search.
std::atomic<bool> is_stopped = false;

/// A file's name, or a message that quotes a file, need not be UTF-8.
std::string write_json(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Reply refusal(const char* kind, const InputError& error) {
  Json fault = fault_json(error);
  fault["kind"] = kind;
  return Reply::written('!' + write_json(fault));
}

/// A loop over many levels repeats its requests, and parsing one takes longer than a small search.
std::shared_ptr<const Json> parse_request(Command command, std::string_view text) {
  static std::map<Command, std::pair<std::string, std::shared_ptr<const Json>>> latest;
  auto& [known, parsed] = latest[command];
  if (parsed == nullptr || text != known) {
    parsed = std::make_shared<const Json>(Json::parse(text));
    known = text;
  }
  return parsed;
}

/// The message is three parts, of which the first two are lines: a command, its request and its
/// text.
Reply reply_to(std::string_view message) try {
  const auto take_line = [&] {
    const std::string_view line = message.substr(0, message.find('\n'));
    message.remove_prefix(line.size() + 1);
    return line;
  };
  const Command command = commands().at(take_line());
  const auto request = parse_request(command, take_line());
  return command({*request, message});
} catch (const InputError& error) {
  return refusal("input", error);
} catch (const Json::exception&) {
  return refusal("type", InputError("an argument is missing, or is not of its declared type"));
} catch (const std::bad_alloc&) {
  return refusal("input", InputError("this needs more memory than WebAssembly has"));
} catch (const std::exception& error) {
  return refusal("internal", InputError(std::string("internal error: ") + error.what()));
}

}  // namespace

std::map<std::string_view, Command>& commands() {
  static std::map<std::string_view, Command> all;
  return all;
}

Call::Call(const Json& request, std::string_view text)
    : request(request),
      text(text),
      options(request.contains("options") ? request.at("options") : no_options) {}

NamedLevel Call::level() const { return level_of(request.at("level"), text); }

bindings::LimitOptions Call::limit_options() const {
  return {options.number("timeLimit"), options.number("memoryLimit"), options.number("nodeLimit"),
          &is_stopped};
}

Limits Call::limits() const {
  Limits limits = bindings::limits_of(limit_options());
  options.flag("onProgress");
  options.refuse_the_rest();
  return limits;
}

std::function<void(const Progress&)> Call::progress_listener() const {
  if (options.flag("onProgress") != true) return {};
  return [](const Progress& progress) {
    notify({{"nodes", progress.nodes},
            {"lowerBound", progress.lower_bound},
            {"seconds", progress.elapsed.count()}});
  };
}

Limits Call::watched_limits() const {
  Limits watched = limits();
  watched.on_progress = progress_listener();
  return watched;
}

void Call::notify(const Json& news) {
  if (!host().call<bool>("notify", write_json(news))) throw InputError("onProgress failed");
}

Reply::Reply(const Json& answer) : json(write_json(answer)) {}

Reply Reply::written(std::string json, std::string text) {
  Reply reply;
  reply.json = std::move(json);
  reply.text = std::move(text);
  return reply;
}

}  // namespace tilesolve::js

/// Returns the address and size of the reply, which lasts until the next call. It is a line of JSON
/// and then the text, or "!" and the JSON of an error.
extern "C" const std::uintptr_t* tilesolve_call(const char* message, std::size_t size) {
  static std::string whole;
  static std::array<std::uintptr_t, 2> place;
  tilesolve::js::is_stopped = false;
  tilesolve::js::update_flags = [] { tilesolve::js::is_stopped = ask_if_stopped(); };
  tilesolve::js::Reply reply = tilesolve::js::reply_to({message, size});
  whole = std::move(reply.text.insert(0, reply.json += '\n'));
  place = {reinterpret_cast<std::uintptr_t>(whole.data()), whole.size()};
  return place.data();
}
