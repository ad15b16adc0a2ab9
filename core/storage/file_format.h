#pragma once

namespace ttt {

/// A kind of file, and the newest version of it that this release reads. A file is written as the
/// oldest version that can express it, so that older releases open all they can play correctly.
struct FileFormat {
    const char* name;
    int newestVersion;
};

inline constexpr FileFormat gameFormat{"tictactoe-game", 2};
inline constexpr FileFormat resumeFormat{"tictactoe-resume", 2};
inline constexpr FileFormat historyFormat{"tictactoe-history", 2};
inline constexpr FileFormat settingsFormat{"tictactoe-settings", 2};
inline constexpr FileFormat practiceFormat{"tictactoe-practice", 1};
/// Raise it whenever a release understands history entries that the last one did not.
inline constexpr FileFormat cacheFormat{"tictactoe-scores", 2};

} // namespace ttt
