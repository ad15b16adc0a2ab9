"""Changes GNOME's settings under the real portal, and watches the window."""

import os
import subprocess
import sys
import time

from PIL import ImageGrab

LIGHT, DARK, HIGH_CONTRAST = (0xe8, 0xec, 0xf6), (0x16, 0x1a, 0x23), (0, 0, 0)


def choose(key, value):
    subprocess.run(
        ["gsettings", "set", "org.gnome.desktop.interface", key, value],
        check=True)


def await_background(colour):
    """With no window manager, the window is at the screen's top left."""
    deadline = time.monotonic() + 60
    while (seen := ImageGrab.grab().getpixel((6, 300))) != colour:
        if time.monotonic() > deadline:
            sys.exit(f"The window stays {seen}, and not {colour}.")
        time.sleep(0.1)


def main():
    choose("color-scheme", "prefer-dark")
    portals = [
        subprocess.Popen(["/usr/libexec/" + name], env={
            **os.environ, "XDG_CURRENT_DESKTOP": "GNOME"})
        for name in ["xdg-desktop-portal-gtk", "xdg-desktop-portal"]]
    subprocess.run(["gdbus", "wait", "--session", "--timeout", "60",
                    "org.freedesktop.portal.Desktop"], check=True)
    program = subprocess.Popen([sys.argv[1], "-geometry", "+0+0"])
    try:
        await_background(DARK)
        choose("color-scheme", "default")
        await_background(LIGHT)
        choose("gtk-theme", "HighContrast")
        await_background(HIGH_CONTRAST)
        assert program.poll() is None, "that was the empty screen"
        choose("gtk-theme", "Adwaita")
        await_background(LIGHT)
    finally:
        for process in [program, *portals]:
            process.kill()


main()
