/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds an export for its target: the packs and the files. export-writer.c puts those on the
 * disk. */
#include "core/bake/bake.h"
#include "core/bake/pack/pack-rules.h"
#include "core/bake/save-ids.h"
#include "core/base/error.h"
#include "exporters/target.h"

#include <glib/gi18n.h>

GPtrArray *
bl_target_list_paths (const BlTarget *target, const BlOutput *output, const char *path)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (output->len, g_free, TRUE);
  g_autofree char *folder = target->extension != NULL ? g_path_get_dirname (path) : g_strdup (path);

  /* A companion is not always written, so a build must not wait for it. */
  if (target->extension != NULL && (output->len == 1 || target->is_untouched_companion != NULL))
    {
      g_ptr_array_add (paths, g_strdup (path));
      return paths;
    }
  for (guint i = 0; i < output->len; i++)
    if (!g_array_index (output, BlOutputFile, i).is_template)
      g_ptr_array_add (paths, g_build_filename (folder, g_array_index (output, BlOutputFile, i).name, NULL));
  return paths;
}

BlOutput *
bl_target_build (const BlTarget *target, const BlExport *export, BlTask *task, GError **error)
{
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();
  BlExport for_both = *export;

  /* A player finds the video standard by itself, so the files must not depend on the setting. */
  for_both.settings.video = BL_VIDEO_PAL;
  for_both.shown_video = bl_export_find_hardware (export, BL_MACHINE_AMIGA)->video;
  if (!bl_options_check (target->options, export->options, error)
      || !target->build (&for_both, output, budget, task, error) || !bl_budget_check (budget, error)
      || !bl_task_advance (task, 1, 1, error))
    return NULL;
  return g_steal_pointer (&output);
}

gboolean
bl_target_export (const BlTarget *target, const BlExport *export, const char *path, BlTask *task,
                  GError **error)
{
  BlExport placed = *export;

  placed.path = path;

  g_autoptr (BlOutput) output = bl_target_build (target, &placed, task, error);

  return output != NULL && bl_target_write (target, &placed, output, task, error);
}

static gboolean
check_best_score (const BlProject *project, GError **error)
{
  return project->best_score_counter == NULL || bl_project_find_score_counter (project) >= 0
         || bl_fail (
             error, BL_ERROR_DAMAGED,
             _ ("The best score follows the counter “%s”, which the game does not have. Choose another in "
                "Game ▸ Name and Saving, or with --best-score"),
             project->best_score_counter);
}

BlFeatures
bl_export_find_saving (const BlExport *export)
{
  return export->project->best_score_counter != NULL || export->project->keeps_progress ? BL_FEATURE_SAVING
                                                                                        : 0;
}

GPtrArray *
bl_export_bake_packs (const BlExport *export, BlMachine machine, guint *first_pack, BlTask *task,
                      GError **error)
{
  g_autoptr (GPtrArray) bakes = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_bake_free);
  guint remembered = 0;
  BlGame game;

  if (!check_best_score (export->project, error))
    return NULL;
  bl_game_init (&game, export->project, export->level, machine, &export->settings);
  game.is_kit = export->is_kit;
  game.start = export->start;
  game.spares_code = export->spares_code;
  if (export->script != NULL || bl_option_get_number (NULL, export->options, &bl_test_keys_option))
    game.has_test_keys = TRUE;
  *first_pack = bl_game_first_pack (&game, export->script != NULL);
  for (guint number = 0; number < game.pack_count; number++)
    {
      BlBake *bake = bl_bake_new_after (&game, number, bakes, task, error);

      if (bake == NULL)
        return NULL;
      g_ptr_array_add (bakes, bake);

      const BlPack *pack = bl_bake_get_pack (bake);

      if (pack->header->rules != 0)
        remembered += ((const BlPackRules *) bl_pack_table (pack, pack->header->rules))->remembered_words;
    }
  if (!bl_check_remembered_words (remembered, error))
    return NULL;
  if (bl_export_find_saving (export) != 0)
    {
      g_autofree char *name = bl_export_game_name (export);

      bl_bakes_identify_saves (bakes, name);
    }
  if (export->bakes != NULL)
    *export->bakes = g_ptr_array_ref (bakes);
  return g_steal_pointer (&bakes);
}

GPtrArray *
bl_export_bake_sounds (const BlExport *export, const GPtrArray *bakes, BlTask *task, GError **error)
{
  BlSoundUse use = { 0 };

  for (guint i = 0; i < bakes->len; i++)
    bl_bake_add_sound_use (bakes->pdata[i], &use);
  return bl_bake_sound_files (export->project, &use, task, error);
}

BlFeatures
bl_export_find_features (const BlExport *export, const GPtrArray *bakes)
{
  BlFeatures features = export->script != NULL ? BL_FEATURE_SCRIPT : 0;

  for (guint i = 0; i < bakes->len; i++)
    features |= bl_pack_features (bl_bake_get_pack (bakes->pdata[i]));
  return features;
}

const BlHardware *
bl_export_find_hardware (const BlExport *export, BlMachine machine)
{
  BlSettings settings = export->settings;

  bl_settings_fill_in (&settings, &export->project->settings[machine]);
  return bl_settings_hardware (&settings, machine);
}
