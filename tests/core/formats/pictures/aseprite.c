/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the Aseprite reader on small files that are written out here. */
#include "tests/core/formats/pictures/art-check.h"

/* Numbers are one byte each. Index 2 is the transparent one. */
#define FILE_OF(count, width, height, bits, frames)                                                          \
  "[e0a5" count "00" width "00" height "00" bits "00 03000000 6400 00*8 02 00*99 " frames "]"
#define FRAME(milliseconds, chunks) "[faf1 0000" milliseconds "00*7 " chunks "]"
#define PALETTE_OF(size)                                                                                     \
  "[1920" size "000000 00000000 02000000 00*8 0000 102030ff 0100 405060ff 0100 'a' 0000 405060ff]"
#define PALETTE PALETTE_OF ("03")
#define LAYER_OF(flags, type, depth, mode, opacity, rest)                                                    \
  "[0420" flags "00" type "00" depth "00 00*4 " mode "00" opacity "000000 0100 'L'" rest "]"
#define LAYER LAYER_OF ("01", "00", "00", "00", "ff", "")
#define INNER_LAYER LAYER_OF ("01", "00", "01", "00", "ff", "")
#define CEL_OF(layer, x, type, z, rest) "[0520" layer "00" x "0000 ff" type "00" z "00 00*5 " rest "]"
#define CEL(layer, x, width, pixels) CEL_OF (layer, x, "02", "00", width "00 0100 (" pixels ")")
#define TAG(first, last, direction, repeat, name)                                                            \
  first "00" last "00" direction repeat "00*11 0400 '" name "'"

static const struct
{
  const char *file;
  const char *pixels;
  const char *warning;
} files[] = {
  /* Cels that hang over both edges; a hidden group hides its layer. */
  { FILE_OF ("01", "04", "01", "08",
             FRAME ("64", PALETTE LAYER LAYER LAYER_OF ("00", "01", "00", "00", "ff", "")
                              LAYER_OF ("01", "00", "01", "00", "ff", "") CEL ("00", "ffff", "03", "010000")
                                  CEL ("01", "0100", "04", "02020101") CEL ("03", "0000", "01", "01"))),
    "0 0 .2 1" },
  /* A background has no transparent index; a raw cel; a z-index; a linked cel. */
  { FILE_OF ("02", "02", "01", "08",
             FRAME ("64", PALETTE LAYER_OF ("09", "00", "00", "00", "ff", "")
                              LAYER LAYER CEL_OF ("00", "0000", "00", "00", "0200 0100 0202") CEL_OF (
                                  "01", "0100", "00", "01", "0100 0100 00") CEL ("02", "0100", "01", "01"))
                 FRAME ("64", CEL_OF ("02", "0100", "01", "00", "0000"))),
    "2 0 .2 1" },
  { FILE_OF ("01", "02", "01", "20",
             FRAME ("64", LAYER LAYER_OF ("01", "00", "00", "00", "33", "")
                              CEL ("00", "0000", "01", "ff0000ff") CEL ("01", "0000", "01", "0000ffff"))),
    "cc0033 ." },
  { FILE_OF ("01", "02", "01", "10", FRAME ("64", LAYER CEL ("00", "0000", "02", "4080 407f"))), "404040 .",
    "partly transparent" },
  { FILE_OF ("01", "01", "01", "20",
             FRAME ("64", LAYER_OF ("01", "00", "00", "01", "ff", "") CEL ("00", "0000", "01", "123456ff"))),
    "123456" },
  /* An index past the palette lets what is under it show. */
  { FILE_OF (
        "01", "02", "01", "08",
        FRAME ("64", PALETTE LAYER LAYER CEL ("00", "0000", "01", "01") CEL ("01", "0000", "02", "0303"))),
    "1 .2" },
  /* An indexed file keeps its indices, and gets an entry for the colour that its translucent layer makes. */
  { FILE_OF ("01", "03", "01", "08",
             FRAME ("64", PALETTE LAYER LAYER_OF ("01", "00", "00", "00", "c0", "")
                              CEL ("00", "0000", "02", "0000") CEL ("01", "0100", "02", "0101"))),
    "0 3 1", "partly transparent" },
  /* A group is flattened first, so its upper layer hides its lower one before the group is multiplied. */
  { FILE_OF ("01", "01", "01", "20",
             FRAME ("64", LAYER LAYER_OF ("01", "01", "00", "01", "33", "")
                              INNER_LAYER INNER_LAYER CEL ("00", "0000", "01", "ffff00ff")
                                  CEL ("02", "0000", "01", "000000ff") CEL ("03", "0000", "01", "00ffffff"))),
    "ccff00" },
  /* A z-index lifts neither a cel out of its group, nor the background. */
  { FILE_OF ("01", "02", "01", "08",
             FRAME ("64",
                    PALETTE LAYER_OF ("09", "00", "00", "00", "ff", "") LAYER_OF (
                        "01", "01", "00", "00", "ff", "") INNER_LAYER LAYER CEL ("00", "0000", "02", "0202")
                        CEL_OF ("02", "0000", "00", "09", "0100 0100 00") CEL ("03", "0000", "01", "01"))),
    "1 2" },
  { FILE_OF ("01", "01", "01", "08",
             FRAME ("64", PALETTE LAYER_OF ("09", "00", "00", "00", "ff", "") LAYER CEL_OF (
                              "00", "0000", "00", "05", "0100 0100 00") CEL ("01", "0000", "01", "01"))),
    "1" },
  /* A reference layer is no part of the picture. */
  { FILE_OF (
        "01", "01", "01", "08",
        FRAME ("64", PALETTE LAYER_OF ("41", "00", "00", "00", "ff", "") CEL ("00", "0000", "01", "01"))),
    ".2" },
  { FILE_OF ("01", "01", "01", "20",
             FRAME ("64", LAYER CEL ("00", "0000", "01", "123456ff") "[2220 01000000 00*8 0100 'S' 00*20]")),
    "123456", "slices" },
  /* A tilemap: the empty tile, then a tile as it is, mirrored, and turned. */
  { FILE_OF ("01", "08", "02", "08",
             FRAME ("64",
                    PALETTE_OF ("07") "[2320 07000000 06000000 02000000 0200 0200 00*18 00000000 (02020202 "
                                      "03040506)]" LAYER_OF ("01", "02", "00", "00", "ff", "07000000")
                                          CEL_OF ("00", "0000", "03", "00",
                                                  "0400 0100 2000 ffffff1f 00000080 00000040 00000020 00*10 "
                                                  "(00000000 01000000 01000080 010000a0)"))),
    ".2 .2 3 4 4 3 5 3 / .2 .2 5 6 6 5 6 4" },
};

START_TEST (aseprite_layers_are_flattened)
{
  g_autoptr (GBytes) file = bl_test_bytes (files[_i].file);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlArt) art = bl_test_parse_art (file, task);

  bl_assert_pixels (art, files[_i].pixels);
  bl_assert_warning (task, files[_i].warning);
  ck_assert_uint_eq (art->palette.colours[2], art->colours == NULL ? 0x405060 : 0);
}
END_TEST

/* Each mode's published formula, worked out for 4080c0 under e06020. */
static const BlColour blended[] = {
  0xe06020, 0x383018, 0xe8b0c8, 0x706191, 0x406020, 0xe080c0, 0xffcddc, 0x260000, 0xd16030, 0x70709c,
  0xa020a0, 0xb080b0, 0xb45f34, 0x2686e6, 0xd45414, 0x4c8ccc, 0xffe0e0, 0x0020a0, 0x49ffff,
};

START_TEST (aseprite_layers_are_blended)
{
  g_autofree char *notation =
      g_strdup_printf (FILE_OF ("01", "02", "01", "20",
                                FRAME ("64", LAYER LAYER_OF ("01", "00", "00", "%02x", "ff", "")
                                                 CEL ("00", "0000", "01", "4080c0ff")
                                                     CEL ("01", "0000", "02", "e06020ff e06020ff"))),
                       _i);
  g_autoptr (GBytes) file = bl_test_bytes (notation);
  g_autoptr (BlArt) art = bl_test_parse_art (file, NULL);

  for (int shift = 0; shift < 24; shift += 8)
    ck_assert_msg (abs ((int) (art->colours[0] >> shift & 0xff) - (int) (blended[_i] >> shift & 0xff)) <= 1,
                   "%06x is not %06x", art->colours[0], blended[_i]);
  ck_assert_uint_eq (art->colours[1], 0xe06020);
}
END_TEST

START_TEST (aseprite_tags_become_animations)
{
  g_autoptr (GBytes) file = bl_test_bytes (FILE_OF (
      "03", "01", "01", "08",
      FRAME ("0a", "[1820 0600 00*8 " TAG ("00", "01", "00", "00", "walk")
                       TAG ("01", "02", "01", "03", "back") TAG ("00", "02", "02", "00", "ping")
                           TAG ("00", "02", "03", "00", "pong") TAG ("00", "02", "02", "01", "once")
                               TAG ("00", "02", "03", "02", "both") "]") FRAME ("14", "") FRAME ("00", "")));
  g_autoptr (BlArt) art = bl_test_parse_art (file, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < art->sprite->animations->len; i++)
    {
      const BlAnimation *animation = bl_sprite_get_animation (art->sprite, i);

      g_string_append (text, animation->name);
      for (guint j = 0; j < animation->frames->len; j++)
        g_string_append_printf (text, " %d:%u", g_array_index (animation->frames, BlFrame, j).box.x,
                                g_array_index (animation->frames, BlFrame, j).milliseconds);
      g_string_append_printf (text, " ×%u;", animation->repeat);
    }
  ck_assert_str_eq (
      text->str,
      "walk 0:10 1:20 ×0;back 2:100 1:20 ×3;ping 0:10 1:20 2:100 1:20 ×0;pong 2:100 1:20 0:10 1:20 ×0;"
      "once 0:10 1:20 2:100 ×1;both 2:100 1:20 0:10 1:20 2:100 ×1;");
}
END_TEST

static const struct
{
  const char *file;
  const char *cause;
} refusals[] = {
  { FILE_OF ("02", "01", "01", "08", FRAME ("64", "")), "truncated" },
  { FILE_OF ("01", "01", "01", "08", FRAME ("64", LAYER CEL ("00", "0000", "01", "00*9000 "))),
    "declared size" },
  { FILE_OF ("01", "01", "01", "08", FRAME ("64", LAYER CEL ("01", "0000", "01", "00"))), "damaged" },
  { FILE_OF ("01", "01", "01", "20", FRAME ("64", LAYER CEL_OF ("00", "0000", "02", "00", "0040 0040 (00)"))),
    "truncated" },
  { "[e0a5 0100 0140 0100 0800 00*114]", "limit is 16384" },
};

START_TEST (a_bad_aseprite_file_is_refused)
{
  g_autoptr (GBytes) file = bl_test_bytes (refusals[_i].file);

  bl_assert_picture_refused (file, refusals[_i].cause);
}
END_TEST

void
bl_add_aseprite_tests (TCase *tests)
{
  tcase_add_loop_test (tests, aseprite_layers_are_flattened, 0, G_N_ELEMENTS (files));
  tcase_add_loop_test (tests, aseprite_layers_are_blended, 0, G_N_ELEMENTS (blended));
  tcase_add_test (tests, aseprite_tags_become_animations);
  tcase_add_loop_test (tests, a_bad_aseprite_file_is_refused, 0, G_N_ELEMENTS (refusals));
}
