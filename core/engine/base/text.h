/* SPDX-License-Identifier: MIT-0 */
/* A short line, put together from words and numbers. What does not fit is left off. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define BL_TEXT_BYTES 128

typedef struct
{
  uint16_t length;
  char letters[BL_TEXT_BYTES];
} BlText;

void bl_text_add (BlText *text, const char *words);
void bl_text_add_number (BlText *text, uint32_t number);

bool bl_text_equal (const char *a, const char *b);
