/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fuzz targets without a fuzzer. A failure leaves its input in the test's folder. */
#include "tests/fuzz/targets.h"
#include "tests/support/process.h"

#define CUTS 24 /* of each input */
#define MUTATIONS 48
#define FOUND_PREFIX "found-" /* an input that once showed a fault, and need not be valid */

static GBytes *
mutate (GBytes *input, GRand *random)
{
  static const guint8 telling[] = { 0, 1, 0x7f, 0x80, 0xff, '0', '9', '-', '"', '<', ',', '\n' };
  gsize size = g_bytes_get_size (input);
  guint8 *data = g_memdup2 (g_bytes_get_data (input, NULL), size);

  for (int count = g_rand_int_range (random, 1, 4); count > 0; count--)
    {
      guint8 *byte = &data[g_rand_int (random) % size];

      *byte = g_rand_boolean (random) ? telling[g_rand_int (random) % sizeof telling]
                                      : *byte ^ 1u << g_rand_int (random) % 8;
    }
  return g_bytes_new_take (data, size);
}

static void
try_input (const BlFuzzTarget *target, const char *path, const char *name)
{
  g_autoptr (GBytes) input = bl_test_read (path);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (name));
  gboolean is_read = bl_fuzz_run (target, input);

  if (g_str_has_prefix (name, FOUND_PREFIX))
    return;
  ck_assert_msg (is_read, "%s is refused", path);
  for (int i = 0; i < CUTS + MUTATIONS; i++)
    {
      /* Make a copy, so that AddressSanitizer sees a read past its end. */
      g_autoptr (GBytes) changed = i < CUTS ? g_bytes_new (g_bytes_get_data (input, NULL),
                                                           g_rand_int (random) % g_bytes_get_size (input))
                                            : mutate (input, random);

      bl_fuzz_run (target, changed);
    }
}

START_TEST (a_damaged_file_is_read_or_refused_with_a_message)
{
  const BlFuzzTarget *target = &bl_fuzz_targets[_i];
  g_autofree char *folder = g_build_filename (bl_test_source_path ("tests/fuzz/inputs"), target->name, NULL);
  g_autoptr (GDir) inputs = g_dir_open (folder, 0, NULL);

  ck_assert_msg (inputs != NULL, "%s is missing", folder);
  bl_test_expect_success (bl_test_run ("cp", "-RT", bl_test_source_path ("tests/fuzz/companions"), "."));
  for (const char *name; (name = g_dir_read_name (inputs)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      try_input (target, path, name);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_damaged_file_is_read_or_refused_with_a_message, 0, bl_fuzz_target_count);
}
