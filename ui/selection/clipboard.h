/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cells or objects on the desktop's clipboard. A clip is a project whose one layer holds them, where they
 * were. Another running Blitloom gets it as the bytes of a project file. */
#pragma once

#include "core/model/project/project.h"

#include <gtk/gtk.h>

typedef void (*BlClipFunc) (gpointer owner, const BlProject *clip);

void bl_clipboard_set_clip (GdkClipboard *clipboard, const BlProject *clip);

/* Calls back later, with NULL if the clipboard has no clip, unless the owner, a GObject, is gone by then. */
void bl_clipboard_read_clip (GdkClipboard *clipboard, BlClipFunc received, gpointer owner);
