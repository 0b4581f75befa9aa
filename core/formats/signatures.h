/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells from a file's first bytes which kind of project or map it is. Pictures have bl_picture_recognise().
 */
#pragma once

#include <glib.h>

gboolean bl_project_recognise (GBytes *head);

/* Accepts a map, a tileset or a template, in XML or JSON. */
gboolean bl_tiled_recognise (GBytes *head);
gboolean bl_tiled_is_json (GBytes *head);

gboolean bl_ldtk_recognise (GBytes *head);

/* Accepts the pointer that Git LFS leaves in place of a file that it has not fetched. */
gboolean bl_git_lfs_recognise (GBytes *head);
