/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/tour.h"

#include "core/formats/import.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

#include <glib/gstdio.h>

#define PNG_END "IEND"
#define PNG_END_FROM_LAST 8

BlScript *
bl_tour_script (const BlTour *tour, guint *frames)
{
  BlScript *script = bl_script_new ();

  *frames = 0;
  for (const BlScriptLine *line = tour->script; line->frames > 0; *frames += line++->frames)
    bl_script_append (script, line->frames, line->keys);
  return script;
}

/* Tiled's picture is of the tile layers, and it does not move. */
static void
hold_still (BlProject *project)
{
  BlLevel *level = bl_project_edit_level (project, 0);

  for (guint i = level->layers->len; i-- > 0;)
    if (bl_level_get_layer (level, i)->kind == BL_LAYER_OBJECTS)
      g_ptr_array_remove_index (level->layers, i);
  for (guint i = 0; i < project->tilesets->len; i++)
    for (guint id = 0; id < bl_project_get_tileset (project, i)->tiles->len; id++)
      g_clear_pointer (&bl_tileset_edit_tile (bl_project_edit_tileset (project, i), id)->frames,
                       g_array_unref);
}

BlProject *
bl_tour_import (const char *map)
{
  static const char *const markers[] = { "blocks", "actors", NULL };
  static const char *const objects[] = { "Objects", NULL };
  const char *const *skipped = g_str_equal (map, XMAS)      ? markers
                               : g_str_equal (map, OUTSIDE) ? objects
                                                            : NULL;
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_import (bl_test_corpus_path (map), &(BlImportOptions){ skipped }, NULL, &error);

  bl_assert_no_error (error);
  hold_still (project);
  return project;
}

BlTestPicture *
bl_tour_draw_with_tiled (const char *map)
{
  static const char *const hidden[] = { "blocks",         "actors",  "events",  "Entities",
                                        "StandingEvents", "Targets", "Objects", NULL };

  return bl_test_picture_from_tiled (bl_test_corpus_path (map), hidden);
}

BlProject *
bl_tour_two_levels (void)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });
  g_autoptr (BlProject) other = bl_random_project (2, (BlRandomProject){ 23, 20, 16 });

  g_ptr_array_add (project->levels, g_ptr_array_steal_index (other->levels, 0));
  return project;
}

void
bl_assert_tour_ends_on (const BlTour *tour, const BlTestPicture *screen, const BlTestPicture *level,
                        int bits_per_gun)
{
  int x = tour->x < 0 ? MAX (level->width - screen->width, 0) : tour->x;
  int y = tour->y < 0 ? MAX (level->height - screen->height, 0) : tour->y;
  g_autoptr (BlTestPicture) expected = bl_test_picture_cut (level, x, y, screen->width, screen->height, 1);

  bl_test_picture_round (expected, bits_per_gun);
  bl_assert_same_picture (screen, expected, "the last frame");
}

static gboolean
take_whole_screenshot (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *png = NULL;
      gsize length;

      if (g_str_has_suffix (name, ".png") && g_file_get_contents (path, &png, &length, NULL)
          && length > PNG_END_FROM_LAST
          && memcmp (png + length - PNG_END_FROM_LAST, PNG_END, strlen (PNG_END)) == 0)
        return g_rename (path, "monitor.png") == 0;
    }
  return FALSE;
}

BlTestPicture *
bl_test_await_screenshot (const char *folder)
{
  bl_test_wait_until (take_whole_screenshot (folder));
  return bl_test_picture_load_png ("monitor.png");
}

BlScript *
bl_tour_cut_script (const BlScript *script, guint frames)
{
  BlScript *part = bl_script_copy (script);

  bl_script_cut (part, frames);
  return part;
}
