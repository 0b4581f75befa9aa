/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds where the fields of a text end, a block of characters at a time. A parser that finds each end by
 * itself cannot start on a field before it has finished the last; with a list the processor overlaps them. */
#pragma once

#include <glib.h>

#define BL_TEXT_BLOCK 64

/* Lists the positions of `delimiter` among the first `length` characters, at most 65,536, and returns how
 * many there are. Both the text and the list need BL_TEXT_BLOCK more elements than that. */
gsize bl_scan_delimiters (const char *text, gsize length, char delimiter, guint16 *positions);
