#include "models/command_player.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "host/encoding.hpp"
#include "players/model_reply.hpp"
#include "players/move_prompt.hpp"
#include "players/prompts.hpp"
#include "process/shell.hpp"
#include "process/temporary_folder.hpp"

namespace rookery {
namespace {

/// It reads the same whether or not the line has put it in quotes.
std::string with_path(std::string_view line, const std::string& placeholder, const Path& path) {
  return replace_all(replace_all(line, '"' + placeholder + '"', placeholder), placeholder,
                     shell_word(path.string()));
}

/// The escape sequences with which programs colour their output.
std::string without_colours(std::string text) {
  for (std::size_t at = 0; (at = text.find("\x1b[", at)) != std::string::npos;)
    text.erase(at, std::min(text.find_first_not_of("0123456789;?", at + 2), text.size()) + 1 - at);
  return text;
}

}  // namespace

Result<BridgedCommand::Output> BridgedCommand::run(Variant variant, std::string_view turn,
                                                   std::string_view png,
                                                   std::string_view preview_command,
                                                   const std::atomic<bool>& cancelled) const {
  const auto folder = TemporaryFolder::make();
  if (!folder) return fail(folder.error());
  const Path image = *folder / "board.png";
  const Path prompt = *folder / "prompt.txt";
  const std::string text = command_prompt(variant, turn, image.string(), preview_command);
  const auto input = write_file(image, png).and_then([&] { return write_file(prompt, text); });
  if (!input) return fail(input.error());
  const std::string command = with_path(with_path(line, "{image}", image), "{prompt_file}", prompt);
  const auto ran = run_shell(command, prompt, keys, timeout, cancelled);
  if (!ran) return fail(ran.error());
  // Half an answer may end in any legal move.
  if (!ran->status)
    return Output{"", fmt::format("it was stopped, or took over {} s", double(timeout) / 1000),
                  text};
  if (ran->could_not_start())
    return bad_request(
        fmt::format("The shell could not run the command (status {}).", *ran->status));
  if (*ran->status != 0)
    return Output{"", fmt::format("it exited with the status {}", *ran->status), text};
  return Output{without_colours(to_utf8(ran->output)), "", text};
}

MoveSource::Answer CommandPlayer::answer(const Question& question,
                                         const std::atomic<bool>& cancelled) {
  const auto output = command_.run(question.variant(), turn_text(*question.game, question.asked_at),
                                   question.png(), "", cancelled);
  if (!output) return {{.problem = output.error().message}};
  const ModelReply reply{
      .ending = output->trouble.empty() ? ModelReply::Complete : ModelReply::Failed,
      .text = output->text,
      .reason = output->trouble};
  return {verdict_on(*question.game, MoveReply::read(*question.game, reply), most_attempts_),
          output->prompt, reply};
}

}  // namespace rookery
