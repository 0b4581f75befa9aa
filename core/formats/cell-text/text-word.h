/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Eight characters held in one 64-bit word, so that they can be handled at once. */
#pragma once

#include <glib.h>
#include <string.h>

#define BL_TEXT_WORD 8

#define BL_EACH_BYTE(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (byte))

/* The first character is the lowest byte. */
static inline guint64
bl_load_text_word (const char *text)
{
  guint64 word;

  memcpy (&word, text, sizeof word);
  return GUINT64_FROM_LE (word);
}
