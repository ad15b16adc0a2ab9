// Any text is either refused, or read as a game that can be written and read back.

#include "rules/notation.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace ttt;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    static_cast<void>(parseBoardSize(text));
    for (const Preset preset : {Preset::Classic, Preset::FiveInARow}) {
        const auto game =
            parseGame(text, preset == Preset::Classic ? RuleChoices()
                                                      : RuleChoices::exactly(rulesOf(preset)));
        if (!game)
            continue;
        const RuleChoices rules = RuleChoices::exactly(game->rules());
        if (*parseGame(toText(game->start()) + '\n' + toText(game->moves()), rules) != *game ||
            *parsePosition(toText(game->position()), rules) != game->position())
            std::abort();
    }
    return 0;
}
