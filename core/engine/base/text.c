/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/base/text.h"

void
bl_text_add (BlText *text, const char *words)
{
  while (*words != '\0' && text->length < BL_TEXT_BYTES - 1)
    text->letters[text->length++] = *words++;
  text->letters[text->length] = '\0';
}

void
bl_text_add_number (BlText *text, uint32_t number)
{
  if (number >= 10)
    bl_text_add_number (text, number / 10);
  bl_text_add (text, (const char[]){ '0' + number % 10, '\0' });
}

bool
bl_text_equal (const char *a, const char *b)
{
  for (; *a == *b; a++, b++)
    if (*a == '\0')
      return true;
  return false;
}
