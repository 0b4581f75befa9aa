/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading GTK's headers is most of the time that a file of the editor takes to compile, or to lint. */
#include <gtk/gtk.h>
