/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/types/stand-ins.h"

#include "core/edit/types/stand-in-colours.h"
#include "core/model/game/stock-types.h"

#define COLOURS "colours"

/* Returns NULL if the file has no picture for that type. */
static GKeyFile *
open_stand_ins (const BlActorType *stock)
{
  g_autoptr (GKeyFile) file = bl_model_read_data ("stand-ins.ini");

  return stock != NULL && g_key_file_has_group (file, stock->name) ? g_steal_pointer (&file) : NULL;
}

/* Returns the letters of the colours, in their order. */
static char *
read_colours (GKeyFile *file, BlPalette *palette)
{
  g_auto (GStrv) letters = g_key_file_get_keys (file, COLOURS, NULL, NULL);

  for (GStrv letter = letters; *letter != NULL; letter++)
    {
      g_autofree char *digits = g_key_file_get_value (file, COLOURS, *letter, NULL);

      palette->colours[palette->count++] = g_ascii_strtoull (digits, NULL, 16);
    }
  return g_strjoinv (NULL, letters);
}

static BlArt *
read_art (GKeyFile *file, const char *name)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, name, NULL, NULL);
  g_autoptr (GString) pixels = g_string_new (NULL);
  BlPoint frame = { 0 };

  for (GStrv key = keys; *key != NULL; key++)
    if (g_ascii_isdigit (**key))
      {
        g_autofree char *row = g_key_file_get_value (file, name, *key, NULL);

        frame = (BlPoint){ (int) strcspn (row, " "), frame.y + 1 };
        g_string_append (pixels, row);
      }
  g_string_replace (pixels, " ", "", 0);

  BlArt *art = bl_art_new ((int) pixels->len / MAX (frame.y, 1), frame.y, FALSE);
  g_autofree char *letters = read_colours (file, &art->palette);

  art->frame_width = frame.x;
  art->frame_height = frame.y;
  for (int i = 0; i < art->image->width * frame.y; i++)
    if (strchr (letters, pixels->str[i]) != NULL)
      art->image->pixels[i] = strchr (letters, pixels->str[i]) - letters;
  return art;
}

BlArt *
bl_stand_in_picture (const char *stock_name)
{
  const BlActorType *stock = bl_stock_type_find (stock_name);
  g_autoptr (GKeyFile) file = open_stand_ins (stock);
  BlArt *art = file == NULL ? NULL : read_art (file, stock->name);

  if (art != NULL)
    bl_art_crop (art, (BlRect){ 0, 0, art->frame_width, art->frame_height });
  return art;
}

static void
read_animations (GKeyFile *file, const char *name, const BlTileset *tileset, BlSprite *sprite)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, name, NULL, NULL);

  g_key_file_set_list_separator (file, ' ');
  for (GStrv key = keys; *key != NULL; key++)
    if (!g_ascii_isdigit (**key))
      {
        gsize count = 0;
        g_autofree int *numbers = g_key_file_get_integer_list (file, name, *key, &count, NULL);
        GArray *frames = bl_sprite_add_animation (sprite, *key)->frames;

        for (gsize i = 1; i < count; i++)
          g_array_append_vals (
              frames,
              &(BlFrame){ tileset->id, bl_tileset_get_tile (tileset, numbers[i] - 1)->box, numbers[0] }, 1);
      }
}

guint
bl_project_provide_stand_in (BlProject *project, const char *stock_name)
{
  const BlActorType *stock = bl_stock_type_find (stock_name);
  g_autoptr (GKeyFile) file = open_stand_ins (stock);

  if (file == NULL)
    return 0;

  g_autofree char *name = g_strconcat (BL_STAND_IN_PREFIX, stock->name, NULL);

  for (guint i = 0; i < project->sprites->len; i++)
    if (g_str_equal (bl_project_get_sprite (project, i)->name, name)
        && bl_sprite_find_animation (bl_project_get_sprite (project, i), NULL) != NULL)
      return bl_project_get_sprite (project, i)->id;
  if (project->tilesets->len >= BL_MAX_TILESETS)
    return 0;

  g_autoptr (BlArt) art = read_art (file, stock->name);

  bl_project_match_stand_in (project, art);

  BlTileset *tileset = bl_tileset_new (name, art->image, art->frame_width, art->frame_height);
  BlSprite *sprite = bl_sprite_new (name);

  bl_project_append_tileset (project, tileset);
  bl_tileset_cut (tileset, NULL);
  read_animations (file, stock->name, tileset, sprite);
  return bl_project_append_sprite (project, sprite);
}
