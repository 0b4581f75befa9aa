/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The random scenes of chip-scenes.h. */
#include "tests/exporters/amiga/chip-scenes.h"

#define FMODE_SSCAN2 0x8000
#define ROUTINE_BYTES 0x100 /* at the end of the list's room */
#define MOST_PASSAGE_BYTES 0x100

typedef struct
{
  BlChipScene *scene;
  GRand *random;
  gboolean is_aga;
  gboolean is_ntsc;
  int sprite_mode;     /* FMODE's bits */
  int half_brite_mode; /* BPLCON2's */
} Maker;

static int
pick (const Maker *maker, int count)
{
  return g_rand_int_range (maker->random, 0, count);
}

static void
set_depth (const Maker *maker)
{
  int most = maker->is_aga ? 8 : 6;

  bl_chip_scene_set_depth (maker->scene, pick (maker, 2) ? most - pick (maker, 3) : pick (maker, most + 1),
                           (pick (maker, 3) == 0 ? BL_BPLCON0_DUAL : 0) | pick (maker, 2));
}

static void
set_fetch (const Maker *maker)
{
  int start = pick (maker, 4) == 0 ? 0x28 + 2 * pick (maker, 16) : 0x28 + 8 * pick (maker, 3);

  bl_chip_scene_set_fetch (maker->scene, start, 0xa0 + 8 * pick (maker, 7),
                           maker->sprite_mode | pick (maker, 4));
}

static void
move_sprite (const Maker *maker, int line)
{
  int channel = pick (maker, BL_SPRITE_CHANNELS);
  int first = BL_SPR0POS + channel * BL_SPRITE_REGISTER_BYTES;
  int end = line + 2 + pick (maker, 12);

  switch (pick (maker, 8))
    {
    case 0:
      bl_chip_scene_move (maker->scene, first + 2,
                          (end & 0xff) << 8 | end >> 8 << 1 | line >> 8 << 2 | (pick (maker, 256) & 0x81));
      break;
    case 1:
    case 2:
      bl_chip_scene_move (maker->scene, first + 4 + 2 * pick (maker, 2), pick (maker, 0x10000));
      break;
    case 3:
      bl_chip_scene_point (maker->scene, BL_SPR0PT + channel * BL_POINTER_BYTES,
                           bl_chip_scene_chain (maker->scene, channel) + 16 * pick (maker, 16));
      break;
    default:
      bl_chip_scene_move (maker->scene, first,
                          ((line + pick (maker, 3)) & 0xff) << 8 | (0x38 + pick (maker, 0xa8)));
    }
}

static guint32
find_address (const BlChipScene *scene, const guint16 *word)
{
  return (const guint8 *) word - scene->image;
}

static guint32
find_routine (const BlChipScene *scene)
{
  return find_address (scene, scene->frame.list) + BL_IMAGE_LIST_BYTES - ROUTINE_BYTES;
}

/* The routine changes colour 0 a few times, and returns through COP1LC. */
static void
write_routine (const Maker *maker)
{
  BlCopper routine = { (guint16 *) (void *) (maker->scene->image + find_routine (maker->scene)) };

  for (int i = pick (maker, 6); i >= 0; i--)
    bl_copper_move (&routine, BL_COLOR00, 0);
  bl_copper_move (&routine, BL_COPJMP2, 0);
}

static void
call_routine (BlChipScene *scene)
{
  bl_chip_scene_point (scene, BL_COP1LC, find_routine (scene));
  bl_chip_scene_point (scene, BL_COP2LC, find_address (scene, scene->list.next + 6));
  bl_chip_scene_move (scene, BL_COPJMP1, 0);
  bl_chip_scene_point (scene, BL_COP1LC, find_address (scene, scene->frame.list));
}

static void
add_instruction (const Maker *maker, int line)
{
  BlChipScene *scene = maker->scene;
  int bits = pick (maker, 0x10000);

  switch (pick (maker, 20))
    {
    case 0:
      set_depth (maker);
      break;
    case 1:
      set_fetch (maker);
      break;
    case 2:
    case 3:
      bl_chip_scene_move (scene, BL_BPLCON1, bits & 0xccff);
      break;
    case 4:
      bl_chip_scene_move (scene, BL_BPLCON2,
                          maker->half_brite_mode | (bits & 0x40) | pick (maker, 5) << 3 | pick (maker, 5));
      break;
    case 5:
      bl_chip_scene_move (scene, BL_BPLCON3, bits & 0xfe20);
      break;
    case 6:
      bl_chip_scene_move (scene, BL_BPLCON4, bits & 0xff);
      break;
    case 7:
      bl_chip_scene_move (scene, bits & 1 ? BL_BPL1MOD : BL_BPL2MOD, 8 * pick (maker, 12) - 64);
      break;
    case 8:
      bl_chip_scene_move (scene, BL_BPL1PT + 2 + pick (maker, 8) * BL_POINTER_BYTES,
                          BL_SCENE_BITMAPS + (bits & 0x1ff8));
      break;
    case 9:
      /* This is a skip or a wait, which looks at some bits of the clock. NTSC's two timings would upset it.
       */
      if (!maker->is_ntsc)
        bl_chip_scene_move (scene, (line & 0x80) << 8 | (bits & 0x7e) | 1, 0x8000 | pick (maker, 0x100));
      bl_chip_scene_move (scene, BL_COLOR00, 0);
      break;
    case 10:
      call_routine (scene);
      break;
    case 11:
    case 12:
    case 13:
    case 14:
      move_sprite (maker, line);
      break;
    default:
      bl_chip_scene_move (scene, BL_COLOR00 + 2 * (bits & 1 ? 0 : pick (maker, BL_AMIGA_COLOURS)), 0);
    }
}

/* In NTSC, a passage that runs into the next line has two timings, so there it must end before the window. */
static gboolean
has_one_timing (const Maker *maker, int line)
{
  BlLineSlots slots[BL_PAL_LINES];
  BlChipFrame frame = maker->scene->frame;

  frame.slots = slots;
  bl_amiga_chips_run (&frame);
  return !maker->is_ntsc || slots[line + 1].copper <= 8;
}

static void
try_passage (const Maker *maker, int line)
{
  BlChipScene *scene = maker->scene;
  BlCopper before = scene->list;

  bl_chip_scene_wait (scene, line, 2 * (pick (maker, 2) ? pick (maker, 113) : 100 + pick (maker, 13)));
  bl_chip_scene_idle (scene, pick (maker, 3) == 0 ? pick (maker, 16) : 0);
  for (int i = pick (maker, 5); i >= 0; i--)
    add_instruction (maker, line);
  if (bl_chip_scene_run (scene, NULL) != BL_FAULT_NONE || !has_one_timing (maker, line))
    scene->list = before;
}

static void
try_chain (const Maker *maker, int channel)
{
  BlChipScene *scene = maker->scene;
  int words = (const int[]){ 1, 2, 2, 4 }[maker->sprite_mode >> 2 & 3];
  guint32 start = bl_chip_scene_chain (scene, channel);
  guint32 address = start;
  BlRect place = { .y = 26 };

  for (int i = 0; i < 4; i++)
    {
      place.y += place.height + 1 + pick (maker, 3) * pick (maker, 25);
      place.x = pick (maker, 2) ? 0x60 + pick (maker, 0x168) : 0xf0 + pick (maker, 32);
      place.height = 1 + pick (maker, 14);
      if (maker->sprite_mode & FMODE_SSCAN2)
        place.height += place.height % 2;
      address = bl_chip_scene_put_sprite (scene, address, words, place, pick (maker, 2));
    }
  bl_chip_scene_put_sprite (scene, address, words, (BlRect){ 0 }, FALSE);
  if (bl_chip_scene_run (scene, NULL) != BL_FAULT_NONE)
    bl_chip_scene_put_sprite (scene, start, words, (BlRect){ 0 }, FALSE);
}

static void
fill_in_colours (const Maker *maker, guint16 *from, const guint16 *to)
{
  for (guint16 *move = from; move < to; move += BL_COPPER_INSTRUCTION_WORDS)
    if (move[0] >= BL_COLOR00 && move[0] < BL_COLOR00 + 2 * BL_AMIGA_COLOURS && move[0] % 2 == 0)
      move[1] = pick (maker, 0x1000);
}

void
bl_chip_scene_make_random (BlChipScene *scene, guint8 *image, int index, const BlHardware *hardware,
                           GRand *random)
{
  Maker maker = { scene, random, hardware->chipset == BL_CHIPSET_AGA, hardware->video == BL_VIDEO_NTSC };

  /* In NTSC a line's last move may or may not reach the last pixel of the widest screen. */
  int width = (maker.is_ntsc ? 304 : 320) - 16 * pick (&maker, 2) * pick (&maker, 6);

  if (maker.is_aga)
    maker.sprite_mode = pick (&maker, 4) << 2 | (pick (&maker, 4) == 0 ? FMODE_SSCAN2 : 0);
  bl_chip_scene_start (scene, image, index, hardware, width, NULL);
  maker.half_brite_mode = pick (&maker, 2) << 9;
  bl_chip_scene_move (scene, BL_BPLCON2, maker.half_brite_mode | 0x24);
  write_routine (&maker);
  set_depth (&maker);
  for (BlCopper before = scene->list; set_fetch (&maker), bl_chip_scene_run (scene, NULL) != BL_FAULT_NONE;)
    scene->list = before;
  for (int i = 0; i < BL_SPRITE_CHANNELS; i++)
    try_chain (&maker, i);
  for (int line = scene->top;
       line < scene->top + scene->frame.height
       && find_address (scene, scene->list.next) + MOST_PASSAGE_BYTES < find_routine (scene);
       line += 1 + pick (&maker, 2))
    try_passage (&maker, line);

  /* While all colours were black, none could split a line and hide another fault. */
  guint16 *list = (guint16 *) (void *) (image + find_address (scene, scene->frame.list));

  fill_in_colours (&maker, list, list + BL_IMAGE_LIST_BYTES / 2);
}
