/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/reload.h"

#include "core/edit/art/tileset-edits.h"
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-merge.h"
#include "core/edit/palette/source-colours.h"
#include "core/formats/file-io.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/write-guard.h"

#include <glib/gi18n.h>

#define DIGEST_DIGITS 16
#define NO_ENTRY (-1)

/* Where each entry that the merge gave the new picture ends up. */
typedef struct
{
  const BlPalette *before;
  const BlPalette *merged;
  gboolean is_spare[BL_MAX_COLOURS];
  guint64 old_pixels[BL_MAX_COLOURS];
  guint64 new_pixels[BL_MAX_COLOURS];
  int forerunners[BL_MAX_COLOURS]; /* the entry that most of its pixels had in the old sheet */
  int places[BL_MAX_COLOURS];
  gboolean is_claimed[BL_MAX_COLOURS];
} Seating;

char *
bl_source_digest (const char *path)
{
  g_autoptr (GBytes) file = bl_file_read (path, NULL);
  g_autofree char *sum = file == NULL ? NULL : g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, file);

  return g_strndup (sum, DIGEST_DIGITS);
}

static void
find_forerunners (Seating *seating, const BlImage *old_sheet, const BlImage *sheet)
{
  g_autofree guint32 *votes = g_new0 (guint32, (gsize) BL_MAX_COLOURS * BL_MAX_COLOURS);

  for (int y = 0; y < MIN (old_sheet->height, sheet->height); y++)
    for (int x = 0; x < MIN (old_sheet->width, sheet->width); x++)
      {
        BlPixel was = bl_image_row (old_sheet, y)[x];
        BlPixel is = bl_image_row (sheet, y)[x];

        if ((was | is) <= BL_PIXEL_INDEX)
          votes[is * BL_MAX_COLOURS + was]++;
      }
  for (int entry = 0; entry < BL_MAX_COLOURS; entry++)
    {
      guint32 most = 0;

      seating->places[entry] = seating->forerunners[entry] = NO_ENTRY;
      for (int old = 0; old < seating->before->count; old++)
        if (votes[entry * BL_MAX_COLOURS + old] > most)
          {
            most = votes[entry * BL_MAX_COLOURS + old];
            seating->forerunners[entry] = old;
          }
    }
}

static void
seat (Seating *seating, int entry, int place)
{
  if (seating->new_pixels[entry] == 0 || seating->places[entry] != NO_ENTRY || seating->is_claimed[place])
    return;
  seating->places[entry] = place;
  seating->is_claimed[place] = TRUE;
}

static gboolean
had_colour (const Seating *seating, int place, int entry)
{
  return place != NO_ENTRY && place < seating->before->count
         && seating->before->colours[place] == seating->merged->colours[entry];
}

static gboolean
is_released (const Seating *seating, int place)
{
  return place != NO_ENTRY && seating->is_spare[place] && seating->old_pixels[place] > 0;
}

/* Of equal colours, pixels keep the entry that they had, which may be in a cycle. */
static void
seat_old_colours (Seating *seating)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (had_colour (seating, seating->forerunners[i], i))
      seat (seating, i, seating->forerunners[i]);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (had_colour (seating, i, i))
      seat (seating, i, i);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int place = 0; had_colour (seating, i, i) && place < seating->before->count; place++)
      if (had_colour (seating, place, i) && !(seating->before->flags[place] & BL_ENTRY_RESERVED))
        seat (seating, i, place);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (had_colour (seating, i, i) && seating->places[i] == NO_ENTRY)
      seating->places[i] = i;
}

static void
seat_new_colours (Seating *seating)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (is_released (seating, seating->forerunners[i]))
      seat (seating, i, seating->forerunners[i]);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int place = 0; place < seating->before->count; place++)
      if (is_released (seating, place))
        seat (seating, i, place);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int place = seating->before->count; place < BL_MAX_COLOURS; place++)
      seat (seating, i, place);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    for (int place = 0; place < BL_MAX_COLOURS; place++)
      if (seating->is_spare[place])
        seat (seating, i, place);
}

/* For the art's new colours. Those in `recalled` have their entries already. */
static void
merge_over_old_sheet (const BlProject *project, guint index, BlArt *art, const BlImage *recalled,
                      BlPalette *palette, BlTask *task)
{
  guint64 recalled_pixels[BL_MAX_COLOURS] = { 0 };
  const BlImage *old_sheet = bl_project_get_tileset (project, index)->sheet;
  BlPalette merged = project->palette;
  g_autofree Seating *seating = g_new0 (Seating, 1);

  seating->before = &project->palette;
  seating->merged = &merged;
  bl_project_find_spare_colours (project, (int) index, seating->is_spare);
  bl_image_count_colours (recalled, recalled_pixels);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    seating->is_spare[i] &= recalled_pixels[i] == 0;
  bl_palette_merge_over (&merged, seating->is_spare, &art, 1, task);

  BlImage *sheet = bl_shared_edit (&art->image);

  bl_image_count_colours (old_sheet, seating->old_pixels);
  bl_image_count_colours (sheet, seating->new_pixels);
  find_forerunners (seating, old_sheet, sheet);
  seat_old_colours (seating);
  seat_new_colours (seating);
  *palette = project->palette;
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    if (seating->new_pixels[i] > 0)
      {
        palette->colours[seating->places[i]] = merged.colours[i];
        palette->count = MAX (palette->count, seating->places[i] + 1);
      }
  for (gsize i = 0; i < (gsize) sheet->width * sheet->height; i++)
    if (!(sheet->pixels[i] & BL_PIXEL_TRANSPARENT))
      sheet->pixels[i] = seating->places[sheet->pixels[i]];
}

/* At least as large as the old sheet. A pixel that stays transparent keeps its index, which raw exports show.
 */
static BlImage *
lay_over (const BlImage *image, const BlImage *old)
{
  BlImage *sheet = bl_image_new (MAX (old->width, image->width), MAX (old->height, image->height));

  bl_image_copy_box (sheet, 0, 0, image, bl_image_bounds (image));
  for (int y = 0; y < old->height; y++)
    for (int x = 0; x < old->width; x++)
      if (bl_image_row (sheet, y)[x] & bl_image_row (old, y)[x] & BL_PIXEL_TRANSPARENT)
        bl_image_row (sheet, y)[x] = bl_image_row (old, y)[x];
  return sheet;
}

static void
set_source_colours (BlTileset *tileset, const BlArt *art)
{
  g_clear_pointer (&tileset->source_colours, g_array_unref);
  tileset->source_colours = bl_source_colours_new (art);
}

gboolean
bl_tileset_load_source (BlProject *project, guint index, const char *path, BlTask *task, GError **error)
{
  /* First, so that a file which changes in between is found changed again. */
  g_autofree char *digest = bl_source_digest (path);
  g_autofree char *source = g_canonicalize_filename (path, NULL);
  g_autoptr (BlArt) art = bl_picture_load (path, task, error);

  if (art == NULL)
    return FALSE;

  g_autoptr (BlTileset) tileset = bl_shared_copy (bl_project_get_tileset (project, index));
  int width = tileset->sheet->width;
  int height = tileset->sheet->height;
  BlPalette palette;

  if (art->image->width < width || art->image->height < height)
    bl_task_warn (task, _ ("%s: the picture is now %d×%d, not %d×%d; what it lost of tileset “%s” is blank"),
                  art->name, art->image->width, art->image->height, width, height, tileset->name);
  bl_art_apply_transparency (art, tileset->key);
  if (tileset->source_colours == NULL && g_strcmp0 (digest, tileset->source_digest) == 0)
    set_source_colours (tileset, art);

  g_autoptr (BlImage) recalled =
      bl_source_colours_recall (project, tileset, art, g_strcmp0 (source, tileset->source) == 0);

  set_source_colours (tileset, art);
  bl_art_leave_out (art, recalled);
  merge_over_old_sheet (project, index, art, recalled, &palette, task);
  bl_art_put_back (art, recalled);

  g_autoptr (BlImage) sheet = lay_over (art->image, tileset->sheet);

  bl_shared_set (&tileset->sheet, sheet);
  bl_set_string (&tileset->source, source);
  bl_set_string (&tileset->source_digest, digest);
  if ((sheet->width > width || sheet->height > height) && bl_tileset_is_on_grid (tileset)
      && !bl_tileset_cut (tileset, error))
    return FALSE;
  project->palette = palette;
  bl_shared_set (&project->tilesets->pdata[index], tileset);
  return TRUE;
}

gboolean
bl_tileset_save_source (BlProject *project, guint index, const char *path, GError **error)
{
  g_autoptr (GBytes) png =
      bl_png_from_image (bl_project_get_tileset (project, index)->sheet, &project->palette);

  if (!bl_write_file (path, png, project, NULL, error))
    return FALSE;

  BlTileset *tileset = bl_project_edit_tileset (project, index);
  g_autofree char *source = g_canonicalize_filename (path, NULL);
  g_autofree char *digest = bl_source_digest (path);

  bl_set_string (&tileset->source, source);
  bl_set_string (&tileset->source_digest, digest);
  tileset->key = (BlTransparency){ BL_TRANSPARENT_AS_FILE };
  set_source_colours (tileset, &(BlArt){ .image = tileset->sheet, .palette = project->palette });
  return TRUE;
}

void
bl_project_note_source_colours (BlProject *project)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      if (tileset->source == NULL || tileset->source_colours != NULL
          || !g_file_test (tileset->source, G_FILE_TEST_IS_REGULAR))
        continue;

      g_autoptr (BlArt) art = bl_picture_load (tileset->source, NULL, NULL);

      if (art == NULL || g_strcmp0 (art->source_digest, tileset->source_digest) != 0)
        continue;
      bl_art_apply_transparency (art, tileset->key);
      set_source_colours (bl_project_edit_tileset (project, i), art);
    }
}

static gboolean
look_the_same (const BlProject *a, const BlProject *b, guint index)
{
  const BlImage *one = bl_project_get_tileset (a, index)->sheet;
  const BlImage *other = bl_project_get_tileset (b, index)->sheet;

  if (one->width != other->width || one->height != other->height)
    return FALSE;
  for (gsize i = 0; i < (gsize) one->width * one->height; i++)
    if (!(one->pixels[i] & other->pixels[i] & BL_PIXEL_TRANSPARENT)
        && (one->pixels[i] != other->pixels[i]
            || a->palette.colours[one->pixels[i]] != b->palette.colours[one->pixels[i]]))
      return FALSE;
  return TRUE;
}

guint
bl_project_reload_sources (BlProject *project, gboolean is_forced, BlTask *task)
{
  guint changed = 0;

  for (guint i = 0; i < project->tilesets->len && bl_task_advance (task, i, project->tilesets->len, NULL);
       i++)
    {
      g_autoptr (BlProject) before = bl_shared_copy (project);
      const BlTileset *tileset = bl_project_get_tileset (before, i);
      g_autofree char *digest = tileset->source == NULL ? NULL : bl_source_digest (tileset->source);
      g_autoptr (GError) error = NULL;

      if (tileset->source == NULL
          || (!is_forced && digest != NULL && g_strcmp0 (digest, tileset->source_digest) == 0))
        continue;
      if (bl_tileset_load_source (project, i, tileset->source, task, &error))
        changed += !look_the_same (before, project, i);
      else
        bl_task_warn (task, _ ("Tileset “%s” keeps the art that it has: %s"), tileset->name, error->message);
    }
  return changed;
}
