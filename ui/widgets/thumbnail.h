/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

#include <gtk/gtk.h>

/* A box of the image in the middle of a clear square: enlarged a whole number of times, or shrunk to fit. */
GdkTexture *bl_thumbnail_new (const BlImage *image, BlRect box, const BlPalette *palette, int side);
