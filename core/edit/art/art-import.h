/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a picture into a tileset, a sprite or a whole level. */
#pragma once

#include "core/base/task.h"
#include "core/edit/art/art.h"
#include "core/model/project/project.h"

#define BL_DEFAULT_TILE_SIDE 16

typedef enum
{
  BL_ART_AS_LEVEL,   /* a new level, and a tileset of its different tiles */
  BL_ART_AS_TILESET, /* the picture is the sheet */
  BL_ART_AS_SPRITES, /* a tileset, and a sprite with the file's animations or one for each row */
} BlArtUse;

/* All zero makes a level of 16×16 tiles. */
typedef struct
{
  BlArtUse use;
  /* 0 means 16. For sprites it means the file's frame size, or the whole picture if that fits in one
   * frame. */
  int tile_width;
  int tile_height;
  int margin;
  int spacing;
  BlTransparency transparency;
  gboolean matches_palette; /* each colour takes the nearest entry, unless the palette has none for art */
} BlArtOptions;

/* Guesses the options that a dialog should offer first. The tile size is never 0. `cell` is the size that
 * tiles should have unless the picture speaks against it, or zero. */
BlArtOptions bl_art_guess_options (const BlArt *art, BlPoint cell);

/* Adds to the end of the project's tilesets, and of its levels or sprites, under names from the art's file.
 * The colours are merged as bl_palette_merge() does. A failure leaves the project as it was. To show the
 * result first, pass a bl_shared_copy() of the project; the art is not changed, so it can be tried again. */
gboolean bl_project_add_art (BlProject *project, const BlArt *art, const BlArtOptions *options, BlTask *task,
                             GError **error);

/* Returns a new project, which gets an empty level unless the art becomes one. */
BlProject *bl_project_new_from_art (const BlArt *art, const BlArtOptions *options, BlTask *task,
                                    GError **error);
