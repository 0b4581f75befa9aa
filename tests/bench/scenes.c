/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/scenes.h"

#include "core/engine/game/camera/view.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "exporters/target.h"
#include "tests/support/suite.h"
#include "tests/support/text-scene.h"
#include "tests/support/world.h"

BlSceneTour
bl_bench_save_tour (BlProject *project, const char *script, BlSettings settings)
{
  g_autoptr (BlProject) owned = project;
  BlSceneTour tour = { "scene.blitloom", "scene.script", settings };

  ck_assert (bl_project_save (owned, tour.project, NULL));
  bl_test_write_text (tour.script, script);
  return tour;
}

BlSceneTour
bl_bench_save_text_tour (BlRandomScene shape, gboolean opens_box, BlSettings settings)
{
  BlProject *project = bl_random_scene (1, shape);

  if (opens_box)
    bl_test_add_text (project);
  return bl_bench_save_tour (project, opens_box ? "rate 50\n1\n5 pause\n30 fire\n1 pause\n3\n" : "3\n",
                             settings);
}

int
bl_bench_read_number (const char *report, const char *name)
{
  bl_assert_contains (report, name);
  return (int) g_ascii_strtoll (strstr (report, name) + strlen (name) + 1, NULL, 10);
}

gint64
bl_bench_find_cost (const BlSceneTour *tour, const char *target, const char *id)
{
  g_autoptr (BlProject) project = bl_project_load (tour->project, NULL, NULL);
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();
  guint i = 0;

  ck_assert (bl_target_find (target)->build (&(BlExport){ project, BL_ALL_LEVELS, tour->settings }, output,
                                             budget, NULL, NULL));
  while (strcmp (g_array_index (budget, BlCost, i).id, id) != 0)
    ck_assert (++i < budget->len);
  return g_array_index (budget, BlCost, i).used;
}

BlBake *
bl_bench_bake (const BlSceneTour *tour, BlMachine machine)
{
  g_autoptr (BlProject) project = bl_project_load (tour->project, NULL, NULL);

  return bl_bake_new (project, 0, machine, &tour->settings, NULL, NULL);
}

GArray *
bl_bench_list_keys (const BlSceneTour *tour)
{
  g_autoptr (BlScript) script = bl_script_load (tour->script, NULL);
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (BlKeys));

  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      g_array_append_vals (keys, &(BlKeys){ g_array_index (script->lines, BlScriptLine, i).keys }, 1);
  return keys;
}

void
bl_bench_check_bobs_in_view (const BlSceneTour *tour, BlMachine machine, int bobs)
{
  g_autoptr (BlBake) bake = bl_bench_bake (tour, machine);
  g_autoptr (GArray) keys = bl_bench_list_keys (tour);
  g_autofree BlWorld *world = bl_test_start_world (bl_bake_get_pack (bake));

  for (guint i = 0; i < keys->len; i++)
    {
      bl_world_step (world, g_array_index (keys, BlKeys, i));
      ck_assert_msg (bl_world_count_bobs (world) == bobs, "%d of %d Bobs show in frame %u",
                     bl_world_count_bobs (world), bobs, i);
    }
}

int
bl_bench_find_most (int least, int most, gboolean (*fits) (int number, gconstpointer data),
                    gconstpointer data)
{
  for (least--; least < most;)
    {
      int middle = (least + most + 1) / 2;

      if (fits (middle, data))
        least = middle;
      else
        most = middle - 1;
    }
  return least;
}
