/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/colour-zones.h"

#define TILE 16
#define ZONE_TILES 4
#define SCENE_ZONE_ROWS 3
#define SCENE_ZONE_COLOURS 2
#define SCENE_FREE_LINES 4
#define GRADIENT_ENTRY 1

/* Returns the first of so many new entries, whose colours differ from all others even in four bits a gun. */
static int
add_entries (BlPalette *palette, int count, GRand *random)
{
  for (int end = palette->count + count; palette->count < end;)
    {
      BlColour colour = g_rand_int (random) & 0xffffff;
      gboolean is_new = bl_colour_to_rgb4 (colour) != 0;

      for (int i = 0; i < palette->count; i++)
        is_new = is_new && bl_colour_to_rgb4 (palette->colours[i]) != bl_colour_to_rgb4 (colour);
      if (is_new)
        palette->colours[palette->count++] = colour;
    }
  return palette->count - count;
}

/* Returns the id of a row of tiles. The first `free_lines` have only the entry `plain`. */
static guint
add_noise (BlProject *project, int first, int count, int plain, int free_lines, GRand *random)
{
  g_autoptr (BlImage) sheet = bl_image_new (ZONE_TILES * TILE, TILE);

  for (int i = 0; i < sheet->width * TILE; i++)
    sheet->pixels[i] =
        i / sheet->width < free_lines || i % 7 == 0 ? plain : first + g_rand_int_range (random, 0, count);

  BlTileset *tileset = bl_tileset_new ("zone", sheet, TILE, TILE);
  guint id = bl_project_next_tileset_id (project);

  bl_tileset_cut (tileset, NULL);
  bl_project_append_tileset (project, tileset);
  return id;
}

static void
fill_row (BlGrid *grid, int row, guint tileset, gboolean keeps_holes, GRand *random)
{
  for (int column = 0; column < grid->width; column++)
    if (!keeps_holes || bl_grid_get (grid, column, row).tileset != 0)
      bl_grid_set (grid, column, row,
                   (BlCell){ .tileset = tileset, .tile = g_rand_int_range (random, 0, ZONE_TILES) });
}

void
bl_scene_add_colour_zones (BlProject *project, BlRandomScene shape, GRand *random)
{
  BlLevel *level = project->levels->pdata[0];
  gboolean has_backdrop = shape.sprite_backdrop_period > 0;
  gboolean is_dual = level->playfields->len > 1 && !has_backdrop;
  gboolean touches = shape.colour_zones == BL_ZONES_TOUCH;
  int count = !is_dual ? 1 << shape.depth : shape.is_aga ? 16 : 8;

  for (guint i = 0; i < project->sprites->len; i++)
    ((BlSprite *) project->sprites->pdata[i])->has_own_masks = FALSE;
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlImage *sheet = bl_project_get_tileset (project, i)->sheet;

      for (BlPixel *pixel = (BlPixel *) sheet->pixels; pixel < sheet->pixels + sheet->width * sheet->height;
           pixel++)
        if (*pixel < count << is_dual && *pixel % count >= count - SCENE_ZONE_COLOURS)
          *pixel -= SCENE_ZONE_COLOURS;
    }
  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = level->layers->pdata[i];
      int plain = is_dual && layer->playfield == 0 ? count + 1 : 1;
      guint tileset = 0;

      if (has_backdrop && layer->playfield == 0)
        continue;
      for (int row = 0; g_str_equal (layer->name, "Base") && row < level->height; row++)
        {
          if (row % SCENE_ZONE_ROWS == 0 && project->palette.count + SCENE_ZONE_COLOURS <= BL_MAX_COLOURS)
            tileset = add_noise (project, add_entries (&project->palette, SCENE_ZONE_COLOURS, random),
                                 SCENE_ZONE_COLOURS, plain, touches ? 0 : SCENE_FREE_LINES, random);
          if (tileset != 0)
            fill_row (layer->grid, row, tileset, TRUE, random);
        }
    }
}

static void
add_zones (BlProject *project, BlLayer *layer, BlZonedLevel shape, GRand *random)
{
  gboolean has_gradient = shape.gradients > 1 && layer->playfield == 0;
  int first = 0;
  guint tileset = 0;

  for (int row = 0; row < shape.height; row++)
    {
      if (row % shape.zone_rows == 0)
        first = add_entries (&project->palette, shape.colours, random);
      if (row % shape.zone_rows < 2)
        tileset = add_noise (project, first, shape.colours, has_gradient ? GRADIENT_ENTRY : first,
                             row % shape.zone_rows == 0 ? shape.free_lines : 0, random);
      fill_row (layer->grid, row, tileset, FALSE, random);
      for (int column = 0; column < shape.width; column++)
        if (layer->playfield > 0 ? column % 4 < 2 : shape.gradients > 0 && column % 4 == 0)
          bl_grid_set (layer->grid, column, row, (BlCell){ 0 });
    }
}

BlProject *
bl_zoned_project (guint32 seed, BlZonedLevel shape)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlProject *project = bl_project_new ();
  BlLevel *level = bl_level_new ("Zones", shape.width, shape.height, TILE, TILE);

  g_ptr_array_add (project->levels, level);
  g_array_set_size (level->playfields, 0);
  project->palette.count = GRADIENT_ENTRY + 1;
  for (int i = 0; i < MAX (shape.playfields, 1); i++)
    {
      BlLayer *layer = bl_level_insert_layer (
          level, -1, bl_layer_new_tiles (i == 0 ? "Far" : "Near", shape.width, shape.height));

      g_array_append_vals (level->playfields,
                           i + 1 < shape.playfields ? &(BlPlayfield){ 0.5, shape.back_parallax_y }
                                                    : &(BlPlayfield){ 1, 1 },
                           1);
      layer->playfield = i;
      add_zones (project, layer, shape, random);
    }
  for (int i = 0; i < shape.gradients; i++)
    {
      BlGradient *gradient = &level->gradients[level->gradient_count++];

      *gradient =
          (BlGradient){ i == 0 ? BL_GRADIENT_BACKDROP : GRADIENT_ENTRY, i == 0, BL_MAX_GRADIENT_STOPS };
      for (int stop = 0; stop < gradient->stop_count; stop++)
        gradient->stops[stop] =
            (BlGradientStop){ stop * (i == 0 ? 31 : 17), (stop + i) % 2 == 0 ? 0x0003f7 : 0xfff102 };
    }
  return project;
}

void
bl_zoned_project_repeat_back (BlProject *project, int period)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (period);
  BlLevel *level = project->levels->pdata[0];
  int first = add_entries (&project->palette, 3, random);
  guint tileset = add_noise (project, first, 3, first, 0, random);

  g_array_index (level->playfields, BlPlayfield, 0).repeat_width = period;
  for (int row = 0; row < level->height; row++)
    fill_row (((BlLayer *) level->layers->pdata[0])->grid, row, tileset, TRUE, random);
}
