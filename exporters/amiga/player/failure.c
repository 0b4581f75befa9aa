/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/failure.h"

#include "core/engine/pack/features.h"
#include "exporters/amiga/player/hardware.h"
#include "exporters/amiga/player/input.h"
#include "exporters/amiga/player/serial.h"
#include "exporters/amiga/player/sound/paula.h"

#include <stddef.h>

enum
{
  GRAPHICS_TEXT = -60,
  GRAPHICS_SET_FONT = -66,
  GRAPHICS_OPEN_FONT = -72,
  GRAPHICS_CLOSE_FONT = -78,
  GRAPHICS_INIT_RAST_PORT = -198,
  GRAPHICS_MOVE = -240,
  GRAPHICS_INIT_BIT_MAP = -390,
};

#define DARK_RED 0x800
#define WHITE 0xfff
#define LETTER_WIDTH 8
#define LETTER_HEIGHT 8
#define BASELINE 6

/* The message is a band of the standard screen, half-way down. */
#define BAND_TOP 0xa8
#define BAND_LEFT 0x81
#define BAND_RIGHT 0xc1
#define BAND_FETCH_START 0x38
#define BAND_FETCH_STOP 0xd0

/* These three structures are as graphics.library has them. */
typedef struct
{
  uint16_t shape[4];
  void *planes[8];
} BitMap;

typedef struct
{
  void *layer;
  BitMap *bitmap;
  uint8_t rest[92];
} RastPort;

typedef struct
{
  const char *name;
  uint16_t height;
  uint16_t style_and_flags;
} TextAttr;

static void
draw_text (void *plane, const char *text)
{
  static BitMap bitmap;
  static RastPort port;
  uint32_t length = 0;
  /* Every ROM has this font. The system's default can be any size, and would draw outside the bitmap. */
  void *font =
      graphics_call (GRAPHICS_OPEN_FONT, (Arguments){ .a0 = &(TextAttr){ "topaz.font", LETTER_HEIGHT } })
          .pointer;

  if (font == NULL)
    return;
  while (text[length] != '\0' && length < BL_MESSAGE_COLUMNS)
    length++;
  graphics_call (
      GRAPHICS_INIT_BIT_MAP,
      (Arguments){ .a0 = &bitmap, .d0 = 1, .d1 = BL_MESSAGE_COLUMNS * LETTER_WIDTH, .d2 = BL_MESSAGE_LINES });
  graphics_call (GRAPHICS_INIT_RAST_PORT, (Arguments){ .a1 = &port });
  bitmap.planes[0] = plane;
  port.bitmap = &bitmap;
  graphics_call (GRAPHICS_SET_FONT, (Arguments){ .a1 = &port, .a0 = font });
  graphics_call (
      GRAPHICS_MOVE,
      (Arguments){ .a1 = &port, .d0 = (BL_MESSAGE_COLUMNS - length) * LETTER_WIDTH / 2, .d1 = BASELINE });
  graphics_call (GRAPHICS_TEXT, (Arguments){ .a1 = &port, .a0 = text, .d0 = length });
  graphics_call (GRAPHICS_CLOSE_FONT, (Arguments){ .a1 = font });
}

static void
show_message (BlChipWorkspace *workspace)
{
  BlCopper list = { workspace->message_list, 0 };

  bl_copper_move (&list, BL_DIWSTRT, BAND_TOP << 8 | BAND_LEFT);
  bl_copper_move (&list, BL_DIWSTOP, (BAND_TOP + BL_MESSAGE_LINES) << 8 | BAND_RIGHT);
  bl_copper_move (&list, BL_DDFSTRT, BAND_FETCH_START);
  bl_copper_move (&list, BL_DDFSTOP, BAND_FETCH_STOP);
  bl_copper_move (&list, BL_BPL1MOD, 0);
  bl_copper_move (&list, BL_BPLCON0, 1 << BL_BPLCON0_DEPTH_SHIFT | BL_BPLCON0_COLOUR);
  bl_copper_move (&list, BL_BPLCON1, 0);
  bl_copper_move (&list, BL_COLOR00, DARK_RED);
  bl_copper_move (&list, BL_COLOR00 + 2, WHITE);
  bl_copper_reload (
      &list, &(BlCopperReload){ .target = BL_BPL1PT, .depth = 1, .address = (uintptr_t) workspace->message });
  bl_copper_end (&list);
  start_copper_list_next_frame (workspace->message_list);
}

void
fail (const char *reason)
{
  BlChipWorkspace *workspace = system_workspace ();

  if (BL_HAS (SOUND))
    paula_close ();
  /* Without the workspace, the display has not been taken. */
  if (workspace == NULL && system_can_quit ())
    system_quit (RETURN_FAIL);
  if (workspace != NULL)
    draw_text (workspace->message, reason);
  system_take ();
  if (workspace != NULL)
    show_message (workspace);
  else
    {
      custom_write (BL_DMACON, ALL_BITS);
      custom_write (BL_COLOR00, DARK_RED);
    }
  serial_write ("blitloom error: ");
  serial_write (reason);
  serial_write ("\n");
  while (!(input_take_commands () & BL_COMMAND_QUIT) || !system_can_quit ())
    input_poll ();
  system_lend ();
  system_quit (RETURN_FAIL);
}

Memory
allocate_or_fail (uint32_t bytes, MemoryKind kind)
{
  Memory memory = system_allocate (bytes, kind);

  if (memory.start == NULL && bytes != 0)
    fail (kind & MEMORY_CHIP ? "not enough chip memory" : "not enough memory");
  return memory;
}
