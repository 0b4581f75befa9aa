/* SPDX-License-Identifier: MIT-0 */
/* Your game. Exporting again leaves this file alone.
 *
 * blitloom/blitloom.h has the functions that it can call, and blitloom/assets.h the names of your levels,
 * sprites, animations, tiles and types. As it stands, it plays what the editor does. */
#include "assets.h"
#include "blitloom.h"

/* Called before a level fades in. */
void
game_start (int level, bool is_new_game)
{
}

/* Called KIT_FRAMES_PER_SECOND times a second. */
void
game_frame (void)
{
}

/* While the hero, or an actor that you watch, overlaps another. True lets pickups, hazards and exits work. */
bool
game_touch (KitActor actor, KitActor other)
{
  return true;
}
