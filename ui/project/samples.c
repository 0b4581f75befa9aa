/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/samples.h"

#include "core/formats/project/project-file.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

const BlSample bl_samples[] = {
  { "village", N_ ("Village"), N_ ("Top-down, with people to talk to and a small quest"), { 170, 90 } },
  { "platformer", N_ ("Platformer"), N_ ("Two levels with enemies, lifts, keys and parallax"), { 16, 160 } },
  { "shooter", N_ ("Shooter"), N_ ("Scrolls by itself, with waves, turrets and a boss"), { 3270, 48 } },
  { "scroller", N_ ("Scroller"), N_ ("Eight-way scrolling at 288×192, in 32 colours"), { 64, 64 } },
  { NULL },
};

/* The sample goes through a temporary file, because the project reader takes only files. */
static BlProject *
load (const char *id, GError **error)
{
  g_autofree char *uri = g_strdup_printf ("resource://" BL_RESOURCE_ROOT "/samples/%s.blitloom", id);
  g_autoptr (GFile) resource = g_file_new_for_uri (uri);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) copy = g_file_new_tmp (NULL, &stream, error);
  BlProject *project = NULL;

  if (copy == NULL)
    return NULL;
  if (g_file_copy (resource, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
    project = bl_project_load (g_file_peek_path (copy), NULL, error);
  g_file_delete (copy, NULL, NULL);
  return project;
}

GdkPaintable *
bl_sample_draw (const BlSample *sample, int width, int height, int scale)
{
  g_autoptr (BlProject) project = load (sample->id, NULL);

  if (project == NULL)
    return gdk_paintable_new_empty (width, height);

  BlLevelPicture *picture = bl_level_picture_new ();
  BlViewport viewport = { { sample->corner.x, sample->corner.y, width, height }, 1, scale };
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  bl_level_picture_set_level (picture, project, 0, 0);
  bl_level_picture_draw (picture, snapshot, &viewport, viewport.area);
  bl_level_picture_free (picture);
  return gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (width, height));
}

void
bl_window_open_sample (BlWindow *window, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BlProject) project = load (id, &error);

  if (project == NULL)
    bl_dialog_tell (window, _ ("The sample could not be opened"), error->message);
  else
    bl_window_show_project (window, project, id, FALSE);
}
