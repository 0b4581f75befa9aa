/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/overlays/flag-symbols.h"

#include "ui/canvas/overlays/cell-symbols.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

#define TINT_OPACITY 0.2
#define USER_FLAGS 8
#define DIGITS_A_ROW 4

const char *const bl_flag_labels[BL_FLAG_COUNT + 1] = {
  N_ ("Close terrain"), N_ ("Solid"),  N_ ("One-way"), N_ ("Ladder"), N_ ("Slope up"), N_ ("Slope down"),
  N_ ("Pickup"),        N_ ("Hazard"), N_ ("User 1"),  N_ ("User 2"), N_ ("User 3"),   N_ ("User 4"),
  N_ ("User 5"),        N_ ("User 6"), N_ ("User 7"),  N_ ("User 8"),
};

/* A shape's strokes have spaces between them, and each is a chain of points: x and y, in tenths. A slope's
 * depends on its neighbours. */
static const struct
{
  BlFlag flag;
  BlColour colour;
  const char *strokes;
} shapes[] = {
  { BL_FLAG_CLOSE, 0xd9a6ff, "1441 1771 2992 5995" },
  { BL_FLAG_SOLID, 0xff8a80, "1191991911" },
  { BL_FLAG_ONE_WAY, 0xffe066, "1191 5854 365476" },
  { BL_FLAG_LADDER, 0x7fe3ff, "3139 7179 3373 3777" },
  { BL_FLAG_SLOPE_UP, 0xffb45e, NULL },
  { BL_FLAG_SLOPE_DOWN, 0xffb45e, NULL },
  { BL_FLAG_PICKUP, 0x9cf58f, "5285582552" },
  { BL_FLAG_HAZARD, 0xff8ad8, "2288 8228" },
};

static void
trace (cairo_t *cr, const char *strokes)
{
  while (*strokes != '\0')
    if (*strokes == ' ')
      {
        cairo_new_sub_path (cr);
        strokes++;
      }
    else
      {
        cairo_line_to (cr, g_ascii_digit_value (strokes[0]) / 10.0, g_ascii_digit_value (strokes[1]) / 10.0);
        strokes += 2;
      }
}

static void
trace_slope (cairo_t *cr, BlFlag flag, BlSlopePart part)
{
  double high_side = flag == BL_FLAG_SLOPE_UP ? 0.9 : 0.1;

  cairo_move_to (cr, high_side, 0.1 + 0.8 * part.from_peak / part.cells);
  cairo_line_to (cr, 1 - high_side, 0.1 + 0.8 * (part.from_peak + 1) / part.cells);
  cairo_line_to (cr, 1 - high_side, 0.9);
  cairo_line_to (cr, high_side, 0.9);
  cairo_close_path (cr);
}

static void
draw_user_flags (cairo_t *cr, guint16 flags)
{
  char digits[USER_FLAGS + 1] = { 0 };
  int count = 0;

  for (int i = 0; i < USER_FLAGS; i++)
    if (flags & BL_FLAG_USER_1 << i)
      digits[count++] = '1' + i;
  if (count > DIGITS_A_ROW)
    bl_symbol_text (cr, 0.5, 0.7, 0.32, digits + DIGITS_A_ROW);
  digits[DIGITS_A_ROW] = '\0';
  if (count > 0)
    bl_symbol_text (cr, 0.5, count > DIGITS_A_ROW ? 0.3 : 0.5, count > 2 ? 0.32 : 0.5, digits);
}

void
bl_draw_flags (cairo_t *cr, guint16 flags, BlSlopePart slope)
{
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (flags & shapes[i].flag)
      {
        cairo_rectangle (cr, 0, 0, 1, 1);
        bl_cairo_set_colour (cr, shapes[i].colour, TINT_OPACITY);
        cairo_fill (cr);
        if (shapes[i].strokes == NULL)
          trace_slope (cr, shapes[i].flag, slope);
        else
          trace (cr, shapes[i].strokes);
        bl_symbol_stroke (cr, shapes[i].colour);
      }
  draw_user_flags (cr, flags);
}
