/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small square pictures of tiles. */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

#include <gtk/gtk.h>

/* Draws `box` in the middle of a clear square, enlarged a whole number of times or shrunk to fit. */
GdkTexture *bl_thumbnail_new (const BlImage *image, BlRect box, const BlPalette *palette, int side);
