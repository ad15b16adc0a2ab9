ttt_sources(sources board coach common game games settings theme window)
add_library(ttt_ui STATIC ${sources})
ttt_configure(ttt_ui WIDGETS)
target_link_libraries(ttt_ui PUBLIC ttt_core Qt6::Svg)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus) # for the desktop's settings portal
    target_link_libraries(ttt_ui PRIVATE Qt6::DBus)
endif()
file(GLOB pictures CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.png ${PROJECT_SOURCE_DIR}/resources/pictures/*.svg)
qt_add_resources(ttt_ui pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${pictures})

# A leaf: the windows for students of minimax.
ttt_sources(sources classroom)
add_library(ttt_classroom_ui STATIC ${sources})
ttt_configure(ttt_classroom_ui WIDGETS)
target_link_libraries(ttt_classroom_ui PUBLIC ttt_classroom ttt_ui)
