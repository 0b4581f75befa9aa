/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/every-frame.h"

#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "exporters/amiga/game-files.h"
#include "tests/support/suite.h"
#include "tests/support/tour.h"

#include <stdio.h>

typedef struct
{
  const BlTarget *target;
  BlExport export;
  BlEmulatorRun run;
  gconstpointer data;
} Comparison;

typedef struct
{
  GPtrArray *bakes;
  BlPlaySummary summary;
  BlChecksums sums;
  guint pictures;
  guint32 state;
  int lives; /* this and the next are of the picture before */
  int pickups;
} Game;

static const BlPack *
load_pack (guint number, gpointer data)
{
  Game *game = data;
  const BlPack *pack = bl_bake_get_pack (game->bakes->pdata[number]);

  if (pack->header->is_card)
    game->summary.cards_entered++;
  else
    game->summary.levels_entered++;
  return pack;
}

static BlRect
find_camera (const BlWorld *world)
{
  return (BlRect){ world->camera.x.position, world->camera.y.position, 1, 1 };
}

static void
note_picture (BlSimulator *simulator, gpointer data)
{
  Game *game = data;
  const BlWorld *world = bl_simulator_get_world (simulator);

  game->summary.lives_lost += world->counters[BL_COUNTER_LIVES] < game->lives;
  game->summary.pickups_taken += world->counters[BL_COUNTER_PICKUPS] > game->pickups;
  game->summary.travel = bl_rect_union (game->summary.travel, find_camera (world));
  game->lives = world->counters[BL_COUNTER_LIVES];
  game->pickups = world->counters[BL_COUNTER_PICKUPS];
  game->pictures++;
  bl_simulator_add_to_checksums (simulator, &game->sums);
}

static Game
play_on_host (const BlExport *export, BlMachine machine, const GPtrArray *exported)
{
  g_autoptr (GError) error = NULL;
  guint first_pack;
  g_autoptr (GPtrArray) bakes = bl_export_bake_packs (export, machine, &first_pack, NULL, &error);

  bl_assert_no_error (error);
  for (guint i = 0; exported != NULL && i < exported->len; i++)
    if (bl_bake_get_pack (exported->pdata[i])->header->lacks_spare_memory)
      bl_bake_save_memory (bakes->pdata[i]);

  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bakes->pdata[first_pack]), machine);
  g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);
  Game game = { bakes,
                { .travel = find_camera (bl_simulator_get_world (simulator)), .buffers = (int) view->len } };

  bl_simulator_set_loader (simulator, load_pack, &game);
  note_picture (simulator, &game);
  game.pictures = 0;
  bl_simulator_play_watched (simulator, export->script, note_picture, &game);
  game.state = bl_simulator_get_state (simulator);
  game.bakes = NULL;
  return game;
}

/* Plays the script's first `frames`. Returns what was wrong in them, or NULL. */
static const char *
find_difference (const Comparison *comparison, guint frames, BlPlaySummary *summary)
{
  const char *path = comparison->target->extension == NULL ? "checked" : "checked.adf";
  g_autoptr (BlScript) script = bl_tour_cut_script (comparison->export.script, frames);
  g_autoptr (GError) error = NULL;
  BlExport export = comparison->export;
  BlMachine machine = bl_target_get_machine (comparison->target, &export);

  export.script = script;
  export.wants_checksums = TRUE;
  bl_target_export (comparison->target, &export, path, NULL, &error);
  bl_assert_no_error (error);

  /* An export gives up what does not fit, and its packs are for PAL. The host bakes the same for its own. */
  BlExport for_pal = export;

  for_pal.settings.video = BL_VIDEO_PAL;

  g_autoptr (BlAmigaGame) amiga =
      machine == BL_MACHINE_AMIGA ? bl_amiga_game_bake (&for_pal, NULL, NULL) : NULL;

  export.spares_code = amiga != NULL && bl_bake_spares_code (amiga->bakes->pdata[0]);

  Game host = play_on_host (&export, machine, amiga == NULL ? NULL : amiga->bakes);
  g_autofree char *report = comparison->run (path, comparison->data);
  g_autofree char *start = g_strdup_printf ("blitloom frames=%u ", host.pictures);
  g_autofree char *picture = g_strdup_printf (" picture=%u ", host.sums.picture);
  g_autofree char *state = g_strdup_printf (" world=%u state=%u", host.sums.world, host.state);

  *summary = host.summary;
  printf ("%s\n", report);
  bl_assert_contains (report, start);
  if (!g_str_has_suffix (report, state))
    return "state";
  return strstr (report, picture) == NULL ? "picture" : NULL;
}

BlPlaySummary
bl_assert_every_frame (const BlTarget *target, BlExport export, BlEmulatorRun run, gconstpointer data)
{
  BlPlaySummary summary;
  Comparison comparison = { target, export, run, data };
  guint wrong = bl_script_count_frames (export.script);
  const char *what = find_difference (&comparison, wrong, &summary);

  /* The frames before `first` are known to be right. */
  for (guint first = 0; what != NULL && first < wrong;)
    {
      guint middle = (first + wrong) / 2;

      printf ("The %s differs from the host's in one of the frames %u to %u\n", what, first, wrong);

      const char *found = find_difference (&comparison, middle, &summary);

      if (found == NULL)
        first = middle + 1;
      else
        {
          wrong = middle;
          what = found;
        }
    }
  ck_assert_msg (what == NULL, "the %s first differs from the host's in frame %u", what, wrong);
  return summary;
}
