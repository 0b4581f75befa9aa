/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/reload.h"

#include "core/edit/palette/source-colours.h"
#include "core/edit/pixels/paint-merge.h"
#include "core/edit/sound/sound-edits.h"
#include "core/formats/file-io.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/pictures/repaint.h"
#include "core/formats/reload-colours.h"
#include "core/formats/sound/sound-reader.h"
#include "core/formats/write-guard.h"
#include "core/model/art/sheet-edits.h"

#include <glib/gi18n.h>

/* Returns the image, padded to at least the old sheet's size. A pixel that stays transparent keeps its index,
 * which raw exports show. */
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
  g_autoptr (BlArt) art = bl_picture_load (path, task, error);

  if (art == NULL)
    return FALSE;

  g_autoptr (BlProject) result = bl_shared_copy (project);
  BlTileset *tileset = bl_project_edit_tileset (result, index);
  int width = bl_tileset_get_unpainted (tileset)->width;
  int height = bl_tileset_get_unpainted (tileset)->height;

  if (art->image->width < width || art->image->height < height)
    bl_task_warn (task, _ ("%s: the picture is now %d×%d, not %d×%d; what it lost of tileset “%s” is blank"),
                  art->name, art->image->width, art->image->height, width, height, tileset->name);
  bl_art_apply_transparency (art, tileset->transparency);
  if (tileset->source_colours == NULL && g_strcmp0 (art->source_digest, tileset->source_digest) == 0)
    set_source_colours (tileset, art);

  g_autoptr (BlImage) recalled =
      bl_source_colours_recall (project, tileset, art, g_strcmp0 (art->source, tileset->source) == 0);

  set_source_colours (tileset, art);
  bl_art_leave_out (art, recalled);
  bl_reload_merge_colours (project, index, art, recalled, &result->palette, task);
  bl_art_put_back (art, recalled);

  g_autoptr (BlImage) picture = lay_over (art->image, bl_tileset_get_unpainted (tileset));

  bl_set_string (&tileset->source, art->source);
  bl_set_string (&tileset->source_digest, art->source_digest);
  if (!bl_project_merge_picture (result, index, picture, &project->palette, task, error))
    return FALSE;
  project->palette = result->palette;
  bl_shared_set (&project->tilesets->pdata[index], bl_project_get_tileset (result, index));
  for (guint i = 0; i < project->sprites->len; i++)
    bl_shared_set (&project->sprites->pdata[i], bl_project_get_sprite (result, i));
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
  tileset->transparency = (BlTransparency){ BL_TRANSPARENT_AS_FILE };
  set_source_colours (tileset, &(BlArt){ .image = tileset->sheet, .palette = project->palette });
  bl_shared_set (&tileset->edits, NULL);
  return TRUE;
}

static gboolean
note_written_source (BlTileset *tileset, GBytes *file, GError **error)
{
  g_autoptr (BlArt) art = bl_picture_parse (file, tileset->name, NULL, error);

  if (art == NULL)
    return FALSE;
  bl_art_apply_transparency (art, tileset->transparency);
  set_source_colours (tileset, art);
  g_free (tileset->source_digest);
  tileset->source_digest = bl_bytes_digest (file);
  bl_shared_set (&tileset->edits, NULL);
  return TRUE;
}

gboolean
bl_tileset_write_back (BlProject *project, guint index, BlTask *task, GError **error)
{
  g_autofree char *path = g_strdup (bl_project_get_tileset (project, index)->source);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) old = bl_file_read (path, error);

  if (old == NULL)
    return FALSE;

  g_autofree char *digest = bl_bytes_digest (old);

  if (g_strcmp0 (digest, bl_project_get_tileset (project, index)->source_digest) != 0
      && !bl_tileset_load_source (project, index, path, task, error))
    return FALSE;

  BlTileset *tileset = bl_project_edit_tileset (project, index);
  g_autoptr (GBytes) file = bl_picture_repaint (old, name, tileset, &project->palette, error);

  /* The guard is not told of the project, since this is the one write that is meant to reach a source. */
  return file != NULL && note_written_source (tileset, file, error)
         && bl_write_file (path, file, NULL, NULL, error);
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
      bl_art_apply_transparency (art, tileset->transparency);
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

static gboolean
needs_reload (const char *source, const char *last_digest, gboolean is_forced)
{
  g_autofree char *digest = source == NULL ? NULL : bl_source_digest (source);

  return source != NULL && (is_forced || digest == NULL || g_strcmp0 (digest, last_digest) != 0);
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
      g_autoptr (GError) error = NULL;

      if (!needs_reload (tileset->source, tileset->source_digest, is_forced))
        continue;
      if (bl_tileset_load_source (project, i, tileset->source, task, &error))
        changed += !look_the_same (before, project, i);
      else
        bl_task_warn (task, _ ("Tileset “%s” keeps the art that it has: %s"), tileset->name, error->message);
    }
  return changed;
}

gboolean
bl_sound_load_source (BlProject *project, BlSoundKind kind, const char *name, const char *path, BlTask *task,
                      GError **error)
{
  g_autoptr (BlSound) sound = bl_sound_read (path, task, error);

  return sound != NULL && bl_project_replace_sound (project, kind, name, sound, error);
}

static gboolean
sound_the_same (const BlSound *a, const BlSound *b)
{
  return a->source_rate == b->source_rate && g_bytes_equal (a->data, b->data);
}

guint
bl_project_reload_sounds (BlProject *project, gboolean is_forced, BlTask *task)
{
  guint changed = 0;

  for (guint i = 0; i < project->sounds->len && bl_task_advance (task, i, project->sounds->len, NULL); i++)
    {
      g_autoptr (BlSound) sound = bl_shared_ref (project->sounds->pdata[i]);
      g_autoptr (GError) error = NULL;

      if (!needs_reload (sound->source, sound->source_digest, is_forced))
        continue;
      if (bl_sound_load_source (project, sound->kind, sound->name, sound->source, task, &error))
        changed += !sound_the_same (sound, project->sounds->pdata[i]);
      else
        bl_task_warn (task, _ ("Sound “%s” stays as it is: %s"), sound->name, error->message);
    }
  return changed;
}
