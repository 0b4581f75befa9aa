/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/player/format.h"

#include "blitloom.h"
#include "core/engine/base/arithmetic.h"

#include <stddef.h>

#define NUMBER_BYTES 11 /* of the longest, with its final 0 */
#define LAST_CHARACTER 0x10ffff

typedef struct
{
  char *next;
  char *end;    /* the place of the final 0 in a full buffer */
  bool is_full; /* `*end` then holds the first byte that did not fit */
} Output;

typedef struct
{
  int width;
  bool pads_after;
  bool pads_with_zeros;
} Field;

static inline void
put (Output *output, char byte)
{
  if (output->next != output->end)
    *output->next++ = byte;
  else if (!output->is_full)
    {
      *output->end = byte;
      output->is_full = true;
    }
}

static void
put_text (Output *output, const char *text)
{
  while (*text != '\0' && !output->is_full)
    put (output, *text++);
}

static void
pad (Output *output, char byte, int count)
{
  for (; count > 0 && !output->is_full; count--)
    put (output, byte);
}

static void
put_field (Output *output, const Field *field, bool has_minus, const char *text)
{
  int spare = field->width - has_minus;

  for (const char *byte = text; *byte != '\0' && spare > 0; byte++)
    spare -= !bl_kit_continues_letter (*byte);
  if (!field->pads_after && !field->pads_with_zeros)
    pad (output, ' ', spare);
  if (has_minus)
    put (output, '-');
  if (!field->pads_after && field->pads_with_zeros)
    pad (output, '0', spare);
  put_text (output, text);
  if (field->pads_after)
    pad (output, ' ', spare);
}

/* A 68000 divides a word at a time. */
static void
put_number (Output *output, const Field *field, uint32_t number, char conversion)
{
  bool has_minus = (conversion == 'd' || conversion == 'i') && (int32_t) number < 0;
  uint16_t base = conversion == 'x' || conversion == 'X' ? 16 : 10;
  char text[NUMBER_BYTES];
  char *first = text + NUMBER_BYTES - 1;

  *first = '\0';
  number = has_minus ? -number : number;
  do
    {
      uint32_t high = number >> 16 == 0 ? 0 : bl_divide_both (number >> 16, base);
      uint32_t low = bl_divide_both ((high & 0xffff0000u) | (number & 0xffff), base);
      uint16_t digit = low >> 16;

      *--first = (char) (digit < 10 ? '0' + digit : (conversion == 'x' ? 'a' : 'A') + digit - 10);
      number = high << 16 | (low & 0xffff);
    }
  while (number != 0);
  put_field (output, field, has_minus, first);
}

static void
put_character (Output *output, const Field *field, uint32_t character)
{
  static const uint8_t marks[] = { 0, 0xc0, 0xe0, 0xf0 };
  char text[sizeof marks + 1];

  if (character > LAST_CHARACTER)
    character = '?';

  int last = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

  text[last + 1] = '\0';
  for (int i = last; i > 0; i--, character >>= 6)
    text[i] = (char) (0x80 | (character & 0x3f));
  text[0] = (char) (marks[last] | character);
  put_field (output, field, false, text);
}

/* A width beyond any buffer stops growing. */
static const char *
read_field (Field *field, const char *format, va_list *arguments)
{
  for (;; format++)
    if (*format == '-')
      field->pads_after = true;
    else if (*format == '0')
      field->pads_with_zeros = true;
    else
      break;
  if (*format == '*')
    {
      int width = bl_clamp (va_arg (*arguments, int), -INT16_MAX, INT16_MAX);

      field->pads_after |= width < 0;
      field->width = width < 0 ? -width : width;
      return format + 1;
    }
  for (; *format >= '0' && *format <= '9'; format++)
    field->width = bl_clamp (field->width * 10 + *format - '0', 0, INT16_MAX);
  return format;
}

/* `format` follows a per cent sign. Returns what comes after the conversion, or NULL for one that is unknown.
 */
static const char *
convert (Output *output, const char *format, va_list *arguments)
{
  Field field = { 0 };

  format = read_field (&field, format, arguments);

  bool is_long = *format == 'l';
  char conversion = format[is_long];

  if (conversion == 'd' || conversion == 'i' || conversion == 'u' || conversion == 'x' || conversion == 'X')
    put_number (output, &field, is_long ? va_arg (*arguments, long) : va_arg (*arguments, int), conversion);
  else if (*format == 'c')
    put_character (output, &field, va_arg (*arguments, int));
  else if (*format == 's')
    {
      const char *text = va_arg (*arguments, const char *);

      put_field (output, &field, false, text != NULL ? text : "");
    }
  else if (*format == '%')
    put (output, '%');
  else
    return NULL;
  return format + is_long + 1;
}

/* Nothing says how large the argument of an unknown conversion is, so the rest is shown as it was typed. */
static int
fill (char *buffer, int size, const char *format, va_list given)
{
  Output output = { buffer, buffer + size - 1, false };
  va_list arguments;

  va_copy (arguments, given);
  while (format != NULL && *format != '\0' && !output.is_full)
    if (*format != '%')
      put (&output, *format++);
    else
      {
        const char *rest = convert (&output, format + 1, &arguments);

        if (rest == NULL)
          put_text (&output, format);
        format = rest;
      }
  va_end (arguments);
  while (output.is_full && output.next != buffer && bl_kit_continues_letter (*output.next))
    output.next--;
  *output.next = '\0';
  return (int) (output.next - buffer);
}

char *
bl_kit_format (const char *format, va_list arguments)
{
  static char text[KIT_TEXT_BYTES];

  fill (text, sizeof text, format, arguments);
  return text;
}

int
kit_format (char *buffer, int size, const char *format, ...)
{
  va_list arguments;

  if (buffer == NULL || size < 1)
    return 0;
  va_start (arguments, format);

  int length = fill (buffer, size, format, arguments);

  va_end (arguments);
  return length;
}
