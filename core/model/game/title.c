/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/title.h"

static void
adopt_title (gpointer copy)
{
  bl_shared_ref (((BlTitle *) copy)->image);
}

static void
clear_title (gpointer title)
{
  bl_shared_unref (((BlTitle *) title)->image);
}

BlTitle *
bl_title_new (const BlImage *image, const BlPalette *palette)
{
  static const BlSharedClass class = { sizeof (BlTitle), adopt_title, clear_title };
  BlTitle *title = bl_shared_new (&class);

  title->image = bl_shared_ref (image);
  title->palette = *palette;
  return title;
}
