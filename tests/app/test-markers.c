/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hiding a layer in the editor changes no output, and a marker layer counts but is not drawn. */
#include "tests/app/tiled-fixture.h"

#define HERO "<object id='1' type='hero' gid='4' x='0' y='16' width='16' height='16'/>"
#define HAZARD "<object id='2' type='hazard' gid='3' x='48' y='16' width='16' height='16'/>"
#define SPIKES(attributes)                                                                                   \
  "<layer name='Spikes' " attributes " width='4' height='1'><properties>"                                    \
  "<property name='hazard' type='bool' value='true'/></properties><data "                                    \
  "encoding='csv'>0,0,3,3</data></layer>"
#define GROUND BL_FIXTURE_LAYER ("Ground", "1,1,2,2")

static const char write_all[] = "mkdir out; blitloom render game.blitloom -o out/level.png;"
                                "for target in adf dos raw-amiga raw-dos sdk; do blitloom export "
                                "game.blitloom -t $target -o out/$target; done;"
                                "blitloom export game.blitloom -t tmx -o out/map.tmx";

START_TEST (the_eye_changes_no_output)
{
  bl_fixture_write_cave (GROUND SPIKES ("visible='0'") "<objectgroup>" HERO HAZARD "</objectgroup>");
  bl_fixture_run ("blitloom import cave.tmx -o game.blitloom");
  bl_fixture_run (write_all);

  BlProject *project = bl_fixture_open ("game.blitloom");
  BlLevel *level = bl_project_edit_level (project, 0);

  for (guint i = 0; i < level->layers->len; i++)
    {
      ck_assert_int_eq (bl_level_get_layer (level, i)->is_marker, i == 1);
      bl_level_edit_layer (level, i)->visible = i == 1;
    }
  bl_fixture_save (project, "game.blitloom");
  bl_fixture_run ("mv out before");
  bl_fixture_run (write_all);
  bl_fixture_run ("diff -r before out");
}
END_TEST

static const struct
{
  const char *layers;
  const char *warning; /* or NULL */
} hazards[] = {
  { GROUND SPIKES ("") "<objectgroup>" HERO HAZARD "</objectgroup>" },
  { GROUND SPIKES ("visible='0'") },
  { GROUND SPIKES ("visible='0'") "<objectgroup>" HERO "</objectgroup>",
    "count: 2; the first is on layer “Spikes”, at cell 2, 0" },
  { GROUND "<objectgroup name='Traps' visible='0'>" HERO HAZARD "</objectgroup>",
    "count: 1; the first is on layer “Traps”, at cell 3, 0" },
};

START_TEST (check_says_when_a_hazard_cannot_be_seen)
{
  bl_fixture_write_cave (hazards[_i].layers);

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", "cave.tmx");

  ck_assert_int_eq (result->status, 0);
  if (hazards[_i].warning == NULL)
    ck_assert_ptr_null (strstr (result->errors, "hazard"));
  else
    bl_assert_contains (result->errors, hazards[_i].warning);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_eye_changes_no_output);
  tcase_add_loop_test (tests, check_says_when_a_hazard_cannot_be_seen, 0, G_N_ELEMENTS (hazards));
}
