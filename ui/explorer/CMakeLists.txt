# The Search Explorer window.
ttt_add_layer(explorer WIDGETS
    SOURCES
        card.cpp card.h
        compare_page.cpp compare_page.h
        controls.cpp controls.h
        examples.cpp examples.h
        explorer_window.cpp explorer_window.h
        large_board.cpp large_board.h
        lettering.cpp lettering.h
        listing.cpp listing.h
        node_panel.cpp node_panel.h
        search_words.cpp search_words.h
        stamp.cpp stamp.h
        stepper.cpp stepper.h
        transport_bar.cpp transport_bar.h
        tree_page.cpp tree_page.h
        tree_painter.cpp tree_painter.h
        tree_picture.cpp tree_picture.h
        tree_view.cpp tree_view.h
    USES ttt_search ttt_widgets)
