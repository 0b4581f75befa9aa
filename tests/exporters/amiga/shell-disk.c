/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/exporters/amiga/shell-disk.h"

#include "exporters/amiga/adf-writer.h"
#include "exporters/amiga/hunk-writer.h"
#include "tests/support/process.h"

#include <stdlib.h>

/* Frees the program. */
static void
add_program (BlAdf *adf, const char *name, BlHunk hunk)
{
  ck_assert_uint_ne (bl_adf_add_file (adf, name, hunk.data, hunk.bytes), 0);
  free (hunk.data);
}

static void
add_command (BlAdf *adf, const char *name)
{
  g_autofree char *source = g_strdup_printf ("tests/exporters/amiga/%s.S", name);
  BlHunk hunk;

  bl_test_expect_success (bl_test_run ("m68k-linux-gnu-gcc", "-m68000", "-nostdlib", "-static",
                                       "-Wl,--build-id=none,-n,-Ttext=0,-estart", "-o", "command.elf",
                                       bl_test_source_path (source)));

  g_autoptr (GBytes) elf = bl_test_read ("command.elf");

  ck_assert_ptr_null (bl_hunk_from_elf (&hunk, g_bytes_get_data (elf, NULL), g_bytes_get_size (elf)));
  add_program (adf, name, hunk);
}

static void
fill (BlAdf *adf, size_t free_blocks)
{
  g_autofree guint8 *zeros = g_malloc0 (BL_ADF_BYTES);
  size_t bytes = 0;

  while (adf->blocks_used + bl_adf_file_blocks (bytes + 1) + free_blocks <= BL_ADF_FREE_BLOCKS)
    bytes++;
  if (bytes > 0)
    ck_assert_uint_ne (bl_adf_add_file (adf, "filler", zeros, bytes), 0);
}

/* AmigaDOS finds the commands in the root when there is no folder S. */
void
bl_test_write_full_shell_disk (const char *commands, size_t free_blocks)
{
  /* Finds dos.library's resident tag, and returns its entry. */
  static const char boot[] = "DOS\0\0\0\0\0\0\0\0\0"
                             "\x43\xfa\x00\x10\x4e\xae\xff\xa0\x20\x40\x20\x68\x00\x16\x70\x00\x4e\x75"
                             "dos.library";
  static const char *const names[] = { "free-memory", "leave-memory", "change-font", "sound-state",
                                       "as-workbench" };
  g_autofree guint8 *image = g_malloc (BL_ADF_BYTES);
  g_autoptr (GBytes) game = bl_test_read ("game");
  BlAdf adf;

  bl_adf_start (&adf, image, "Shell");
  bl_adf_add_file (&adf, "Startup-Sequence", (const guint8 *) commands, strlen (commands));
  ck_assert_uint_ne (bl_adf_add_file (&adf, "game", g_bytes_get_data (game, NULL), g_bytes_get_size (game)),
                     0);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (strstr (commands, names[i]) != NULL)
      add_command (&adf, names[i]);
  fill (&adf, free_blocks);
  bl_adf_finish (&adf, (const guint8 *) boot, sizeof boot);
  ck_assert (g_file_set_contents ("disk.adf", (const char *) image, BL_ADF_BYTES, NULL));
}

void
bl_test_write_shell_disk (const char *commands)
{
  bl_test_write_full_shell_disk (commands, BL_ADF_FREE_BLOCKS);
}
