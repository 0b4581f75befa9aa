/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hero for a project that has no art for one yet. The picture is CC0. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/objects/hero-edits.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-merge.h"

#include <glib/gi18n.h>

#define SIDE 16
#define LEG_ROWS 4
#define SMALL_PALETTE 16

enum
{
  STANDING,
  STRIDING,
  PASSING,
  LEAPING,
  FRAME_COUNT,
};

// clang-format off
static const char symbols[] = "#ro.";
static const BlColour colours[] = { 0x111122, 0xdd3322, 0xffbb77, 0xffffff };

static const char body[SIDE - LEG_ROWS][SIDE + 1] = {
  "     ######     ",
  "    #rrrr.r#    ",
  "   #rrrrrrrr##  ",
  "   #rrrrrrrrrr# ",
  "   ##ooo.#o###  ",
  "   #oooo.#oo#   ",
  "   #oooooooo#   ",
  "    #oooo###    ",
  "   ##......##   ",
  "  #o#rrrrrr#o#  ",
  "  #o#rrrrrr#o#  ",
  "   ##rrrrrr##   ",
};

static const char legs[FRAME_COUNT][LEG_ROWS][SIDE + 1] = {
  [STANDING] = { "    #rr##rr#    ", "    #rr##rr#    ", "    #...#...#   ", "    #########   " },
  [STRIDING] = { "   #rrr##rrr#   ", "  #.r##  #rr##  ", "  #..#   #...#  ", "   ###   #####  " },
  [PASSING] = { "     #rrrr#     ", "     #rrr#      ", "     #....#     ", "     ######     " },
  [LEAPING] = { "  ##rrr##rrr.#  ", " #..r##  ##..#  ", "  #.##     ##   ", "   #            " },
};
// clang-format on

static BlArt *
draw_frames (void)
{
  BlArt *art = bl_art_new (SIDE * FRAME_COUNT, SIDE, FALSE);

  art->palette.count = G_N_ELEMENTS (colours);
  memcpy (art->palette.colours, colours, sizeof colours);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < art->image->width; x++)
      {
        const char *row = y < SIDE - LEG_ROWS ? body[y] : legs[x / SIDE][y - (SIDE - LEG_ROWS)];

        if (row[x % SIDE] != ' ')
          bl_image_row (art->image, y)[x] = strchr (symbols, row[x % SIDE]) - symbols;
      }
  return art;
}

static BlPixel
find_nearest_entry (const BlPalette *palette, BlColour colour)
{
  int nearest = bl_palette_find_nearest (palette, colour, -1, -1);

  return MAX (nearest, 0);
}

/* The stand-in gets its own colours only if they cost no further bitplane. */
static void
choose_colours (BlPalette *palette, BlArt *art)
{
  int entries = MAX (1 << g_bit_storage (MAX (palette->count, 1) - 1), SMALL_PALETTE);

  if (palette->count + art->palette.count < entries)
    {
      bl_palette_merge (palette, &art, 1, NULL);
      return;
    }
  for (int i = 0; i < art->image->width * SIDE; i++)
    if (!(art->image->pixels[i] & BL_PIXEL_TRANSPARENT))
      art->image->pixels[i] = find_nearest_entry (palette, colours[art->image->pixels[i]]);
}

static void
add_animation (BlSprite *sprite, const char *name, guint tileset, int first, int last)
{
  BlAnimation *animation = bl_sprite_add_animation (sprite, name);

  for (int i = first; i <= last; i++)
    g_array_append_vals (animation->frames,
                         &(BlFrame){ tileset, { i * SIDE, 0, SIDE, SIDE }, BL_FIRST_FRAME_MILLISECONDS }, 1);
}

guint
bl_project_add_stand_in (BlProject *project)
{
  if (project->tilesets->len >= BL_MAX_TILESETS)
    return 0;

  g_autoptr (BlArt) art = draw_frames ();
  BlSprite *sprite = bl_sprite_new (_ ("Stand-in"));

  choose_colours (&project->palette, art);

  BlTileset *tileset = bl_tileset_new (sprite->name, art->image, SIDE, SIDE);
  guint id = bl_project_append_tileset (project, tileset);

  bl_tileset_cut (tileset, NULL);
  add_animation (sprite, "idle", id, STANDING, STANDING);
  add_animation (sprite, "walk", id, STRIDING, PASSING);
  add_animation (sprite, "jump", id, LEAPING, LEAPING);
  return bl_project_append_sprite (project, sprite);
}
