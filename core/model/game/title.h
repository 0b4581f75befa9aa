/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The picture of a card: the title, the ending or the game over. It has a palette of its own. */
#pragma once

#include "core/model/art/image.h"
#include "core/model/art/palette.h"

typedef struct
{
  BlShared shared;
  BlImage *image; /* shown in the middle of the screen */
  BlPalette palette;
} BlTitle;

/* Takes a reference to the image. */
BlTitle *bl_title_new (const BlImage *image, const BlPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTitle, bl_shared_unref)
