/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a mock-up into a level and its tiles. */
#pragma once

#include "core/edit/art/art-import.h"

/* Tiles that are equal, as they are or flipped, become one, and clear ones become empty cells. The cells
 * expect `tileset` to be the next that is added to the project. */
BlLevel *bl_art_slice (const BlProject *project, const BlImage *picture, const char *name,
                       const BlArtOptions *options, BlTileset **tileset, BlTask *task, GError **error);

/* Whether every pixel of a box inside the image is transparent. */
gboolean bl_image_box_is_clear (const BlImage *image, BlRect box);
