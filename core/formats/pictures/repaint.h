/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts what was painted on a tileset into the file that its sheet came from. */
#pragma once

#include "core/model/project/project.h"

/* Returns `file` with the painted pixels and the added tiles, in its own format. Its other pixels and its
 * palette stay, and a colour that the palette lacks is added to it. `name` is for messages.
 *
 * Fails with BL_ERROR_UNSUPPORTED if that would lose anything of the picture or of the painting. */
GBytes *bl_picture_repaint (GBytes *file, const char *name, const BlTileset *tileset,
                            const BlPalette *palette, GError **error);
