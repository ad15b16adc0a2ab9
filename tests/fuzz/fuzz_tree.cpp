// Any text is either refused, or read as a tree of numbers that can be written and read back.

#include "classroom/minimax/number_tree.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using ttt::textbook::NumberTree;
    const auto tree = NumberTree::parse(
        QString::fromUtf8(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    if (!tree)
        return 0;
    const bool isFlat = tree->text().count('[') == 1 && tree->moveCount() > 1;
    if (*NumberTree::parse(tree->text(), tree->sideToMove(), isFlat ? tree->moveCount() : 0) !=
        *tree)
        std::abort();
    return 0;
}
