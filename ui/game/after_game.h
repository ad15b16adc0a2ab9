#pragma once

namespace ttt {

class Session;
class StatusLine;

/// Keeps `status` told of what only the session knows: the star that a game has earned, who plays
/// next, and what to offer, be it another opponent or the game that was just replaced.
void followSession(StatusLine& status, Session& session);

} // namespace ttt
