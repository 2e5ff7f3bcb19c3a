// Not through Boost.Process, whose children inherit our sockets here, and join their job too late.

#include "system/child.hpp"

#include <array>
#include <cstring>

#include "base/text.hpp"
#include "system/windows/handle.hpp"

namespace rookery {
namespace {

void require(BOOL has_succeeded) {
  if (has_succeeded == FALSE) throw std::system_error(int(GetLastError()), std::system_category());
}

/// As the C runtime reads it: backslashes are doubled only before a quote.
std::string quoted_argument(std::string_view argument) {
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : argument) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

/// The program, and its command line.
std::pair<Path, std::string> command_for(const Launch& launch) {
  // Without the `exit`, a command that is not found has the same status as one that fails.
  if (launch.shell_line)
    return {find_program("cmd"),
            "cmd /d /s /c \"" + *launch.shell_line + "& call exit %^errorlevel%\""};
  std::vector<std::string> words = launch.arguments;
  for (std::string& word : words) word = quoted_argument(word);
  return {find_program(launch.arguments[0]), join(words, " ")};
}

/// NAME=VALUE, each followed by a zero. Names are the same in any case.
std::wstring environment_for(const Launch& launch) {
  std::wstring block;
  Variables changed;
  for (const auto& [name, value] : launch.variables) {
    changed[to_lower(name)] = value;
    if (!value.empty()) block += Path(join({name, value}, "=")).wstring() + L'\0';
  }
  const std::unique_ptr<wchar_t, BOOL (*)(wchar_t*)> ours(GetEnvironmentStringsW(),
                                                          FreeEnvironmentStringsW);
  for (std::wstring_view entry = ours.get(); !entry.empty();
       entry = entry.data() + entry.size() + 1) {
    const std::string name = to_lower(Path(entry.substr(0, entry.find(L'=', 1))).string());
    if (launch.inherits_environment ? changed.count(name) == 0
                                    : name == "path" || name == "systemroot")
      (block += entry) += L'\0';
  }
  return block + L'\0';
}

/// Null stands for the device that is empty and discards.
Handle inheritable_copy(HANDLE handle) {
  HANDLE self = GetCurrentProcess();
  HANDLE copy = nullptr;
  if (handle != nullptr && handle != INVALID_HANDLE_VALUE &&
      DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS))
    return Handle(copy);
  SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
  return Handle(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_WRITE, &inheritable, OPEN_EXISTING, 0,
                            nullptr));
}

/// `streams` are its input, output and errors. It is in `job`, if any, before it runs.
Handle spawn(const Launch& launch, const std::array<HANDLE, 3>& streams, const Path& folder,
             HANDLE job) {
  const auto [program, line] = command_for(launch);
  if (program.empty()) throw std::system_error(ENOENT, std::generic_category());
  const std::array copies = {inheritable_copy(streams[0]), inheritable_copy(streams[1]),
                             inheritable_copy(streams[2])};
  std::array inherited = {copies[0].get(), copies[1].get(), copies[2].get()};
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> attributes(size);
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = inherited[0],
                          .hStdOutput = inherited[1],
                          .hStdError = inherited[2]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  require(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
  require(UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    static_cast<void*>(inherited.data()), sizeof inherited, nullptr,
                                    nullptr));
  // Its own hidden console keeps it from our Ctrl+C, and from opening a window.
  constexpr DWORD kFlags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT |
                           CREATE_SUSPENDED | CREATE_NO_WINDOW;
  PROCESS_INFORMATION started{};
  require(CreateProcessW(program.c_str(), Path(line).wstring().data(), nullptr, nullptr, TRUE,
                         kFlags, environment_for(launch).data(), folder.c_str(),
                         &startup.StartupInfo, &started));
  const Handle thread(started.hThread);
  if (job != nullptr) AssignProcessToJobObject(job, started.hProcess);
  ResumeThread(thread.get());
  return Handle(started.hProcess);
}

struct Pipe {
  Handle reading;
  Handle writing;

  Pipe() {
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    require(CreatePipe(&from, &to, nullptr, 1 << 20));
    reading.reset(from);
    writing.reset(to);
  }
};

/// It has a job of its own, which ends with our process.
class JobLeader final : public Child {
 public:
  JobLeader(const Launch& launch, std::FILE* input) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{{.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    require(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits));
    process_ = spawn(launch,
                     {input != nullptr ? handle_of(input) : input_.reading.get(),
                      output_.writing.get(), GetStdHandle(STD_ERROR_HANDLE)},
                     ".", job_.get());
    input_.reading.reset();
    output_.writing.reset();
  }

  void write(std::string_view text) override {
    DWORD count = 0;
    WriteFile(input_.writing.get(), text.data(), DWORD(text.size()), &count, nullptr);
  }

  // A read from such a pipe cannot time out, so this looks before it reads.
  bool read_some(std::string& output) override {
    const auto deadline = std::chrono::steady_clock::now() + kReadInterval;
    DWORD count = 0;
    while (PeekNamedPipe(output_.reading.get(), nullptr, 0, nullptr, &count, nullptr)) {
      if (count > 0) {
        std::string chunk(count, '\0');
        ReadFile(output_.reading.get(), chunk.data(), count, &count, nullptr);
        output.append(chunk, 0, count);
      }
      if (count > 0 || std::chrono::steady_clock::now() >= deadline) return true;
      Sleep(1);
    }
    return false;
  }

  [[nodiscard]] bool has_exited() const override {
    return WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0;
  }

  std::optional<int> kill() override {
    DWORD status = 0;
    const bool had_exited = has_exited() && GetExitCodeProcess(process_.get(), &status);
    TerminateJobObject(job_.get(), 1);
    return had_exited ? std::optional(int(status)) : std::nullopt;
  }

 private:
  Handle job_{CreateJobObjectW(nullptr, nullptr)};
  Pipe input_;
  Pipe output_;
  Handle process_;
};

}  // namespace

// The search is given its folders, since by itself it would look in the working folder first.
Path find_program(const Path& name) {
  std::wstring found(32'768, L'\0');
  const wchar_t* listed = _wgetenv(L"PATH");
  found.resize(GetSystemDirectoryW(found.data(), UINT(found.size())));
  const std::wstring folders = found + L';' + (listed != nullptr ? listed : L"");
  const Path wanted = name.has_parent_path() ? absolute(name) : name;
  found.resize(32'768);
  found.resize(SearchPathW(folders.c_str(), wanted.c_str(), L".exe", DWORD(found.size()),
                           found.data(), nullptr));
  return found;
}

std::unique_ptr<Child> Child::start(const Launch& launch, std::FILE* input) {
  return std::make_unique<JobLeader>(launch, input);
}

void launch_detached(const Launch& launch, const Path& folder, std::FILE* log) {
  HANDLE output = log != nullptr ? handle_of(log) : nullptr;
  spawn(launch, {nullptr, output, output}, folder, nullptr);
}

}  // namespace rookery
