/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that add a picture to the project as a tileset, as sprites or as a level. */
#include "ui/art/art-dialog.h"
#include "ui/shell/actions/action.h"

static void
add_tileset (BlWindow *window)
{
  bl_window_choose_and_add_art (window, BL_ART_AS_TILESET);
}

static void
add_sprites (BlWindow *window)
{
  bl_window_choose_and_add_art (window, BL_ART_AS_SPRITES);
}

static void
add_level (BlWindow *window)
{
  bl_window_choose_and_add_art (window, BL_ART_AS_LEVEL);
}

const BlAction bl_art_actions[] = {
  { "add-tileset", .activate = add_tileset },
  { "add-sprites", .activate = add_sprites },
  { "add-picture-level", .activate = add_level },
  { NULL },
};
