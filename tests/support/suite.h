/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Declares what every test program has. main() is in suite.c. */
#pragma once

#include <check.h>
#include <gio/gio.h>

/* Each test program defines this, and adds its tests to the case. Each test runs in a process of its own, in
 * an empty folder of its own, which is kept only if the program fails. */
void bl_add_tests (TCase *tests);

/* Returns whether tests that read ../shared/corpus can be added. If not, it says that they are skipped; in CI
 * it fails. */
gboolean bl_test_has_corpus (void);

/* Returns whether BL_TEST_LONG asks for more than CI has time for. */
gboolean bl_test_is_long (void);

/* These return absolute paths, which need no freeing. */
const char *bl_test_corpus_path (const char *relative);
const char *bl_test_source_path (const char *relative);
const char *bl_test_build_path (const char *relative);

void bl_test_write_text (const char *path, const char *text);
GBytes *bl_test_read (const char *path);

#define bl_assert_no_error(error)                                                                            \
  ck_assert_msg ((error) == NULL, "%s", (error) == NULL ? "" : (error)->message)

#define bl_assert_contains(text, part)                                                                       \
  ck_assert_msg (strstr ((text), (part)) != NULL, "“%s” is not in “%.600s”", (part), (text))
