/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games of seeded mixtures in a cycle-exact FS-UAE. Each level must have the host's checksums of all frames,
 * and end on the picture that `render` gives, whatever the level before has left in the chips. */
#include "core/bake/bake.h"
#include "core/base/error.h"
#include "core/preview/simulator.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/support/mixture.h"
#include "tests/support/suite.h"

#include <stdio.h>

#define LEVELS 3
#define LONG_GAMES 40

typedef struct
{
  const GPtrArray *bakes;
  BlChecksums sums;
  gboolean has_shown_card;
} Host;

static const BlPack *
load_pack (guint number, gpointer data)
{
  Host *host = data;
  const BlPack *pack = bl_bake_get_pack (host->bakes->pdata[number]);

  host->has_shown_card |= pack->header->is_card;
  return pack;
}

static void
add_picture (BlSimulator *simulator, gpointer data)
{
  bl_simulator_add_to_checksums (simulator, &((Host *) data)->sums);
}

/* Returns the pack that M leads to. */
static guint
check_level (BlTestAmiga *amiga, const BlExport *export, guint number, Host *host)
{
  const BlPack *pack = load_pack (number, host);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (pack, BL_MACHINE_AMIGA);

  host->sums = (BlChecksums){ 0 };
  bl_simulator_set_loader (simulator, load_pack, host);
  add_picture (simulator, host);
  bl_simulator_play_watched (simulator, export->script, add_picture, host);

  g_autoptr (BlTestPicture) expected = bl_test_picture_from_colours (
      bl_simulator_scan_out (simulator), pack->header->screen_width, pack->header->screen_height);
  g_autofree char *sums = g_strdup_printf (" picture=%u world=%u ", host->sums.picture, host->sums.world);
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  printf ("pack %u, %d bitplanes, features %x: %s\n", number, pack->header->depth, bl_pack_features (pack),
          report);
  bl_assert_same_picture (actual, expected, "pack %u", number);
  if (export->wants_checksums)
    bl_assert_contains (report, sums);
  return bl_simulator_get_world (simulator)->pack->header->next_pack;
}

/* Adds a title, and a copy of the last level that a hero leaves at once, for the ending. */
static void
add_cards (BlProject *game)
{
  game->title = bl_title_new (bl_project_get_tileset (game, 0)->sheet, &game->palette);

  BlLevel *level = game->levels->pdata[game->levels->len - 1];
  BlLevel *copy = bl_shared_ref (level);

  bl_shared_edit (&copy);
  bl_set_string (&copy->name, "Last");
  g_ptr_array_add (game->levels, copy);
  for (guint i = 0; i < copy->layers->len; i++)
    if (bl_level_get_layer (copy, i)->kind == BL_LAYER_OBJECTS)
      {
        BlLayer *layer = bl_level_edit_layer (copy, i);
        BlObject *exit = bl_object_new (layer->objects->len + 1, BL_SHAPE_RECTANGLE);

        bl_set_string (&exit->type, "exit");
        exit->x = copy->width * 8 - 32;
        exit->y = copy->height * 8 - 32;
        exit->width = exit->height = 96;
        g_ptr_array_add (layer->objects, exit);
      }
}

/* Takes the mixtures from a seed on that `check` passes. */
static BlProject *
make_game (guint32 seed, BlExport export)
{
  BlProject *game = NULL;

  while (game == NULL || game->levels->len < LEVELS)
    {
      g_autoptr (BlProject) mixture = bl_mixture_new (seed++, export.settings);

      export.project = mixture;

      g_autoptr (BlOutput) output = bl_target_build (&bl_adf_target, &export, NULL, NULL);

      if (output != NULL && game == NULL)
        game = g_steal_pointer (&mixture);
      else if (output != NULL)
        bl_mixture_join (game, mixture);
    }
  add_cards (game);
  return game;
}

/* Returns whether a card was shown. The levels must have `features`. AROS needs much memory to start a
 * program. */
static gboolean
check_game (guint32 seed, BlExport export, BlHardwareId hardware, const BlTarget *target, BlFeatures features)
{
  static const char *const roomy[] = { "--chip_memory=2048", "--fast_memory=4096", NULL };
  gboolean is_program = target == &bl_hunk_target;
  guint first_pack;
  g_autoptr (GError) error = NULL;

  export.settings.video = bl_hardware[hardware].video;

  g_autoptr (BlProject) game = make_game (seed, export);

  export.project = game;
  bl_target_export (target, &export, is_program ? "game" : "disk.adf", NULL, &error);
  bl_assert_no_error (error);
  if (is_program)
    bl_test_write_shell_disk ("game\n");

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot_on (&bl_hardware[hardware], "disk.adf", is_program ? roomy : NULL);
  g_autoptr (GPtrArray) bakes = bl_export_bake_packs (&export, BL_MACHINE_AMIGA, &first_pack, NULL, NULL);
  Host host = { bakes };
  guint next = check_level (amiga, &export, 0, &host);

  for (int i = 0; i < LEVELS + 1; i++)
    {
      bl_test_amiga_key (amiga, "key", "m");
      next = check_level (amiga, &export, next, &host);
    }
  ck_assert_uint_eq (bl_export_find_features (&export, bakes) & features, features);
  return host.has_shown_card;
}

#define SPRITES_OF_BOTH_KINDS (BL_FEATURE_SPRITES | BL_FEATURE_SPRITE_BACKDROP)
#define BANDS_AND_RELOADS (BL_FEATURE_LINE_SCROLL | BL_FEATURE_COLOUR_RELOADS)

static const struct
{
  BlHardwareId hardware;
  BlChipset chipset;
  const BlTarget *target;
  guint32 seed;
  BlFeatures features;
} games[] = {
  { BL_HARDWARE_A500_PAL, BL_CHIPSET_OCS, &bl_hunk_target, 36, SPRITES_OF_BOTH_KINDS | BANDS_AND_RELOADS },
  { BL_HARDWARE_A500_NTSC, BL_CHIPSET_OCS, &bl_adf_target, 74, SPRITES_OF_BOTH_KINDS | BANDS_AND_RELOADS },
  { BL_HARDWARE_A1200_PAL, BL_CHIPSET_OCS, &bl_adf_target, 68,
    SPRITES_OF_BOTH_KINDS | BL_FEATURE_HALF_BRITE },
  { BL_HARDWARE_A1200_NTSC, BL_CHIPSET_AGA, &bl_adf_target, 3, SPRITES_OF_BOTH_KINDS | BANDS_AND_RELOADS },
};

/* The widest screen leaves the copper least time, and the lowest is the quickest to check. */
START_TEST (levels_of_different_techniques_follow_one_another)
{
  g_autoptr (BlScript) script = bl_mixture_script (_i, 4);
  BlSettings settings = { 320, 64, .speed = 8, .chipset = games[_i].chipset };

  ck_assert (check_game (games[_i].seed,
                         (BlExport){ NULL, BL_ALL_LEVELS, settings, script, .wants_checksums = TRUE },
                         games[_i].hardware, games[_i].target, games[_i].features));
}
END_TEST

static const BlHardwareId machines[] = { BL_HARDWARE_A1200_PAL, BL_HARDWARE_A1200_NTSC, BL_HARDWARE_A500_PAL,
                                         BL_HARDWARE_A500_NTSC };

/* Even games are for OCS, and go round all four machines. Checksums are slow, so half do without. */
START_TEST (any_game_plays_as_on_the_host)
{
  BlSettings settings = bl_mixture_settings (_i);
  BlHardwareId hardware = machines[_i / 2 % (settings.chipset == BL_CHIPSET_AGA ? 2 : 4)];
  gboolean wants_checksums = _i % 3 == 0;
  g_autoptr (BlScript) script = bl_mixture_script (_i + _i / 2, wants_checksums ? 12 : 70);

  if (hardware == BL_HARDWARE_A500_NTSC)
    settings.screen_height = MIN (settings.screen_height, BL_NTSC_HEIGHT);
  if (settings.depth < 4)
    settings.depth = 0;
  check_game (1000 + 10 * _i,
              (BlExport){ NULL, BL_ALL_LEVELS, settings, script, .wants_checksums = wants_checksums },
              hardware, _i % 5 == 4 ? &bl_hunk_target : &bl_adf_target, 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  if (bl_test_is_long ())
    tcase_add_loop_test (tests, any_game_plays_as_on_the_host, 0, LONG_GAMES);
  else
    tcase_add_loop_test (tests, levels_of_different_techniques_follow_one_another, 0, G_N_ELEMENTS (games));
}
