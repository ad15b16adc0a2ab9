#pragma once

namespace ttt {

class Session;
class StatusLine;

/// Keeps `status` up to date with what only the session knows: the star that a game has earned, who
/// plays next, and what to offer, which is another opponent or the game that was just replaced.
void followSession(StatusLine& status, Session& session);

} // namespace ttt
