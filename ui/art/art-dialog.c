/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/art/art-dialog.h"

#include "core/formats/pictures/picture-reader.h"
#include "ui/art/art-importer.h"
#include "ui/sprites/current-sprite.h"
#include "ui/tilesets/current-tiles.h"

#include <glib/gi18n.h>

#define ANY_USE (-1)

typedef struct
{
  char *path;
  int use;
  BlArtFunc loaded;
  GWeakRef owner;
  BlPoint cell; /* the size that tiles should have, or zero */
  BlArt *art;
  BlArtOptions guess;
} Loading;

static gboolean
read_art (gpointer data, BlTask *task, GError **error)
{
  Loading *loading = data;

  loading->art = bl_picture_load (loading->path, task, error);
  if (loading->art == NULL || !bl_task_advance (task, 1, 2, error))
    return FALSE;
  loading->guess = bl_art_guess_options (loading->art, loading->cell);
  if (loading->use != ANY_USE)
    loading->guess.use = loading->use;
  return bl_task_advance (task, 2, 2, error);
}

static void
hand_over (gpointer window, gpointer data, BlJob *job)
{
  Loading *loading = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&loading->owner);

  if (owner != NULL && bl_job_get_error (job) == NULL)
    loading->loaded (owner, loading->art, loading->guess);
}

static void
free_loading (gpointer data)
{
  Loading *loading = data;

  g_free (loading->path);
  g_weak_ref_clear (&loading->owner);
  bl_art_free (loading->art);
  g_free (loading);
}

static void
load (BlWindow *window, const char *path, int use, BlArtFunc loaded, gpointer owner)
{
  static const BlJobKind kind = { read_art, hand_over, free_loading };
  Loading *loading = g_memdup2 (&(Loading){ g_strdup (path), use, loaded }, sizeof *loading);

  if (loaded == bl_window_add_art && use != BL_ART_AS_SPRITES)
    {
      const BlLevel *level = bl_editor_state_get_level (bl_window_get_state (window));

      loading->cell = (BlPoint){ level->cell_width, level->cell_height };
    }
  g_weak_ref_init (&loading->owner, owner);
  bl_window_run_job (window, &kind, loading, _ ("Reading the picture…"), _ ("The picture could not be read"));
}

void
bl_window_load_art (BlWindow *window, const char *path, BlArtFunc loaded, gpointer owner)
{
  load (window, path, ANY_USE, loaded, owner);
}

void
bl_window_choose_picture (BlWindow *window, gpointer parent, BlPathFunc chosen, gpointer data)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlTileset *tileset = bl_current_tileset (state);
  g_autofree char *nearby = bl_editor_state_suggest_path (state, "");
  gboolean has_source =
      tileset != NULL && tileset->source != NULL && g_file_test (tileset->source, G_FILE_TEST_EXISTS);
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a Picture"), _ ("_Open"),
                            has_source ? tileset->source : nearby };

  bl_dialog_choose_file (parent, &request, chosen, data);
}

static gboolean
add_accepted (gpointer window, BlForm *form, gpointer importer)
{
  const char *const labels[] = { _ ("Add Level"), _ ("Add Tileset"), _ ("Add Sprites") };
  BlEditorState *state = bl_window_get_state (window);
  const BlProject *result = bl_art_importer_finish (importer, bl_editor_state_get_project (state));
  BlArtUse use = bl_art_importer_get_options (importer).use;

  if (result == NULL)
    return FALSE;
  bl_document_replace (bl_window_get_document (window), labels[use], result);
  if (use == BL_ART_AS_LEVEL)
    bl_editor_state_set_level_index (state, result->levels->len - 1);
  if (use != BL_ART_AS_SPRITES)
    bl_choose_tile (state, result->tilesets->len - 1, 0);
  else
    {
      bl_editor_state_set_number (state, BL_NUMBER_SPRITE, (int) result->sprites->len - 1);
      bl_status_line_say (bl_window_get_status_line (window), _ ("The new sprite is in the Sprites panel"));
    }
  return TRUE;
}

void
bl_window_add_art (gpointer window, const BlArt *art, BlArtOptions options)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autofree char *name = g_path_get_basename (art->name);
  g_autofree char *title = g_strdup_printf (_ ("Add “%s”"), name);
  BlForm *form = bl_form_new (window, title, _ ("_Add"));
  BlArtImporter *importer =
      bl_art_importer_new (form, bl_editor_state_get_project (state), bl_editor_state_get_hardware (state));

  bl_art_importer_add_settings (importer);
  bl_art_importer_set_art (importer, art, options);
  bl_form_on_accept (form, add_accepted, importer, NULL);
  gtk_window_present (GTK_WINDOW (form));
}

static void
add_chosen (gpointer window, const char *path, gpointer use)
{
  load (window, path, GPOINTER_TO_INT (use), bl_window_add_art, window);
}

void
bl_window_choose_and_add_art (BlWindow *window, BlArtUse use)
{
  bl_window_choose_picture (window, window, add_chosen, GINT_TO_POINTER (use));
}
