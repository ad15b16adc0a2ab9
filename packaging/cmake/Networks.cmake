# ttt_embed_networks(TARGET NAME...) puts each resources/networks/NAME.bin into the target, as the
# function NAMEFile() of engine/network.h. The engine has no Qt, and so cannot use its resources.
function(ttt_embed_networks target)
    foreach(name IN LISTS ARGN)
        set(file ${PROJECT_SOURCE_DIR}/resources/networks/${name}.bin)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        file(READ ${file} bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
        set(source ${CMAKE_CURRENT_BINARY_DIR}/networks/${name}.cpp)
        file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "engine/network.h"

std::span<const unsigned char> ttt::network::@name@File()
{
    static const unsigned char bytes[] = {@bytes@};
    return bytes;
}
]])
        target_sources(${target} PRIVATE ${source})
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
endfunction()
