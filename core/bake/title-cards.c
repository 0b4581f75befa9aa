/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/title-cards.h"

#include "core/engine/pack/pack.h"

#define GLYPH_WIDTH 5
#define GLYPH_HEIGHT 7
#define GLYPH_PITCH 6
#define MAX_SCALE 4

enum
{
  INK_BACKDROP,
  INK_SHADOW,
  INK_LOWER,
  INK_UPPER,
};

static const char letters[] = "ADEFGHIMNOPRSTV";

static const guint8 glyphs[][GLYPH_HEIGHT] = {
  { 14, 17, 17, 31, 17, 17, 17 }, { 30, 17, 17, 17, 17, 17, 30 }, { 31, 16, 16, 30, 16, 16, 31 },
  { 31, 16, 16, 30, 16, 16, 16 }, { 15, 16, 16, 19, 17, 17, 15 }, { 17, 17, 17, 31, 17, 17, 17 },
  { 14, 4, 4, 4, 4, 4, 14 },      { 17, 27, 21, 21, 17, 17, 17 }, { 17, 25, 21, 19, 17, 17, 17 },
  { 14, 17, 17, 17, 17, 17, 14 }, { 30, 17, 17, 30, 16, 16, 16 }, { 30, 17, 17, 30, 18, 17, 17 },
  { 15, 16, 16, 14, 1, 1, 30 },   { 31, 4, 4, 4, 4, 4, 4 },       { 17, 17, 17, 17, 10, 10, 4 },
};

static gboolean
is_inked (const char *text, int x, int y)
{
  const char *letter = strchr (letters, text[x / GLYPH_PITCH]);

  return letter != NULL && x % GLYPH_PITCH < GLYPH_WIDTH
         && (glyphs[letter - letters][y] >> (GLYPH_WIDTH - 1 - x % GLYPH_PITCH) & 1);
}

static void
draw_text (BlImage *image, const char *text, int top, int scale)
{
  int width = (int) strlen (text) * GLYPH_PITCH * scale;
  int shadow = scale / 2;

  for (int y = 0; y < GLYPH_HEIGHT * scale; y++)
    for (int x = 0; x < width; x++)
      if (is_inked (text, x / scale, y / scale))
        {
          BlPixel *pixel = bl_image_row (image, top + y) + (image->width - width) / 2 + x;

          pixel[shadow * image->width + shadow] = INK_SHADOW;
          *pixel = 2 * y < GLYPH_HEIGHT * scale || scale == 1 ? INK_UPPER : INK_LOWER;
        }
}

static BlImage *
draw_message (const char *text, int screen_width)
{
  int scale = MIN (screen_width / (((int) strlen (text) + 1) * GLYPH_PITCH), MAX_SCALE);
  BlImage *image = bl_image_new (screen_width, 2 * GLYPH_HEIGHT * scale + GLYPH_HEIGHT);

  draw_text (image, text, 0, scale);
  draw_text (image, "PRESS FIRE", image->height - GLYPH_HEIGHT, 1);
  return image;
}

BlProject *
bl_title_card_project (const BlGame *game, guint pack, const BlSettings *settings)
{
  static const BlPalette inks = {
    4, { [INK_SHADOW] = 0x882222, [INK_LOWER] = 0xffaa22, [INK_UPPER] = 0xffeecc }
  };
  gboolean is_title = (int) pack == game->title;
  g_autoptr (BlImage) image =
      is_title ? bl_shared_ref (game->project->title->image)
               : draw_message ((int) pack == game->ending ? "THE END" : "GAME OVER", settings->screen_width);
  BlProject *project = bl_project_new ();
  BlTileset *tileset = bl_tileset_new ("", image, image->width, image->height);
  BlLevel *level =
      bl_level_new (bl_game_pack_name (game, pack), 1, 1, settings->screen_width, settings->screen_height);
  BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_tiles (level->name, 1, 1));

  project->palette = is_title ? game->project->title->palette : inks;
  project->palette.cycle_count = 0;
  project->lives = game->project->lives;
  bl_tileset_add_tile (tileset, (BlRect){ 0, 0, image->width, image->height });
  bl_grid_set (layer->grid, 0, 0, (BlCell){ .tileset = 1 });
  layer->offset_x = (settings->screen_width - image->width) / 2;
  layer->offset_y = (image->height - settings->screen_height) / 2;
  bl_project_append_tileset (project, tileset);
  g_ptr_array_add (project->levels, level);
  return project;
}
