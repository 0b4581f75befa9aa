/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/canvas/shown-colours.h"

BlShownColours *
bl_shown_colours_new (const BlPalette *palette, BlColour backdrop)
{
  static const BlSharedClass class = { sizeof (BlShownColours) };
  BlShownColours *colours = bl_shared_new (&class);

  colours->backdrop = backdrop;
  for (int i = 0; i < BL_SHOWN_PLAYFIELDS; i++)
    memcpy (colours->playfields[i], palette->colours, sizeof colours->playfields[i]);
  return colours;
}
