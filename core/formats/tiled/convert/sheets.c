/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads the map's pictures, and makes the sheets of tilesets. */
#include "core/formats/file-io.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>
#include <math.h>

#define SCORPION_TRANSPARENT 0xff00ff

/* A few bytes of a map must not claim much memory for a picture that is not there. */
#define MAX_BLANK_SIDE 4096

BlTransparency
bl_tiled_choose_transparency (const BlTiledConverter *converter, const BlTiledImage *image, const BlArt *art)
{
  BlTransparency typed = converter->options->art.transparency;

  if (typed.kind == BL_TRANSPARENT_INDEX && art->colours == NULL && typed.index < art->palette.count)
    typed.colour = art->palette.colours[typed.index];
  else if (typed.kind == BL_TRANSPARENT_INDEX)
    typed.kind = BL_TRANSPARENT_AS_FILE;
  if (typed.kind != BL_TRANSPARENT_AS_FILE)
    return typed;
  if (image->transparent != BL_TILED_NO_COLOUR)
    return (BlTransparency){ BL_TRANSPARENT_COLOUR, .colour = image->transparent };
  return (BlTransparency){ converter->is_scorpion ? BL_TRANSPARENT_COLOUR : BL_TRANSPARENT_AS_FILE,
                           .colour = converter->is_scorpion ? SCORPION_TRANSPARENT : 0 };
}

/* It reads with a task of its own, so that the same warning from many pictures can be given once. */
static BlArt *
read_picture (const BlTiledConverter *converter, const BlTiledImage *image, const char *referrer,
              GError **error)
{
  g_autofree char *path = image->source == NULL ? NULL : bl_file_find (referrer, image->source, error);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  if ((image->source != NULL && path == NULL) || !bl_task_advance (converter->task, 0, 1, error))
    return NULL;

  BlArt *art = path != NULL ? bl_picture_load (path, task, error)
                            : bl_picture_parse (image->embedded, referrer, task, error);

  if (art == NULL)
    return NULL;
  if (art->source != NULL)
    bl_task_note_input (converter->task, art->source);

  g_autofree char *prefix = g_strconcat (art->name, ": ", NULL);

  for (const char *const *text = bl_task_get_warnings (task); *text != NULL; text++)
    bl_tiled_warn (converter->map->warnings, *text + (g_str_has_prefix (*text, prefix) ? strlen (prefix) : 0),
                   1, "%s", art->name);
  return art;
}

/* The blank art keeps the file's path, so that reloading finds the picture once it is there. */
static BlArt *
new_blank_art (const BlTiledImage *image, const char *referrer, BlPoint size)
{
  BlArt *art = bl_art_new (CLAMP (image->width > 0 ? image->width : size.x, 1, MAX_BLANK_SIDE),
                           CLAMP (image->height > 0 ? image->height : size.y, 1, MAX_BLANK_SIDE), FALSE);

  if (image->source != NULL)
    {
      g_autofree char *folder = g_path_get_dirname (referrer);
      g_autofree char *base = g_canonicalize_filename (folder, NULL);
      g_autofree char *reference = g_strdelimit (g_strdup (image->source), "\\", '/');

      art->source = g_canonicalize_filename (reference, base);
    }
  return art;
}

BlArt *
bl_tiled_load_art (const BlTiledConverter *converter, const BlTiledImage *image, const char *referrer,
                   BlPoint size, GError **error)
{
  GError *problem = NULL;
  BlArt *art = bl_tiled_has_image (image) ? read_picture (converter, image, referrer, &problem) : NULL;

  if (problem != NULL && !bl_tiled_go_on_without (converter, problem, _ ("the picture"), error))
    return NULL;
  if (art == NULL)
    return new_blank_art (image, referrer, size);
  bl_art_keep_first_frame (art);
  if (image->transparent != BL_TILED_NO_COLOUR)
    bl_art_make_colour_transparent (art, image->transparent);
  bl_art_apply_transparency (art, bl_tiled_choose_transparency (converter, image, art));
  return art;
}

void
bl_tiled_copy_pixel (BlArt *to, int to_x, int to_y, const BlArt *from, int x, int y)
{
  gsize source = (gsize) y * from->image->width + x;
  gsize target = (gsize) to_y * to->image->width + to_x;

  to->image->pixels[target] = from->image->pixels[source];
  if (from->alphas != NULL)
    bl_art_keep_alpha (to, target, from->alphas[source]);
  if (to->colours == NULL)
    return;
  to->image->pixels[target] &= BL_PIXEL_TRANSPARENT;
  to->colours[target] = bl_art_colour_at (from, source);
}

BlRect
bl_tiled_place_boxes (BlRect *const *boxes, guint count)
{
  BlRect sheet = { 0, 0, 1, 1 };
  BlPoint next = { 0 };
  double area = 0;

  for (guint i = 0; i < count; i++)
    area += (double) boxes[i]->width * boxes[i]->height;

  int width = (int) MIN (ceil (sqrt (area)), BL_MAX_PICTURE_SIDE);

  for (guint i = 0; i < count && sheet.height <= BL_MAX_PICTURE_SIDE; i++)
    {
      if (next.x > 0 && next.x + boxes[i]->width > width)
        next = (BlPoint){ 0, sheet.height };
      boxes[i]->x = next.x;
      boxes[i]->y = next.y;
      sheet = bl_rect_union (sheet, *boxes[i]);
      next.x += boxes[i]->width;
    }
  return sheet;
}

BlArt *
bl_tiled_new_sheet (const char *name, int width, int height, const BlPalette *palette)
{
  BlArt *art = bl_art_new (width, height, palette == NULL);

  bl_set_string (&art->name, name);
  if (palette != NULL)
    art->palette = *palette;
  return art;
}

BlTileset *
bl_tiled_add_sheet (BlTiledConverter *converter, const char *name, BlArt *art, int tile_width,
                    int tile_height)
{
  BlTileset *tileset = bl_tileset_new (name, art->image, tile_width, tile_height);

  g_ptr_array_add (converter->art, art);
  bl_project_append_tileset (converter->project, tileset);
  return tileset;
}
