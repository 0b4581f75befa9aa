/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests that exports number tilesets and sprites by their positions, whatever their ids are. */
#include "tests/app/tiled-fixture.h"

/* Puts a 1 before each id in the file. A row of cells must then name its first tileset too. */
#define CHANGE_IDS                                                                                           \
  "sed -E -e 's/(<tileset id|<sprite id|<animation id| tileset| sprite| animation-id)=\"/&1/g' "             \
  "-e '/^[0-9]+: /s/ ([0-9]+\\/)/ 1\\1/g' "                                                                  \
  "-e 's/^([0-9]+: (\\.[^ ]* )*)([0-9]+([^0-9/]|$))/\\111\\/\\3/' "

START_TEST (other_ids_change_no_export)
{
  bl_fixture_run (
      "mkdir old new; cp \"$BL_TEST_SOURCE_ROOT/data/samples/village.blitloom\" old/game.blitloom;" CHANGE_IDS
      "old/game.blitloom > new/game.blitloom; grep -q '<sprite id=\"11\"' new/game.blitloom;"
      "for side in old new; do mkdir $side/out; for target in raw-amiga raw-dos sdk; do "
      "blitloom export $side/game.blitloom -t $target -o $side/out/$target; done;"
      "blitloom export $side/game.blitloom -t tmx -o $side/out/map.tmx; done;"
      "diff -r old/out new/out");
}
END_TEST

START_TEST (raw_export_tells_animations_of_one_name_apart)
{
  bl_fixture_run (
      "sed -E 's/(<animation [^>]*name=\")[^\"]*/\\1same/' "
      "\"$BL_TEST_SOURCE_ROOT/data/samples/village.blitloom\" > same.blitloom;"
      "blitloom export \"$BL_TEST_SOURCE_ROOT/data/samples/village.blitloom\" -t raw-dos -o named;"
      "blitloom export same.blitloom -t raw-dos -o same;"
      "for side in named same; do awk '/define.*_ANIMATION_FARMER_/ { print $3 }' $side/*.h > $side.numbers; "
      "done;"
      "test $(sort -u named.numbers | wc -l) -gt 1; cmp named.numbers same.numbers");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, other_ids_change_no_export);
  tcase_add_test (tests, raw_export_tells_animations_of_one_name_apart);
}
