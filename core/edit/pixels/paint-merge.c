/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/pixels/paint-merge.h"

#include "core/base/error.h"
#include "core/edit/art/tileset-edits.h"
#include "core/edit/pixels/new-tiles.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>

#define CLEAR G_MAXUINT32

typedef struct
{
  const BlTileset *old;
  const BlPalette *old_palette;
  const BlImage *picture;
  const BlPalette *palette;
} Merge;

static BlColour
colour_at (const BlImage *image, const BlPalette *palette, int x, int y)
{
  BlPixel pixel = bl_image_get_visible (image, x, y);

  return pixel == BL_PIXEL_TRANSPARENT ? CLEAR : palette->colours[pixel];
}

static gboolean
picture_agrees (const Merge *merge, const BlImage *image, int x, int y)
{
  return colour_at (merge->picture, merge->palette, x, y) == colour_at (image, merge->old_palette, x, y);
}

/* Returns how far the added rows must move down. They stay if the picture now has those very tiles, as it
 * does after they were saved to it and the project was not. */
static int
find_shift (const Merge *merge)
{
  const BlTileset *old = merge->old;
  int top = bl_tileset_get_unpainted (old)->height;
  int pitch = old->tile_height + old->spacing;
  int shift = (merge->picture->height - top + pitch - 1) / pitch * pitch;

  if (merge->picture->height < old->sheet->height)
    return shift;
  for (int y = top; y < old->sheet->height; y++)
    for (int x = 0; x < old->sheet->width; x++)
      if (!picture_agrees (merge, old->sheet, x, y))
        return shift;
  return 0;
}

static void
move_added_frames (BlProject *project, const BlTileset *old, int shift)
{
  int top = bl_tileset_get_unpainted (old)->height;

  for (guint i = 0; i < project->sprites->len; i++)
    for (guint j = 0; j < bl_project_get_sprite (project, i)->animations->len; j++)
      {
        GArray *frames = bl_sprite_edit_animation (bl_project_edit_sprite (project, i), j)->frames;

        for (guint k = 0; k < frames->len; k++)
          {
            BlFrame *frame = &g_array_index (frames, BlFrame, k);

            frame->box.y += frame->tileset == old->id && frame->box.y >= top ? shift : 0;
            frame->mask_y += frame->tileset == old->id && frame->has_mask && frame->mask_y >= top ? shift : 0;
          }
      }
}

static void
lay_paint_over (const Merge *merge, BlTileset *tileset, int shift)
{
  const BlTileset *old = merge->old;
  const BlImage *picture = merge->picture;
  int top = bl_tileset_get_unpainted (old)->height;
  g_autoptr (BlImage) sheet = bl_image_new (MAX (old->sheet->width, picture->width),
                                            MAX (old->sheet->height + shift, picture->height));

  bl_image_copy_box (sheet, 0, 0, picture, bl_image_bounds (picture));
  for (int y = 0; y < old->sheet->height; y++)
    for (int x = 0; x < old->sheet->width; x++)
      if (bl_tileset_pixel_is_painted (old, x, y))
        bl_image_row (sheet, y < top ? y : y + shift)[x] = bl_image_row (old->sheet, y)[x];
  for (guint id = 0; id < tileset->tiles->len; id++)
    if (bl_tileset_box_is_added (old, bl_tileset_get_tile (old, id)->box))
      bl_tileset_edit_tile (tileset, id)->box.y += shift;
  bl_shared_set (&bl_tileset_edit_edits (tileset)->unpainted, picture);
  bl_shared_set (&tileset->sheet, sheet);
}

static gboolean
is_conflict (const Merge *merge, int x, int y)
{
  return bl_tileset_pixel_is_painted (merge->old, x, y) && !picture_agrees (merge, merge->old->sheet, x, y)
         && !picture_agrees (merge, bl_tileset_get_unpainted (merge->old), x, y);
}

/* Returns the box of the tile at that pixel. A sprite's frame can lie where there is none. */
static BlRect
find_box_at (const Merge *merge, int x, int y)
{
  BlRect box = { x, y, merge->old->tile_width, merge->old->tile_height };

  for (guint id = merge->old->tiles->len; id-- > 0;)
    if (bl_rect_contains (bl_tileset_get_tile (merge->old, id)->box, x, y))
      box = bl_tileset_get_tile (merge->old, id)->box;
  return bl_rect_intersect (box, bl_image_bounds (merge->picture));
}

static gboolean
keep_conflicts_as_tiles (const Merge *merge, BlTileset *tileset, BlTask *task, GError **error)
{
  const BlImage *base = bl_tileset_get_unpainted (merge->old);
  g_autofree guint8 *is_kept = g_malloc0 ((gsize) merge->picture->width * merge->picture->height);
  guint first = tileset->tiles->len;

  for (int y = 0; y < base->height; y++)
    for (int x = 0; x < base->width; x++)
      {
        if (is_kept[(gsize) y * merge->picture->width + x] || !is_conflict (merge, x, y))
          continue;

        BlRect box = find_box_at (merge, x, y);

        if (bl_tileset_add_picture_tile (tileset, merge->picture, box, error) < 0)
          return FALSE;
        for (int row = box.y; row < box.y + box.height; row++)
          memset (is_kept + (gsize) row * merge->picture->width + box.x, TRUE, box.width);
      }
  if (tileset->tiles->len > first)
    bl_task_warn (task,
                  _ ("Tileset “%s”: the picture and the project have both changed some pixels. The project’s "
                     "stay, and the picture’s versions of those tiles are added, from tile %u on"),
                  tileset->name, first);
  return TRUE;
}

/* Only the picture's own part of the sheet is cut. */
static gboolean
cut_new_boxes (BlTileset *tileset, const BlImage *picture, GError **error)
{
  g_autoptr (BlImage) sheet = bl_shared_ref (tileset->sheet);

  bl_shared_set (&tileset->sheet, picture);

  gboolean is_cut = !bl_tileset_is_on_grid (tileset) || bl_tileset_cut (tileset, error);

  bl_shared_set (&tileset->sheet, sheet);
  return is_cut;
}

gboolean
bl_project_merge_picture (BlProject *project, guint index, const BlImage *picture,
                          const BlPalette *old_palette, BlTask *task, GError **error)
{
  g_autoptr (BlTileset) old = bl_shared_ref (bl_project_get_tileset (project, index));
  BlTileset *tileset = bl_project_edit_tileset (project, index);
  const BlImage *base = bl_tileset_get_unpainted (old);
  Merge merge = { old, old_palette, picture, &project->palette };
  int shift = find_shift (&merge);

  if (old->sheet->height + shift > BL_MAX_PICTURE_SIDE)
    return bl_fail (error, BL_ERROR_LIMIT,
                    _ ("With the tiles added to it, the picture would be over %d pixels high"),
                    BL_MAX_PICTURE_SIDE);
  if (shift > 0)
    move_added_frames (project, old, shift);
  if (old->edits != NULL)
    lay_paint_over (&merge, tileset, shift);
  else
    bl_shared_set (&tileset->sheet, picture);
  if ((picture->width > base->width || picture->height > base->height)
      && !cut_new_boxes (tileset, picture, error))
    return FALSE;
  return old->edits == NULL || keep_conflicts_as_tiles (&merge, tileset, task, error);
}
