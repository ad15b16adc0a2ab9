// Any text is either refused, or read as a tree of numbers that can be written and read back.

#include "classroom/minimax/number_tree.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using ttt::textbook::NumberTree;
    const auto tree = NumberTree::parse({reinterpret_cast<const char*>(data), size});
    if (tree && *NumberTree::parse(tree->text(), tree->sideToMove()) != *tree)
        std::abort();
    return 0;
}
