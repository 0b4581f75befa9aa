/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explains a parser's error when its cause is the markers of a merge that git could not finish. */
#pragma once

#include <glib.h>

/* Call these after reading has failed. If the file has conflict markers, they replace the error by one that
 * names the conflict and its line. They return FALSE. */
gboolean bl_blame_git_conflict (GBytes *file, const char *name, GError **error);
gboolean bl_blame_git_conflict_in_file (const char *path, GError **error);
