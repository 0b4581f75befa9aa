/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/art/art-dry-run.h"

#include "core/edit/palette/palette-edits.h"
#include "core/model/project/hardware-names.h"

#include <glib/gi18n.h>

typedef struct
{
  BlArtDryRun dry_run;
  void (*finish) (gpointer owner, const BlArtDryRun *dry_run, BlJob *job);
} Run;

static BlProject *
try_options (const BlArtDryRun *dry_run, const BlArtOptions *options, BlTask *task, GError **error)
{
  g_autoptr (BlProject) project = bl_shared_copy (dry_run->base);

  return bl_project_add_art (project, dry_run->art, options, task, error) ? g_steal_pointer (&project) : NULL;
}

static gboolean
work (gpointer data, BlTask *task, GError **error)
{
  BlArtDryRun *dry_run = data;
  BlArtOptions whole = { BL_ART_AS_TILESET, MIN (dry_run->art->image->width, BL_MAX_CELL_SIDE),
                         MIN (dry_run->art->image->height, BL_MAX_CELL_SIDE),
                         .transparency = dry_run->options.transparency,
                         .matches_palette = dry_run->options.matches_palette };

  dry_run->result = try_options (dry_run, &dry_run->options, task, error);
  if (dry_run->result != NULL && dry_run->options.use != BL_ART_AS_LEVEL)
    dry_run->picture = bl_shared_ref (dry_run->result);
  else if (bl_task_advance (task, 1, 1, NULL))
    dry_run->picture = try_options (dry_run, &whole, NULL, NULL);
  return dry_run->result != NULL;
}

static void
report (gpointer owner, gpointer data, BlJob *job)
{
  Run *run = data;

  run->finish (owner, &run->dry_run, job);
}

static void
free_run (gpointer data)
{
  BlArtDryRun *dry_run = data;

  bl_shared_unref (dry_run->base);
  bl_art_free (dry_run->art);
  bl_shared_unref (dry_run->result);
  bl_shared_unref (dry_run->picture);
  g_free (data);
}

BlJob *
bl_art_dry_run_start (const BlProject *base, const BlArt *art, BlArtOptions options, gpointer owner,
                      void (*finish) (gpointer owner, const BlArtDryRun *dry_run, BlJob *job))
{
  static const BlJobKind kind = { work, report, free_run };
  Run run = { { bl_shared_ref (base), bl_art_copy (art), options }, finish };
  BlJob *job = bl_job_new (&kind, owner, g_memdup2 (&run, sizeof run));

  bl_job_start (job);
  return job;
}

char *
bl_art_dry_run_describe (const BlProject *base, const BlProject *result, const BlHardware *hardware)
{
  int most = 1 << hardware->max_depth;
  guint tiles = bl_project_get_tileset (result, result->tilesets->len - 1)->tiles->len;
  GString *text = g_string_new (NULL);
  guint64 counts[BL_MAX_COLOURS] = { 0 };
  int gained = 0;
  int used = 0;

  for (guint i = 0; i < result->tilesets->len; i++)
    bl_image_count_colours (bl_project_get_tileset (result, i)->sheet, counts);
  for (int i = 0; i < result->palette.count; i++)
    {
      gained += i >= base->palette.count || base->palette.colours[i] != result->palette.colours[i];
      used += counts[i] > 0;
    }
  g_string_printf (text, ngettext ("%u tile.", "%u tiles.", tiles), tiles);
  g_string_append_c (text, ' ');
  if (base->palette.count > 0)
    g_string_append_printf (text, _ ("Palette entries: %d, of which new (dotted): %d."),
                            result->palette.count, gained);
  else
    g_string_append_printf (text, _ ("Palette entries: %d."), result->palette.count);
  if (used > most)
    g_string_append_printf (text,
                            _ (" The art uses %d colours; for %s, a level with more than %d is reduced."),
                            used, bl_hardware_get_name (hardware), most);
  return g_string_free (text, FALSE);
}
