/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The chip model's faults, each beside a list that just escapes it. exporters-amiga-chips compares its
 * pictures with FS-UAE's. */
#include "core/engine/amiga/chip-address.h"
#include "core/engine/amiga/registers.h"
#include "core/engine/soft/amiga-chips.h"
#include "tests/support/suite.h"

#define WIDTH 320
#define HEIGHT 200

#define WAIT(line, clock) (line) << 8 | (clock) | 1, 0xfffe
#define DEPTH(planes) BL_BPLCON0, (planes) << 12
#define IDLE BL_COPPER_NOP, 0
#define END 0xffff, 0xfffe
#define POINT(name, address) name, (address) >> 16, (name) + 2, (address) &0xffff

/* The memory has an empty sprite chain, one with a sprite on line 0x2d, and a list that calls itself. */
#define NO_SPRITE 0
#define SPRITE 16
#define LOOP 32
#define SEVEN_SPRITES(sixth)                                                                                 \
  BL_SPR0PT, 0, 0x122, 0, 0x124, 0, 0x126, 0, 0x128, 0, 0x12a, 0, 0x12c, 0, 0x12e, 0, 0x130, 0, 0x132, 0,    \
      0x134, 0, 0x136, 0, POINT (0x138, sixth)
#define SPRITES(sixth, seventh) SEVEN_SPRITES (sixth), POINT (0x13c, seventh)
#define SPRITE_BY_HAND(position) BL_SPR0POS, position, BL_SPR0CTL, 0, BL_SPR0DATB, 0, BL_SPR0DATA, 0xffff

static const struct
{
  guint8 sprites[LOOP];
  guint16 list[2];
} memory = { { [SPRITE] = 0x2d, 0x50, 0x2e, 0x00, 0x80, 0x00, 0x80, 0x00 }, { BL_COPJMP2, 0 } };

/* The Hardware Reference Manual's NTSC screen, with four bitplanes. */
static const guint16 head[] = {
  BL_DIWSTRT, 0x2c81, BL_DIWSTOP, 0xf4c1, BL_DDFSTRT, 0x38, BL_DDFSTOP, 0xd0, DEPTH (4),
};

static BlFault
run (BlHardwareId hardware, const guint16 *tail, gsize tail_bytes, BlChipFrame frame)
{
  g_autofree guint16 *list = g_malloc (sizeof head + tail_bytes + 4);

  memcpy (list, head, sizeof head);
  memcpy (list + G_N_ELEMENTS (head), tail, tail_bytes);
  memcpy (list + G_N_ELEMENTS (head) + tail_bytes / 2, (guint16[]){ END }, 4);
  frame.hardware = &bl_hardware[hardware];
  frame.list = list;
  frame.memory = (const guint8 *) &memory;
  frame.memory_size = sizeof memory;
  frame.width = WIDTH;
  frame.height = HEIGHT;
  return bl_amiga_chips_run (&frame);
}

#define LIST(...) (const guint16[]){ __VA_ARGS__ }, sizeof ((guint16[]){ __VA_ARGS__ })
#define OCS BL_HARDWARE_A500_PAL
#define AGA BL_HARDWARE_A1200_PAL
#define NTSC BL_HARDWARE_A500_NTSC

/* A move after a wait is done 2 clocks after the wait's place. */
static const struct
{
  BlHardwareId hardware;
  const guint16 *list;
  gsize bytes;
  BlFault fault;
  int line;
} cases[] = {
  { OCS, LIST (IDLE) },
  { OCS, LIST (BL_DIWSTOP, 0xf4c0), BL_FAULT_WRONG_WINDOW, 0x2c },
  { OCS, LIST (BL_DIWSTOP, 0xf5c1), BL_FAULT_WRONG_WINDOW, 0xf4 },
  { OCS, LIST (BL_DIWSTOP, 0xf3c1), BL_FAULT_WRONG_WINDOW, BL_PAL_LINES },
  { OCS, LIST (BL_DDFSTRT, 0x18, BL_DDFSTOP, 0xd8) },
  { OCS, LIST (BL_DDFSTRT, 0x14), BL_FAULT_WRONG_FETCH, 0x2c },
  { AGA, LIST (BL_FMODE, 3, BL_DDFSTRT, 0x30, BL_DDFSTOP, 0xd8), BL_FAULT_WRONG_FETCH, 0x2c },
  { OCS, LIST (DEPTH (7)), BL_FAULT_UNKNOWN_MODE, 0x2c },
  { OCS, LIST (BL_BPLCON0, 0x6800), BL_FAULT_UNKNOWN_MODE, 0x2c },

  { AGA, LIST (BL_FMODE, 1, BL_BPL1PT + 2, 4) },
  { OCS, LIST (BL_FMODE, 3, BL_BPL1PT + 2, 4) },
  { AGA, LIST (BL_FMODE, 3, BL_BPL1PT + 2, 4), BL_FAULT_UNALIGNED_FETCH, 0x2c },
  { AGA, LIST (BL_FMODE, 1, BL_BPL2MOD, 2), BL_FAULT_UNALIGNED_FETCH, 0x2d },
  { AGA, LIST (BL_FMODE, 0xc, SPRITES (NO_SPRITE, 4)), BL_FAULT_UNALIGNED_FETCH, 25 },

  { OCS, LIST (WAIT (0x2d, 0x34), BL_BPL1PT, 0) },
  { OCS, LIST (WAIT (0x2d, 0x36), BL_BPL1PT, 0), BL_FAULT_LATE_POINTER, 0x2d },
  { OCS, LIST (WAIT (0x2d, 0xd4), BL_BPL1PT, 0), BL_FAULT_LATE_POINTER, 0x2d },
  { OCS, LIST (WAIT (0x2d, 0xd6), BL_BPL1PT, 0) },
  { OCS, LIST (WAIT (0x2d, 0x80), BL_BPL1PT + 4 * BL_POINTER_BYTES, 0) },
  { OCS, LIST (WAIT (0x2d, 0x34), BL_BPLCON1, 1) },
  { OCS, LIST (WAIT (0x2d, 0x36), BL_BPLCON1, 1), BL_FAULT_LATE_SCROLL, 0x2d },
  { OCS, LIST (WAIT (0x2d, 0xd8), BL_BPLCON1, 1) },
  { OCS, LIST (BL_BPLCON1, 15, WAIT (0x2d, 0xd8), BL_BPLCON1, 1), BL_FAULT_LATE_SCROLL, 0x2d },
  { OCS, LIST (WAIT (0x2d, 0xcc), BL_BPL1MOD, 2) },
  { OCS, LIST (WAIT (0x2d, 0xce), BL_BPL1MOD, 2), BL_FAULT_LATE_MODULO, 0x2d },
  { OCS, LIST (WAIT (0x2d, 0x30), DEPTH (2)) },
  { OCS, LIST (WAIT (0x2d, 0x32), DEPTH (2)), BL_FAULT_LATE_MODE, 0x2d },
  { OCS, LIST (WAIT (0x2d, 0xde), DEPTH (2)) },
  { OCS, LIST (WAIT (0x2d, 0xde), DEPTH (6)), BL_FAULT_LATE_MODE, 0x2d },

  { OCS, LIST (WAIT (0x2d, 0x3e), BL_COLOR00, 1) },
  { OCS, LIST (WAIT (0x2d, 0x40), BL_COLOR00, 1), BL_FAULT_LATE_COLOUR, 0x2d },
  { OCS, LIST (WAIT (0x2d, 0x80), BL_COLOR00 + 2 * 16, 1) },
  { OCS, LIST (WAIT (0x2d, 0xde), BL_COLOR00, 1) },
  { NTSC, LIST (WAIT (0x2d, 0xde), BL_COLOR00, 1), BL_FAULT_LATE_COLOUR, 0x2d },
  { NTSC, LIST (WAIT (0x2d, 0xe0), BL_COLOR00, 1) },
  { AGA, LIST (BL_BPLCON0, 0x10, WAIT (0x2d, 0x34), IDLE) },
  { AGA, LIST (BL_BPLCON0, 0x10, WAIT (0x2d, 0x36), IDLE), BL_FAULT_LATE_MOVE, 0x2d },

  { OCS, LIST (WAIT (0x2d, 0xd0), WAIT (0x2d, 0)) },
  { OCS, LIST (WAIT (0x2d, 0xde), WAIT (0x2d, 0)), BL_FAULT_LATE_WAIT, 0x2e },
  { OCS, LIST (WAIT (0x2d, 0xde), WAIT (0, 0)) },
  { OCS, LIST (WAIT (0xff, 0xdc), WAIT (1, 0)) },
  { NTSC, LIST (WAIT (0xff, 0xdc), WAIT (1, 0)), BL_FAULT_WAIT_IN_DOUBT, 256 },
  { OCS, LIST (WAIT (0xff, 0xde), WAIT (0x50, 0)) },
  { OCS, LIST (WAIT (0xff, 0xde), WAIT (0xff, 0xde)), BL_FAULT_ENDLESS_LIST, BL_PAL_LINES },
  { OCS, LIST (POINT (BL_COP2LC, LOOP), BL_COPJMP2, 0), BL_FAULT_ENDLESS_LIST, BL_PAL_LINES },
  { OCS, LIST (POINT (BL_COP2LC, 0x1000), BL_COPJMP2, 0), BL_FAULT_ENDLESS_LIST, 0 },
  { OCS, LIST (POINT (BL_COP2LC, LOOP), 0x0001, 0xffff, BL_COPJMP2, 0) },

  { AGA, LIST (BL_BPLCON3, 0, BL_COLOR00, 0, BL_BPLCON3, 0x2000) },
  { AGA, LIST (BL_COLOR00, 0, BL_BPLCON3, 0x2000), BL_FAULT_STRAY_BANK, BL_PAL_LINES },

  { OCS, LIST (SPRITES (SPRITE, SPRITE)) },
  { OCS, LIST (SEVEN_SPRITES (SPRITE)), BL_FAULT_STRAY_SPRITE, 25 },
  { OCS, LIST (WAIT (21, 0), SPRITES (SPRITE, SPRITE)) },
  { NTSC, LIST (WAIT (21, 0), SPRITES (SPRITE, SPRITE)), BL_FAULT_STRAY_SPRITE, 21 },
  { OCS, LIST (BL_SPR0POS, 0x50, BL_SPR0DATA, 1), BL_FAULT_STRAY_SPRITE, 0x2c },
  { AGA, LIST (BL_DDFSTRT, 0x30, SPRITES (SPRITE, NO_SPRITE)) },
  { AGA, LIST (BL_DDFSTRT, 0x30, SPRITES (NO_SPRITE, SPRITE)), BL_FAULT_SPRITE_WITHOUT_SLOTS, 0x2d },
  { OCS, LIST (BL_DDFSTRT, 0x30, SPRITES (SPRITE, NO_SPRITE)), BL_FAULT_SPRITE_WITHOUT_SLOTS, 0x2d },
  { OCS, LIST (SPRITES (NO_SPRITE, NO_SPRITE), WAIT (0x2d, 0x0e), BL_SPR0POS, 0x2d50) },
  { OCS, LIST (SPRITES (NO_SPRITE, NO_SPRITE), WAIT (0x2d, 0x10), BL_SPR0POS, 0x2d50), BL_FAULT_LATE_SPRITE,
    0x2d },
  { OCS, LIST (WAIT (0x2d, 0x60), SPRITE_BY_HAND (0x80)) },
  { OCS, LIST (WAIT (0x2d, 0x60), SPRITE_BY_HAND (0x50)), BL_FAULT_LATE_SPRITE, 0x2d },
  { OCS, LIST (SPRITE_BY_HAND (0x50), WAIT (0x2d, 0x50), BL_SPR0POS, 0x58) },
  { OCS, LIST (SPRITE_BY_HAND (0x50), WAIT (0x2d, 0x50), BL_SPR0POS, 0x57), BL_FAULT_SPRITE_RESTARTED, 0x2d },
};

static BlColour screen[WIDTH * HEIGHT];

START_TEST (a_list_has_its_fault_and_its_neighbour_has_none)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int line = 0;
      BlFault fault = run (cases[i].hardware, cases[i].list, cases[i].bytes,
                           (BlChipFrame){ .screen = screen, .fault_line = &line });

      ck_assert_msg (fault == cases[i].fault && line == cases[i].line, "case %zu, line %#x: %s", i, line,
                     bl_fault_describe (fault));
    }
}
END_TEST

START_TEST (pointers_reach_the_packs_graphics)
{
  static const guint8 graphics[] = { 0, 0, 0x40, 0x00, 0x2c, 0x50, 0x2d, 0x00, 0x80, 0x00, 0x80, 0x00 };
  guint32 plane = bl_amiga_graphics_address (graphics, graphics + 2);
  guint32 sprite = bl_amiga_graphics_address (graphics, graphics + 4);

  ck_assert_int_eq (
      run (OCS,
           LIST (DEPTH (1), POINT (BL_BPL1PT, plane), SPRITES (NO_SPRITE, sprite), BL_BPLCON2, 0x24,
                 BL_COLOR00 + 2, 0xf00, BL_COLOR00 + 2 * 31, 0x0f0),
           (BlChipFrame){ .graphics = graphics, .graphics_size = sizeof graphics, .screen = screen }),
      BL_FAULT_NONE);
  ck_assert_uint_eq (screen[0], 0);
  ck_assert_uint_eq (screen[1], 0xff0000);
  ck_assert_uint_eq (screen[32], 0x00ff00);
}
END_TEST

START_TEST (each_line_counts_its_slots)
{
  BlLineSlots slots[BL_PAL_LINES];

  run (AGA, LIST (BL_FMODE, _i, SPRITES (SPRITE, SPRITE), WAIT (0x2d, 0), IDLE, IDLE),
       (BlChipFrame){ .slots = slots });
  ck_assert_int_eq (slots[25].sprites, 16);
  ck_assert_int_eq (slots[0x2b].copper + slots[0x2b].bitplanes + slots[0x2b].sprites, 0);
  ck_assert_int_eq (slots[0x2d].copper, 6);
  ck_assert_int_eq (slots[0x2d].bitplanes, 4 * (_i == 0 ? 20 : 11));
  ck_assert_int_eq (slots[0x2d].sprites, 4);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_list_has_its_fault_and_its_neighbour_has_none);
  tcase_add_test (tests, pointers_reach_the_packs_graphics);
  tcase_add_loop_test (tests, each_line_counts_its_slots, 0, 2);
}
