/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's name and icon in its exports, as unadf and netpbm read them. */
#include "tests/support/picture.h"
#include "tests/support/process.h"

#define PIT bl_test_source_path ("tests/app/pit.blitloom")
#define ROOT_NAME (880 * 512 + 432)

static const struct
{
  const char *flag;
  const char *label;
} names[] = {
  { NULL, "pit" },
  { "--name=", "pit" },
  { "--name=Tom & Jo: 1/2", "Tom & Jo- 1-2" },
  { "--name= Ho\314\210hle\n“Łódź” 日本", "H\366hle \"L\363dz\"" },
  { "--name=日本", "Game" },
  { "--name=The longest name that a game has ever had", "The longest name that a game h" },
};

START_TEST (the_disk_has_the_games_name)
{
  bl_test_expect_success (
      bl_test_run_blitloom ("export", PIT, "--target=adf", "-o", "a.adf", names[_i].flag));

  g_autoptr (GBytes) disk = bl_test_read ("a.adf");
  g_autoptr (BlRunResult) listing = bl_test_run ("unadf", "-l", "a.adf");
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", names[_i].label);
  g_autofree char *all = g_strconcat (listing->text, listing->errors, NULL);

  ck_assert_int_eq (((const guint8 *) g_bytes_get_data (disk, NULL))[ROOT_NAME], strlen (names[_i].label));
  ck_assert_ptr_nonnull (strstr (all, quoted));
}
END_TEST

static void
export_program (const char *sample)
{
  g_autofree char *path = g_strdup_printf ("data/samples/%s.blitloom", sample);

  bl_test_expect_success (bl_test_run_blitloom ("export", bl_test_source_path (path), "--target=hunk",
                                                "--name=Fair", "-o", "Game"));
}

/* Debian's infotopam turns the eight pixels of each byte round, so only its size and its pens count. */
START_TEST (the_program_has_a_name_and_the_hero_for_an_icon)
{
  export_program ("village");
  bl_test_expect_success (bl_test_run ("grep", "-qaF", "$VER: Fair ", "Game"));

  g_autoptr (BlRunResult) icon =
      bl_test_run ("sh", "-c", "infotopam Game.info | pamtopnm | ppmhist -noheader | wc -l");

  bl_assert_contains (icon->errors, "64 X 48 X 2");
  ck_assert_str_eq (icon->text, "4\n");
}
END_TEST

START_TEST (the_dos_program_has_the_name)
{
  bl_test_expect_success (
      bl_test_run_blitloom ("export", PIT, "--target=dos", "--name=Höhle $1", "-o", "game"));
  bl_test_expect_success (bl_test_run ("grep", "-qaF", "Hohle $1. Type PLAY, or", "game/PLAY.EXE"));
}
END_TEST

START_TEST (only_an_untouched_icon_is_replaced)
{
  export_program ("scroller");

  g_autoptr (GBytes) first = bl_test_read ("Game.info");

  export_program ("village");

  g_autoptr (GByteArray) edited = g_bytes_unref_to_array (bl_test_read ("Game.info"));

  ck_assert_uint_ne (edited->len, g_bytes_get_size (first));
  edited->data[200] ^= 1;
  ck_assert (g_file_set_contents ("Game.info", (const char *) edited->data, edited->len, NULL));
  export_program ("scroller");

  g_autoptr (GBytes) kept = bl_test_read ("Game.info");

  ck_assert_uint_eq (g_bytes_get_size (kept), edited->len);
  ck_assert_mem_eq (g_bytes_get_data (kept, NULL), edited->data, edited->len);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_disk_has_the_games_name, 0, G_N_ELEMENTS (names));
  tcase_add_test (tests, the_program_has_a_name_and_the_hero_for_an_icon);
  tcase_add_test (tests, the_dos_program_has_the_name);
  tcase_add_test (tests, only_an_untouched_icon_is_replaced);
}
