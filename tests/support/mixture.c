/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/mixture.h"

#include "core/engine/game/keys.h"
#include "core/engine/game/text/status-bar.h"
#include "tests/support/random-project.h"
#include "tests/support/text-scene.h"

#define MOST_SPEED 8

static int
pick (GRand *random, int least, int most)
{
  return g_rand_int_range (random, least, most + 1);
}

static gboolean
one_in (GRand *random, int count)
{
  return pick (random, 1, count) == 1;
}

static int
find_most_depth (BlSettings settings)
{
  return settings.chipset == BL_CHIPSET_AGA ? 8 : 6;
}

/* The copper has least time on the largest screens, so those come often. */
BlSettings
bl_mixture_settings (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (~seed);
  BlSettings settings = { .chipset = seed % 2 == 0 ? BL_CHIPSET_OCS : BL_CHIPSET_AGA };

  settings.video = one_in (random, 2) ? BL_VIDEO_NTSC : BL_VIDEO_PAL;

  int tallest = settings.video == BL_VIDEO_NTSC ? BL_NTSC_HEIGHT : BL_PAL_HEIGHT;

  settings.screen_width = 16 * (one_in (random, 2) ? pick (random, 8, 20) : 20 - one_in (random, 3));
  settings.screen_height = one_in (random, 2) ? pick (random, 64, tallest) : tallest;
  settings.speed = pick (random, 1, MOST_SPEED);
  settings.depth = one_in (random, 3) ? 0 : pick (random, 1, find_most_depth (settings));
  return settings;
}

static void
choose_playfields (BlRandomScene *shape, GRand *random)
{
  static const int periods[] = { 16, 32, 48, 64, 96, 128, 200, 256 };

  if (one_in (random, 4))
    {
      shape->playfields = 2;
      shape->depth = shape->is_aga ? pick (random, 5, 8) : 4;
      shape->sprite_backdrop_period = periods[pick (random, 0, shape->is_aga ? 7 : 4)];
      shape->sprite_backdrop_colours = one_in (random, 2) ? 3 : 15;
    }
  else if (one_in (random, 2))
    {
      shape->playfields = 2;
      shape->depth = 4;
      shape->has_foreground = one_in (random, 3);
      shape->bands = one_in (random, 3) ? 0 : pick (random, 1, 8);
      shape->far_offset = one_in (random, 4) ? pick (random, -40, 40) : 0;
    }
  else
    {
      shape->has_half_brite = !shape->is_aga && shape->depth == 6;
      shape->bands = one_in (random, 4) ? pick (random, 1, 8) : 0;
    }
}

static BlRandomScene
choose_shape (GRand *random, BlSettings settings)
{
  BlRandomScene shape = { .is_aga = settings.chipset == BL_CHIPSET_AGA };

  shape.width = settings.screen_width / 16 + pick (random, 0, 12);
  shape.height = settings.screen_height / 16 + pick (random, 1, 16);
  shape.depth = settings.depth > 0 ? MAX (settings.depth, 2) : pick (random, 2, find_most_depth (settings));
  shape.gradients = pick (random, 0, 2);
  choose_playfields (&shape, random);
  if (shape.depth > 2 && shape.depth < 8 && !shape.has_half_brite && one_in (random, 2))
    shape.colour_zones = one_in (random, 2) ? BL_ZONES_APART : BL_ZONES_TOUCH;
  if (shape.bands > 0 && shape.playfields < 2)
    return shape;
  shape.hero = one_in (random, 5) ? BL_SCENE_NO_HERO : pick (random, BL_SCENE_TOP_DOWN, BL_SCENE_PLATFORMER);
  shape.hero_speed = 50 * settings.speed;
  shape.actors = one_in (random, 4) ? 0 : pick (random, 1, 20);
  shape.has_status_bar = one_in (random, 2);
  shape.has_sprites = shape.sprite_backdrop_period == 0 && !shape.has_half_brite && !one_in (random, 3);
  return shape;
}

/* A steep gradient changes all its bits on every line, so that it meets whatever else the copper does. */
static void
vary_gradients (BlLevel *level, GRand *random)
{
  if (level->gradient_count == 1 && one_in (random, 3))
    level->gradients[0].entry = 1;
  for (BlGradient *each = level->gradients; each < level->gradients + level->gradient_count; each++)
    {
      each->follows_level = one_in (random, 2);
      if (one_in (random, 3))
        continue;
      each->stop_count = BL_MAX_GRADIENT_STOPS;
      for (int stop = 0; stop < each->stop_count; stop++)
        each->stops[stop] =
            (BlGradientStop){ stop * (each->follows_level ? 29 : 17), stop % 2 == 0 ? 0x0380c5 : 0xfc07e1 };
    }
}

/* It may then be in another of AGA's banks, or change a colour of a backdrop, a zone or a sprite. */
static void
move_last_gradient (BlProject *project, GRand *random)
{
  const BlPalette *palette = &project->palette;
  BlLevel *level = project->levels->pdata[0];
  int entry = pick (random, 1, palette->count - 1);

  for (int i = 0; i < palette->cycle_count; i++)
    if (entry >= palette->cycles[i].first && entry <= palette->cycles[i].last)
      return;
  level->gradients[level->gradient_count - 1].entry = entry;
}

/* Such a hero takes one channel of AGA's. */
static void
leave_a_lone_hero_of_three_colours (BlProject *project)
{
  const BlLevel *level = project->levels->pdata[0];
  const BlSprite *hero = bl_project_get_sprite (project, project->sprites->len - 3);
  const BlAnimation *idle = hero->animations->pdata[0];
  BlImage *sheet =
      (BlImage *) bl_project_find_tileset (project, g_array_index (idle->frames, BlFrame, 0).tileset)->sheet;
  int last = 0;

  for (int i = 0; i < sheet->width * sheet->height; i++)
    last = MAX (last, sheet->pixels[i] & BL_PIXEL_INDEX);
  for (int i = 0; i < sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
      sheet->pixels[i] = last - i % 3;
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = layer->kind == BL_LAYER_OBJECTS ? layer->objects->len : 0; j > 0; j--)
        if (bl_layer_get_object (layer, j - 1)->sprite > hero->id)
          g_ptr_array_remove_index (layer->objects, j - 1);
    }
}

/* A playfield then needs fewer bitmaps, and all its actors may be sprites. */
static void
leave_plain_terrain (BlProject *project)
{
  BlLevel *level = project->levels->pdata[0];

  for (guint i = level->layers->len; i > 0; i--)
    {
      const BlLayer *layer = bl_level_get_layer (level, i - 1);

      if (layer->kind == BL_LAYER_TILES && !g_str_equal (layer->name, "Base"))
        g_ptr_array_remove_index (level->layers, i - 1);
    }
}

/* No modulo reaches from the end of such a playfield to its start, which is on the line where the other one
 * wraps. A level without actors gets it twice instead. */
static void
make_bands_jump (BlLevel *level, BlRandomScene shape, BlSettings settings)
{
  gboolean has_hero = shape.hero != BL_SCENE_NO_HERO;
  int view = settings.screen_height - (has_hero && shape.has_status_bar ? BL_STATUS_HEIGHT : 0);
  int height = ((view + 15) / 16 + 2) * 16;

  for (guint i = 0; i < level->playfields->len; i++)
    {
      BlPlayfield *playfield = &g_array_index (level->playfields, BlPlayfield, i);

      if (playfield->bands.count > 0 || (!has_hero && shape.actors == 0 && !shape.has_sprites))
        *playfield = (BlPlayfield){
          0.5, 1, 1024, height, { 2, { { 0, 40, -0.25 - i, -2 }, { 40, height - 40, -0.5, -0.5 } } }
        };
    }
}

BlProject *
bl_mixture_new (guint32 seed, BlSettings settings)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlRandomScene shape = choose_shape (random, settings);
  BlProject *project = bl_random_scene (seed, shape);

  vary_gradients (project->levels->pdata[0], random);
  if (settings.depth == 1)
    project->palette.cycle_count = 0;

  /* The plain redraw has own masks only where no index moves. */
  gboolean keeps_own_masks = seed % 7 == 0 && settings.depth != 1 && shape.sprite_backdrop_period == 0
                             && shape.colour_zones == BL_ZONES_NONE;

  for (guint i = 0; !keeps_own_masks && i < project->sprites->len; i++)
    {
      bl_project_edit_sprite (project, i)->has_own_masks = FALSE;
      bl_project_edit_sprite (project, i)->depth = 0;
    }
  if (one_in (random, 2))
    bl_test_add_text (project);
  if (shape.has_sprites && one_in (random, 3))
    leave_a_lone_hero_of_three_colours (project);
  if (one_in (random, 4))
    leave_plain_terrain (project);
  if (shape.bands > 0 && one_in (random, 3))
    make_bands_jump (project->levels->pdata[0], shape, settings);
  if (shape.gradients > 0 && !shape.has_half_brite && one_in (random, 3))
    move_last_gradient (project, random);
  return project;
}

/* Returns where its entries start. The halves of Extra Half-Brite can cycle only in their own places. */
static int
join_palette (BlPalette *palette, const BlPalette *own)
{
  int first = MIN (palette->count, BL_MAX_COLOURS - own->count);

  for (int i = 0; first == palette->count && i < own->cycle_count; i++)
    if (own->cycles[own->cycle_count - 1].first != own->cycles[0].first + 32)
      {
        BlCycle *cycle = &palette->cycles[palette->cycle_count++];

        *cycle = own->cycles[i];
        cycle->first += first;
        cycle->last += first;
      }
  for (; palette->count < first + own->count; palette->count++)
    palette->colours[palette->count] = own->colours[palette->count - first];
  return first;
}

static void
shift_references (BlLayer *layer, guint tilesets, guint sprites)
{
  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    {
      BlObject *object = layer->objects->pdata[i];

      object->sprite += object->sprite != 0 ? sprites : 0;
    }
  for (int i = 0; layer->kind == BL_LAYER_TILES && i < layer->grid->width * layer->grid->height; i++)
    {
      BlCell cell = bl_grid_get (layer->grid, i % layer->grid->width, i / layer->grid->width);

      cell.tileset += cell.tileset != 0 ? tilesets : 0;
      bl_grid_set (layer->grid, i % layer->grid->width, i / layer->grid->width, cell);
    }
}

void
bl_mixture_join (BlProject *game, BlProject *mixture)
{
  BlLevel *level = mixture->levels->pdata[0];
  int first = join_palette (&game->palette, &mixture->palette);
  guint tilesets = game->tilesets->len;

  for (guint i = 0; i < level->layers->len; i++)
    shift_references (level->layers->pdata[i], tilesets, game->sprites->len);
  for (int i = 0; i < level->gradient_count; i++)
    level->gradients[i].entry += level->gradients[i].entry != BL_GRADIENT_BACKDROP ? first : 0;
  while (mixture->tilesets->len > 0)
    {
      BlTileset *tileset = bl_project_steal_tileset (mixture, 0);

      for (int i = 0; i < tileset->sheet->width * tileset->sheet->height; i++)
        if (!(tileset->sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
          ((BlImage *) tileset->sheet)->pixels[i] += first;
      bl_project_append_tileset (game, tileset);
    }
  while (mixture->sprites->len > 0)
    {
      BlSprite *sprite = g_ptr_array_steal_index (mixture->sprites, 0);

      /* These two depend on register numbers. */
      sprite->has_own_masks = FALSE;
      sprite->depth = 0;
      for (guint i = 0; i < sprite->animations->len; i++)
        {
          GArray *frames = bl_sprite_edit_animation (sprite, i)->frames;

          for (guint j = 0; j < frames->len; j++)
            g_array_index (frames, BlFrame, j).tileset += tilesets;
        }
      bl_project_append_sprite (game, sprite);
    }
  g_free (level->name);
  level->name = g_strdup_printf ("Scene %u", game->levels->len + 1);
  g_ptr_array_add (game->levels, g_ptr_array_steal_index (mixture->levels, 0));
}

BlScript *
bl_mixture_script (guint32 seed, guint steps)
{
  g_autoptr (BlScript) sweep = bl_random_sweep (seed, steps);
  BlScript *script = bl_script_new ();

  script->counts_steps = TRUE;
  for (guint i = 0; i < sweep->lines->len; i++)
    {
      BlScriptLine line = g_array_index (sweep->lines, BlScriptLine, i);

      bl_script_append (script, line.frames, line.keys);
      if (i != sweep->lines->len / 2)
        continue;
      bl_script_append (script, 3, BL_KEY_PAUSE);
      bl_script_append (script, 1, 0);
      bl_script_append (script, 1, BL_KEY_PAUSE);
    }
  bl_script_append (script, 1, BL_KEY_RIGHT | BL_KEY_DOWN);
  if (seed % 2 == 1)
    bl_script_append (script, 4, BL_KEY_PAUSE);
  return script;
}
