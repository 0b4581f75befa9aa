/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/cell.h"

static const char *const flag_names[BL_FLAG_COUNT] = {
  "close",  "solid",  "one-way", "ladder", "slope-up", "slope-down", "pickup", "hazard",
  "user-1", "user-2", "user-3",  "user-4", "user-5",   "user-6",     "user-7", "user-8",
};

const char *
bl_flag_name (int bit)
{
  return flag_names[bit];
}

guint16
bl_flag_from_name (const char *name)
{
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (g_str_equal (name, flag_names[bit]))
      return 1 << bit;
  return 0;
}
