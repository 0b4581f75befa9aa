/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds where the fields of a text end, a block of characters at a time. A parser that finds each end by
 * itself cannot start on a field before it has finished the last; with a list the processor overlaps them. */
#pragma once

#include <glib.h>

#define BL_TEXT_BLOCK 64

/* Lists the places of a character among the first `length`, at most 65,536, and returns how many there are.
 * Both the text and the list need room for BL_TEXT_BLOCK more than that. */
gsize bl_scan_delimiters (const char *text, gsize length, char mark, guint16 *places);

/* For the loops that go through such a list. GCC 12 loses the hint of GLib 2.74's G_UNLIKELY. */
#define BL_UNLIKELY(condition) __builtin_expect ((condition), 0)
