/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* The keys of the preview's actions, for another window that has the editor's "win" actions. */
GtkEventController *bl_preview_shortcuts_new (void);
