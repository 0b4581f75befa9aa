/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The projects that were opened or saved last, kept in the desktop's own list. */
#pragma once

#include <glib.h>

void bl_recent_add (const char *path);

/* Returns the paths of those that still exist, the latest first. */
GStrv bl_recent_list (guint most);
