/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a text file line by line. */
#pragma once

#include <glib.h>

#define BL_BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BL_DOS_END_OF_FILE '\x1a'

/* `line` is valid UTF-8 that is not empty, without blanks around it. It can be overwritten. */
typedef gboolean (*BlLineFunc) (char *line, gpointer data, GError **error);

/* Goes through text as any system saves it: with any line ends, a byte-order mark, or DOS's end-of-file mark.
 * An error gets its line's number. */
gboolean bl_text_read_lines (GBytes *text, BlLineFunc read_line, gpointer data, GError **error);
