// Any text is either refused, or read as a game that can be written and read back.

#include "formats/copied_text.h"

#include "formats/reader.h"
#include "formats/typed_text.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace ttt;
    const QString text =
        decodeText({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    static_cast<void>(parseBoardSize(text));
    for (const Rules& preset : {classicRules, fiveInARowRules}) {
        const auto game =
            parseGame(text, preset == classicRules ? RuleChoices() : RuleChoices::exactly(preset));
        if (!game)
            continue;
        const RuleChoices rules = RuleChoices::exactly(game->rules());
        if (*parseGame(toCopiedText(*game), rules) != *game)
            std::abort();
        for (const auto form :
             {PositionForm::Notation, PositionForm::Drawing, PositionForm::PythonList}) {
            if (parseGame(toCopiedText(game->position(), form), rules)->position() !=
                game->position())
                std::abort();
        }
    }
    return 0;
}
