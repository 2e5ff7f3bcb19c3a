#include "tutor/espeak.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "host/secrets.hpp"
#include "process/child_process.hpp"
#include "process/shell.hpp"
#include "process/temporary_folder.hpp"

namespace rookery {
namespace {

constexpr Milliseconds kSpeechTimeout = 20'000;
constexpr int kWordsPerMinute = 165;

/// espeak-ng treats a voice's name as a path, and does not know the names that browsers use.
bool is_voice_name(std::string_view name) {
  return !name.empty() && is_letter(name[0]) && std::all_of(name.begin(), name.end(), [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '+';
  });
}

/// The words go in through a file, so none of them can pass for an option.
Result<std::string> synthesize(const std::string& program, const std::string& words,
                               const LearnerProfile& profile, const std::atomic<bool>& cancelled) {
  const auto folder = TemporaryFolder::make();
  if (!folder) return fail(folder.error());
  const Path input = *folder / "words";
  if (const auto written = write_file(input, words); !written) return fail(written.error());
  const std::string voice = is_voice_name(profile.voice) ? profile.voice : "en";
  const auto run = run_shell(fmt::format("{} --stdin -v {} -s {} -w {} 2>&1", shell_word(program),
                                         voice, int(kWordsPerMinute * profile.speech_rate),
                                         shell_word((*folder / "wav").string())),
                             input, {}, kSpeechTimeout, cancelled);
  if (!run) return fail(run.error());
  if (run->could_not_start()) {
    return fail("unavailable",
                fmt::format("There is no audio: {} is not installed on the relay. Give "
                            "the segments to a voice of your own.",
                            program));
  }
  const auto sound = read_file(*folder / "wav");
  if (run->status == 0 && sound) return to_base64(*sound);
  return fail("unavailable",
              fmt::format("There is no audio: {} failed with the voice {}. {}", program, voice,
                          first_characters(on_one_line(run->output), 200)));
}

}  // namespace

Pending Espeak::speak(const std::string& words, const LearnerProfile& profile,
                      std::function<void(Result<std::string>)> done) {
  const auto sound = std::make_shared<Result<std::string>>();
  return pool_.run_cancellably(
      [sound, program = program_, words, profile](const std::atomic<bool>& cancelled) {
        *sound = synthesize(program, words, profile, cancelled);
      },
      [sound, done = std::move(done)](const Result<>& ran) {
        done(ran ? std::move(*sound) : fail(ran.error()));
      });
}

}  // namespace rookery
