/* SPDX-License-Identifier: MIT-0 */
/* The small printf behind a game's text and its log. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>

/* Returns the text, which lasts until the next call. */
char *bl_kit_format (const char *format, va_list arguments);

/* Whether a byte of UTF-8 goes on with the letter before it. */
static inline bool
bl_kit_continues_letter (char byte)
{
  return (byte & 0xc0) == 0x80;
}
