#pragma once

namespace ttt {

/// Makes the first SIGTERM, SIGINT or SIGHUP close the windows as Quit does, so that all is saved.
/// Call it once, after the application is made.
void quitOnTermination();

} // namespace ttt
