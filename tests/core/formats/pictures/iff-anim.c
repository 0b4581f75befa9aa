/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the reader of IFF animations on small files that are written out here. */
#include "tests/core/formats/pictures/art-check.h"

/* Frames of 2×3 pixels in two bitplanes, so a row of a plane is one word. */
#define ANIM(frames)                                                                                         \
  "'FORM' {'ANIM' 'FORM' {'ILBM' 'BMHD' {0002 0003 00*4 02 00 00 80 0000 0101 0140 00c8}"                    \
  "'CMAP' {000000 111111 222222 333333} 'BODY' {8000 0000 0000 0000 0000 4000}}" frames "}"
#define FRAME(method, jiffies, interleave, bits, chunks)                                                     \
  "'FORM' {'ILBM' 'ANHD' {" method "00*13 000000" jiffies interleave "00 000000" bits "00*16 }" chunks "}"
#define FIRST_PLANE(data) "'DLTA' {00000040 00*60 " data "}"
#define BYTE_COLUMNS(jiffies, interleave, bits, column)                                                      \
  FRAME ("05", jiffies, interleave, bits, FIRST_PLANE (column "00"))
#define SAME(jiffies) FRAME ("05", jiffies, "00", "00", "'DLTA' {00*64 }")

/* The first frame, beside one whose first plane has the rows 10, 01 and 11. */
#define CHANGED "1 0 1 0 / 0 0 0 1 / 0 2 1 3"

static const struct
{
  const char *file;
  const char *pixels;
  const char *durations;
  const char *warning;
} files[] = {
  { ANIM (BYTE_COLUMNS ("06", "00", "00", "03 01 000140 81c0")), CHANGED, "100 100 " },
  { ANIM (FRAME ("03", "03", "00", "00", FIRST_PLANE ("0001 4000 fffe 0001 c000 ffff"))), CHANGED, "50 50 " },
  { ANIM (
        FRAME ("07", "03", "00", "00", "'DLTA' {00000040 00*28 00000046 00*28 03 01 0001 81 00 4000 c000}")),
    CHANGED, "50 50 " },
  { ANIM (FRAME ("07", "03", "00", "01",
                 "'DLTA' {00000040 00*28 00000044 00*28 02 01 82 00 4000ffff c000ffff}")),
    CHANGED, "50 50 " },
  { ANIM (FRAME ("08", "03", "00", "00", FIRST_PLANE ("0003 0001 0000 0001 4000 8001 c000"))), CHANGED,
    "50 50 " },
  /* The only column is too narrow for longwords. */
  { ANIM (FRAME ("08", "03", "00", "01", FIRST_PLANE ("0002 0001 8002 4000 c000"))), CHANGED, "50 50 " },
  { ANIM (FRAME ("02", "03", "00", "00", FIRST_PLANE ("0000 00004000 ffff"))), "1 0 0 0 / 0 0 0 1 / 0 2 0 2",
    "50 50 " },
  { ANIM (FRAME ("00", "03", "00", "00", "'BODY' {8000 0000 4000 0000 c000 4000}")), CHANGED, "50 50 " },
  /* The third frame changes the first, and the last two only lead back to the start. */
  { ANIM (BYTE_COLUMNS ("03", "00", "00", "01 8140") BYTE_COLUMNS ("06", "00", "00", "02 01 81c0")
              BYTE_COLUMNS ("0c", "00", "00", "01 8180") BYTE_COLUMNS ("03", "00", "00", "01 824000")),
    "1 0 0 1 1 0 / 0 0 0 0 1 1 / 0 2 0 2 0 2", "50 100 200 " },
  /* A brush, whose last frame leads back to its first. */
  { ANIM (BYTE_COLUMNS ("01", "01", "04", "02 01 8240c0") BYTE_COLUMNS ("01", "01", "04", "02 01 8240c0")),
    CHANGED, "100 100 " },
  { ANIM (
        FRAME ("05", "00", "00", "00", "'DPAN' {0003 0002 05000000} 'CMAP' {000000 ff0000} 'DLTA' {00*64 }")),
    "111111 000000 ff0000 000000 / 000000 000000 000000 000000 / 000000 222222 000000 222222", "200 200 " },
  { ANIM (SAME ("06") FRAME ("4a", "06", "00", "00", "'DLTA' {0000}")) "1a*40 ",
    "1 0 1 0 / 0 0 0 0 / 0 2 0 2", "100 100 ", "frame 3 and those after it" },
};

START_TEST (an_anim_has_all_its_frames)
{
  g_autoptr (GBytes) file = bl_test_bytes (files[_i].file);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlArt) art = bl_test_parse_art (file, task);
  g_autoptr (GString) durations = g_string_new (NULL);
  const GArray *frames = bl_sprite_find_animation (art->sprite, "idle")->frames;

  for (guint i = 0; i < frames->len; i++)
    g_string_append_printf (durations, "%u ", g_array_index (frames, BlFrame, i).milliseconds);
  bl_assert_pixels (art, files[_i].pixels);
  ck_assert_str_eq (durations->str, files[_i].durations);
  bl_assert_warning (task, files[_i].warning);
}
END_TEST

static const struct
{
  const char *file;
  const char *cause;
} refusals[] = {
  { ANIM (BYTE_COLUMNS ("06", "00", "00", "01 000440")), "frame 2 of the animation is damaged" },
  { ANIM (FRAME ("05", "06", "00", "00", FIRST_PLANE ("01 83"))), "frame 2 of the animation is damaged" },
  { ANIM (FRAME ("03", "06", "00", "00", FIRST_PLANE ("0003 4000 ffff"))),
    "frame 2 of the animation is damaged" },
  { ANIM ("'FORM' 00000100 'ILBM'"), "truncated" },
  { "'FORM' {'ANIM' 'FORM' {'ILBM' 'BMHD' {4000 4000 00*4 01 00 01 80 0000 0101 0140 00c8} 'BODY' "
    "{0000}}" SAME ("06") "}",
    "2 frames of 16384×16384" },
};

START_TEST (a_bad_anim_is_refused)
{
  g_autoptr (GBytes) file = bl_test_bytes (refusals[_i].file);

  bl_assert_picture_refused (file, refusals[_i].cause);
}
END_TEST

void
bl_add_iff_anim_tests (TCase *tests)
{
  tcase_add_loop_test (tests, an_anim_has_all_its_frames, 0, G_N_ELEMENTS (files));
  tcase_add_loop_test (tests, a_bad_anim_is_refused, 0, G_N_ELEMENTS (refusals));
}
