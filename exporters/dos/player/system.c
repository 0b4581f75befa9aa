/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/system.h"

#include "core/engine/game/hooks.h"
#include "exporters/dos/player/dos.h"
#include "exporters/dos/player/joystick.h"
#include "exporters/dos/player/keyboard.h"
#include "exporters/dos/player/sound/sound.h"
#include "exporters/dos/player/timer.h"
#include "exporters/dos/player/video/vga.h"

#define DIVIDE_ERROR 0
#define INVALID_OPCODE 6

static bool is_taken;
static DosVector divide_handler;
static DosVector opcode_handler;

/* These two never return, so they need save nothing. The sound card's interrupt must go on until it is
 * closed.
 */
static void
quit_after_division (void)
{
  __asm__ volatile("sti");
  system_quit ("The game has crashed: division by zero.");
}

static void
quit_after_opcode (void)
{
  __asm__ volatile("sti");
  system_quit ("The game has crashed: illegal instruction.");
}

void
system_catch_traps (void)
{
  divide_handler = dos_hook (DIVIDE_ERROR, quit_after_division);
  opcode_handler = dos_hook (INVALID_OPCODE, quit_after_opcode);
}

void
system_take (void)
{
  if (is_taken)
    return;
  is_taken = true;
  keyboard_open ();
  timer_open ();
  joystick_open ();
  vga_open ();
  sound_open ();
}

void
system_quit (const char *complaint)
{
  if (is_taken)
    {
      sound_close ();
      vga_close ();
      timer_close ();
      keyboard_close ();
    }
  if (BL_HAS_HOOKS)
    {
      dos_unhook (DIVIDE_ERROR, divide_handler);
      dos_unhook (INVALID_OPCODE, opcode_handler);
    }
  dos_exit (complaint);
}
