// What the game's start-up is measured against: a window of the same size with nothing in it,
// or with the words given on the command line, which makes Qt load its fonts.

#include <QApplication>
#include <QLabel>
#include <QMainWindow>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    if (argc > 1)
        window.setCentralWidget(new QLabel(argv[1]));
    window.resize(527, 714);
    window.show();
    return QApplication::exec();
}
