/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives pictures to the heroes and other actors that a map marks only with a bare rectangle or point. */
#include "core/edit/mapping/mapper.h"
#include "core/edit/objects/object-iterator.h"
#include "core/edit/types/stand-ins.h"
#include "core/edit/types/stock-types.h"
#include "core/model/game/behaviour.h"
#include "core/model/level/tile-use.h"

#include <glib/gi18n.h>

#define SMALLEST_SIDE 8
#define FRAME_MILLISECONDS 100

typedef struct
{
  int light;
  int dark;
} Shades;

static void
widen_shades (Shades *shades, const BlPalette *palette, const BlImage *sheet, BlRect box)
{
  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      {
        BlPixel pixel = bl_image_row (sheet, y)[x];
        int brightness = bl_colour_distance (palette->colours[pixel & BL_PIXEL_INDEX], 0);

        if (pixel & BL_PIXEL_TRANSPARENT)
          continue;
        if (shades->light < 0 || brightness > bl_colour_distance (palette->colours[shades->light], 0))
          shades->light = pixel;
        if (shades->dark < 0 || brightness < bl_colour_distance (palette->colours[shades->dark], 0))
          shades->dark = pixel;
      }
}

/* Uses the lightest and darkest colours of the levels, since a new one could cost the Amiga a bitplane. */
static Shades
choose_shades (BlProject *project)
{
  BlPalette *palette = &project->palette;
  Shades shades = { -1, -1 };

  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);
      g_autofree guint *uses = bl_tileset_count_uses_in_levels (project, i);

      for (guint id = 0; id < tileset->tiles->len; id++)
        if (uses[id] > 0)
          widen_shades (&shades, palette, tileset->sheet, bl_tileset_get_tile (tileset, id)->box);
    }
  if (shades.light == shades.dark && palette->count < BL_MAX_COLOURS)
    {
      shades.light = palette->count++;
      palette->colours[shades.light] = BL_COLOUR (0xff, 0xff, 0xff);
    }
  return (Shades){ MAX (shades.light, 0), MAX (shades.dark, 0) };
}

/* Draws an outlined block with round corners, and an eye on the side that it faces. */
static BlImage *
draw_placeholder (int width, int height, Shades shades)
{
  BlImage *image = bl_image_new (width, height);
  BlRect eye = { width * 5 / 8, MIN (width, height) / 4, width / 8, MIN (width, height) / 4 };

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        int edges = (x == 0 || x == width - 1) + (y == 0 || y == height - 1);

        if (edges < 2)
          bl_image_row (image, y)[x] =
              edges == 1 || bl_rect_contains (eye, x, y) ? shades.dark : shades.light;
      }
  return image;
}

static void
add_placeholder (BlProject *project, const BlLevel *level, BlObject *hero, BlTask *task)
{
  if (project->tilesets->len == BL_MAX_TILESETS)
    return;

  BlRect box = {
    0, 0, CLAMP (hero->width > 0 ? hero->width : level->cell_width, SMALLEST_SIDE, BL_MAX_FRAME_SIDE),
    CLAMP (hero->height > 0 ? hero->height : level->cell_height, SMALLEST_SIDE, BL_MAX_FRAME_SIDE)
  };
  g_autoptr (BlImage) picture = draw_placeholder (box.width, box.height, choose_shades (project));
  BlTileset *tileset = bl_tileset_new (_ ("Stand-in hero"), picture, box.width, box.height);
  BlSprite *sprite = bl_sprite_new (tileset->name);
  BlFrame frame = { .tileset = bl_project_next_tileset_id (project),
                    .box = box,
                    .milliseconds = FRAME_MILLISECONDS };

  bl_tileset_add_tile (tileset, box);
  g_array_append_val (bl_sprite_add_animation (sprite, "idle")->frames, frame);
  bl_project_append_tileset (project, tileset);
  hero->sprite = bl_project_append_sprite (project, sprite);
  bl_task_warn (task, _ ("level “%s”: the hero has no picture, so it got a stand-in"), level->name);
}

static gboolean
names_hero (const BlProperties *mappings)
{
  BlMapping mapping;

  for (guint i = 0; i < bl_properties_count (mappings); i++)
    if (bl_mapping_parse (bl_properties_get (mappings, i)->name, bl_properties_get (mappings, i)->value,
                          &mapping, NULL)
        && mapping.roles & (BL_ROLE_HERO | BL_ROLE_PLATFORMER))
      return TRUE;
  return FALSE;
}

static void
complete_first_hero (BlProject *project, BlLevel *level, BlTask *task)
{
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (level, &at); at.index++)
    if (bl_object_is_played (project, bl_object_iterator_get (level, at)))
      {
        BlObject *hero = bl_object_iterator_edit (level, at);

        if (bl_object_sprite (project, hero) == 0 && hero->tile.tileset == 0)
          add_placeholder (project, level, hero, task);
        bl_hero_fit_ladder_shafts (project, level, hero, task);
        return;
      }
}

/* An earlier mapping may have given it the stand-in of another type. */
static gboolean
wants_stand_in (const BlProject *project, const BlObject *object)
{
  const BlSprite *sprite = bl_project_find_sprite (project, object->sprite);

  return object->tile.tileset == 0 && bl_properties_has_value (object->properties, BL_WANTS_STAND_IN, "true")
         && !bl_object_is_played (project, object)
         && (sprite == NULL || g_str_has_prefix (sprite->name, BL_STAND_IN_PREFIX));
}

/* Returns 0 if the type has a sprite, or is none of the built-in ones. */
static guint
provide_stand_in (BlProject *project, const char *name)
{
  const BlActorType *built_in = bl_built_in_type_find (name);
  const BlActorType *type = bl_project_find_type (project, name);

  return built_in == NULL || (type != NULL && type->sprite != 0)
             ? 0
             : bl_project_provide_stand_in (project, built_in->name);
}

static void
give_stand_ins (BlProject *project, guint index)
{
  g_autoptr (BlLevel) before = bl_shared_ref (bl_project_get_level (project, index));
  /* By the name of a type, since finding its stand-in means reading their file. */
  g_autoptr (GHashTable) sprites = g_hash_table_new (g_str_hash, g_str_equal);

  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (before, &at); at.index++)
    {
      const BlObject *object = bl_object_iterator_get (before, at);
      gpointer sprite = NULL;

      if (!wants_stand_in (project, object) || !object->visible
          || bl_level_get_layer (before, at.layer)->is_marker)
        continue;
      if (!g_hash_table_lookup_extended (sprites, object->type, NULL, &sprite))
        {
          sprite = GUINT_TO_POINTER (provide_stand_in (project, object->type));
          g_hash_table_insert (sprites, object->type, sprite);
        }
      if (GPOINTER_TO_UINT (sprite) != object->sprite)
        bl_object_iterator_edit (bl_project_edit_level (project, index), at)->sprite =
            GPOINTER_TO_UINT (sprite);
    }
}

void
bl_project_add_placeholders (BlProject *project, const BlProperties *mappings, guint first_type, BlTask *task)
{
  bl_project_give_types_sprites (project, first_type);
  for (guint i = 0; i < project->levels->len; i++)
    {
      give_stand_ins (project, i);
      if (names_hero (mappings))
        complete_first_hero (project, bl_project_edit_level (project, i), task);
    }
}
