# What every window is made of.
ttt_add_layer(widgets WIDGETS FOLDERS board common theme USES ttt_model ttt_text)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus) # for the desktop's settings portal
    target_link_libraries(ttt_widgets PRIVATE Qt6::DBus)
endif()
# The parts of the main window.
ttt_add_layer(views WIDGETS FOLDERS coach game USES ttt_widgets)
# The main window with its menus and dialogs.
ttt_add_layer(ui WIDGETS FOLDERS settings statistics window USES ttt_views)

file(GLOB icons ${PROJECT_SOURCE_DIR}/resources/icons/*.png)
qt_add_resources(ttt_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

# The leaves: windows for students of minimax, and the class that opens them.
ttt_add_layer(explorer WIDGETS FOLDERS classroom/explorer USES ttt_minimax ttt_widgets)
find_package(Qt6 REQUIRED COMPONENTS Svg) # for worksheets
target_link_libraries(ttt_explorer PRIVATE Qt6::Svg)
ttt_add_layer(checker_ui WIDGETS FOLDERS classroom/checker USES ttt_checker ttt_widgets)
ttt_add_layer(classroom WIDGETS FOLDERS classroom/opening USES ttt_checker_ui ttt_explorer ttt_ui)
