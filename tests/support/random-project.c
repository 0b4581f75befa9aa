/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/random-project.h"

#include "core/engine/game/keys.h"

#define SHEET_COLUMNS 8

static void
add_noise_tileset (BlProject *project, GRand *random, int tiles, int width, int height, gboolean has_holes)
{
  int rows = (tiles + SHEET_COLUMNS - 1) / SHEET_COLUMNS;
  g_autoptr (BlImage) sheet = bl_image_new (SHEET_COLUMNS * width, rows * height);
  BlTileset *tileset = bl_tileset_new (has_holes ? "scenery" : "ground", sheet, width, height);

  for (int i = 0; i < sheet->width * sheet->height; i++)
    if (!has_holes || g_rand_int_range (random, 0, 3) > 0)
      sheet->pixels[i] = g_rand_int_range (random, 1, project->palette.count);
  for (int i = 0; i < tiles; i++)
    bl_tileset_add_tile (tileset,
                         (BlRect){ i % SHEET_COLUMNS * width, i / SHEET_COLUMNS * height, width, height });
  bl_project_append_tileset (project, tileset);
}

BlCell
bl_random_cell (GRand *random, const BlProject *project)
{
  int index = g_rand_int_range (random, 0, (int) project->tilesets->len);
  const BlTileset *tileset = bl_project_get_tileset (project, index);
  BlCell cell = { .tileset = index + 1 };

  cell.tile = g_rand_int_range (random, 0, (int) tileset->tiles->len);
  cell.flips = g_rand_int_range (random, 0, 8);
  cell.flags = g_rand_boolean (random) ? BL_FLAG_CLOSE : 0;
  if (g_rand_boolean (random))
    {
      cell.offset_x = g_rand_int_range (random, 1 - tileset->tile_width, tileset->tile_width);
      cell.offset_y = g_rand_int_range (random, 1 - tileset->tile_height, tileset->tile_height);
    }
  return cell;
}

static void
add_layers (BlLevel *level, const BlProject *project, GRand *random, int scenery_layers)
{
  BlGrid *ground =
      bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Ground", level->width, level->height))->grid;
  int cells = level->width * level->height;
  int tiles = (int) bl_project_get_tileset (project, 0)->tiles->len;

  for (int i = 0; i < cells; i++)
    if (scenery_layers == 0 || g_rand_int_range (random, 0, 8) > 0)
      bl_grid_set (ground, i % level->width, i / level->width,
                   (BlCell){ .tileset = 1, .tile = g_rand_int_range (random, 0, tiles) });
  for (int number = 1; number <= scenery_layers; number++)
    {
      g_autofree char *name = g_strdup_printf ("Scenery %d", number);
      BlGrid *grid =
          bl_level_insert_layer (level, -1, bl_layer_new_tiles (name, level->width, level->height))->grid;

      for (int i = 0; i < cells; i++)
        if (g_rand_int_range (random, 0, 20) == 0)
          bl_grid_set (grid, i % level->width, i / level->width, bl_random_cell (random, project));
    }
}

BlProject *
bl_random_project (guint32 seed, BlRandomProject shape)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlProject *project = bl_project_new ();
  int cell_width = shape.cell_width > 0 ? shape.cell_width : 16;
  int cell_height = shape.cell_height > 0 ? shape.cell_height : 16;
  BlLevel *level = bl_level_new ("Random", shape.width, shape.height, cell_width, cell_height);

  project->palette.count = shape.colours;
  for (int i = 1; i < shape.colours; i++)
    project->palette.colours[i] = g_rand_int (random) & 0xffffff;
  add_noise_tileset (project, random, shape.tiles > 0 ? shape.tiles : 24, cell_width, cell_height, FALSE);
  if (shape.scenery_layers > 0)
    add_noise_tileset (project, random, 6, cell_width + 7, cell_height + 12, TRUE);
  add_layers (level, project, random, shape.scenery_layers);
  g_ptr_array_add (project->levels, level);
  return project;
}

BlScript *
bl_random_script (guint32 seed, guint frames)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlScript *script = bl_script_new ();

  while (frames > 0)
    {
      guint length = g_rand_int_range (random, 1, g_rand_int_range (random, 0, 4) == 0 ? 60 : 4);

      length = MIN (length, frames);
      bl_script_append (script, length, g_rand_int_range (random, 0, 32));
      frames -= length;
    }
  return script;
}

BlScript *
bl_random_sweep (guint32 seed, guint frames)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlScript *script = bl_script_new ();

  for (guint done = 0, line = 0; done < frames; line++)
    {
      BlKeys onward = done < frames / 2 ? BL_KEY_RIGHT | BL_KEY_DOWN : BL_KEY_LEFT | BL_KEY_UP;
      BlKeys directions = BL_KEY_LEFT | BL_KEY_RIGHT | BL_KEY_UP | BL_KEY_DOWN;
      BlKeys aside = line % 4 == 1 ? onward ^ directions : g_rand_int_range (random, 0, 32);
      guint length = g_rand_int_range (random, 1, line % 2 == 0 ? 12 : 5);

      length = MIN (length, frames - done);
      bl_script_append (script, length, line % 2 == 0 ? onward : aside);
      done += length;
    }
  return script;
}

BlProject *
bl_random_scatter (int count)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 150, 80, 32 });
  BlGrid *rocks =
      bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_tiles ("Rocks", 150, 80))
          ->grid;

  for (int i = 0; i < count; i++)
    {
      int place = i * 487 % 1200;

      bl_grid_set (rocks, 1 + place % 48 * 3, 1 + place / 48 * 3,
                   (BlCell){ i % 23, 1, i % 8, .offset_x = 3 + i % 11, .offset_y = -3 - i % 9 });
    }
  return project;
}

void
bl_test_give_halves (BlPalette *palette, int distance)
{
  for (int i = 0; i < 64; i++)
    if ((i & distance) == 0)
      {
        BlColour levels = palette->colours[i] >> 4 & 0x0f0f0f;

        palette->colours[i] = levels * 0x11;
        palette->colours[i + distance] = (levels >> 1 & 0x070707) * 0x11;
      }
}
