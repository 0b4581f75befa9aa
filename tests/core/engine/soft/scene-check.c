/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/engine/soft/scene-check.h"

#include "core/bake/bake.h"
#include "core/bake/colours/colour-merges.h"
#include "core/preview/simulator.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

#define FRAMES_BETWEEN_JUMPS 40

void
bl_check_display_frame (BlSimulator *simulator, const BlProject *project, BlMachine machine, guint32 seed)
{
  const BlWorld *world = bl_simulator_get_world (simulator);
  g_autoptr (BlTestPicture) expected = bl_reference_screen (project, 0, machine, world);
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (bl_simulator_scan_out (simulator), expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "seed %u, frame %u, camera (%d, %d)", seed, world->frame,
                          world->camera.x.position, world->camera.y.position);
}

/* `project` is for the plain redraw. */
static void
check_bake (const BlBake *bake, const BlProject *project, guint32 seed, guint frames)
{
  BlMachine machine = bl_bake_get_display_plan (bake)->machine;
  g_autoptr (BlScript) script = bl_random_script (seed, frames);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), machine);
  const BlWorld *world = bl_simulator_get_world (simulator);
  guint pictures = 0;

  bl_check_display_frame (simulator, project, machine, seed);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      {
        if (pictures++ % FRAMES_BETWEEN_JUMPS == FRAMES_BETWEEN_JUMPS / 4)
          {
            int x = g_rand_int_range (random, 0, world->camera.x.max + 1);

            bl_simulator_jump (simulator, x, g_rand_int_range (random, 0, world->camera.y.max + 1));
            bl_check_display_frame (simulator, project, machine, seed);
          }
        bl_simulator_show_picture (simulator, g_array_index (script->lines, BlScriptLine, i).keys);
        bl_check_display_frame (simulator, project, machine, seed);
      }
}

void
bl_check_display (const BlProject *project, BlMachine machine, BlSettings settings, guint32 seed,
                  guint frames)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, machine, &settings, NULL, &error);

  bl_assert_no_error (error);
  check_bake (bake, project, seed, frames);
}

BlProject *
bl_project_as_shown (const BlBake *bake)
{
  const BlColourPlan *colours = bl_bake_get_colour_plan (bake);
  BlProject *project = bl_shared_ref (colours->plan->project);

  bl_shared_edit (&project);
  for (int bank = 0; bank < colours->bank_count; bank++)
    for (int i = 0; i <= BL_BACKDROP; i++)
      if (colours->banks[bank].use.pixels[i] > 0 && !colours->banks[bank].use.changes[i])
        *(i == BL_BACKDROP ? &bl_project_edit_level (project, 0)->backdrop : &project->palette.colours[i]) =
            bl_colour_plan_show (colours, bank, i);
  return project;
}

void
bl_check_merged_display (const BlBake *bake, guint32 seed, guint frames)
{
  g_autoptr (BlProject) project = bl_project_as_shown (bake);

  check_bake (bake, project, seed, frames);
}

void
bl_check_display_scene (BlMachine machine, BlSettings settings, BlRandomScene shape, guint32 seed,
                        guint frames)
{
  g_autoptr (BlProject) project = bl_random_scene (seed, shape);

  bl_check_display (project, machine, settings, seed, frames);
}
