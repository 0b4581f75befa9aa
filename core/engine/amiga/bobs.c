/* SPDX-License-Identifier: MIT-0 */
/* A Bob is clipped to the view's lines, but across only to the ring's window, by whole words. What that
 * spoils lies in the window's outer columns, which the screen never reaches. */
#include "core/engine/amiga/bobs.h"

#include "core/engine/amiga/m68k/assembly.h"
#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

#define PIXEL_MASK (BL_TILE_SIZE - 1)

/* The same shift for channels A and B. */
#define SHIFT(pixels) ((pixels) *0x10001000u)

static const uint32_t shifts[BL_TILE_SIZE] = {
  SHIFT (0), SHIFT (1), SHIFT (2),  SHIFT (3),  SHIFT (4),  SHIFT (5),  SHIFT (6),  SHIFT (7),
  SHIFT (8), SHIFT (9), SHIFT (10), SHIFT (11), SHIFT (12), SHIFT (13), SHIFT (14), SHIFT (15),
};

typedef struct
{
  uint32_t control;
  uint32_t masks;
  const uint8_t *mask;
  const uint8_t *image;
  uint8_t *target;
  int16_t source_modulo;
  int16_t target_modulo;
  uint16_t size;
} Cut;

static inline void
start_cut (BlBlitter *blitter, const Cut *cut)
{
  bl_blitter_wait (blitter);
  blitter->control = cut->control;
  blitter->masks = cut->masks;
  blitter->c = cut->target;
  blitter->b = cut->image;
  blitter->a = cut->mask;
  blitter->d = cut->target;
  blitter->c_modulo = cut->target_modulo;
  blitter->b_modulo = cut->source_modulo;
  blitter->a_modulo = cut->source_modulo;
  blitter->d_modulo = cut->target_modulo;
  bl_blitter_start (blitter, cut->size);
}

/* What shows of a Bob, on one side of the wrap line. */
typedef struct
{
  const BlPackBob *picture;
  uint32_t skipped; /* bytes of the image and of the mask */
  uint32_t offset;  /* in the bitmap */
  uint32_t shift;
  int16_t words;
  int16_t lines;
  bool drops_last_word;
} Part;

/* For a Bob with fewer bitplanes, and for one with its own mask that has lost its blank word to the window's
 * edge: the image's last word would be shifted into the next row. */
static BL_NOINLINE void
draw_by_planes (const BlAmigaPlayfield *playfield, BlBlitter *blitter, BlFar graphics, Part part)
{
  const BlPackBob *picture = part.picture;
  const BlRing *ring = &playfield->ring;
  int16_t row_bytes = 2 * bl_amiga_bob_words (picture);
  const uint8_t *image = graphics + picture->image + part.skipped;
  const uint8_t *mask = graphics + picture->mask + part.skipped;
  Cut cut = {
    .masks = part.drops_last_word ? BL_BLIT_NO_LAST_WORD : BL_BLIT_ALL_WORDS,
    .image = image,
    .target = playfield->drawn + part.offset,
    .source_modulo = bl_multiply (row_bytes, picture->depth) - 2 * part.words,
    .target_modulo = ring->line_bytes - 2 * part.words,
    .size = bl_blit_size (part.words, part.lines),
  };

  for (uint16_t plane = 0; plane < ring->depth; plane++, cut.target += ring->row_bytes)
    {
      bool has_plane = plane < picture->depth;

      cut.control = part.shift | (has_plane && !picture->has_own_mask ? BL_BLIT_CUT : BL_BLIT_CLEAR);
      cut.mask = mask;
      start_cut (blitter, &cut);
      if (!has_plane)
        continue;
      if (picture->has_own_mask)
        {
          cut.control = part.shift | BL_BLIT_OR;
          cut.mask = cut.image;
          start_cut (blitter, &cut);
        }
      cut.image += row_bytes;
    }
}

static inline void
draw_part (BlAmigaPlayfield *playfield, BlBlitter *blitter, BlFar graphics, const Part *part)
{
  const BlPackBob *picture = part->picture;
  uint16_t size = bl_blit_size (part->words, bl_multiply (part->lines, playfield->ring.depth));
  int16_t modulo = playfield->ring.row_bytes - 2 * part->words;
  BlPatch *patch = playfield->bobs.end++;

  patch->offset = part->offset;
  patch->size = size;
  if (picture->depth != playfield->ring.depth || (picture->has_own_mask && part->drops_last_word))
    draw_by_planes (playfield, blitter, graphics, *part);
  else
    start_cut (blitter, &(Cut){
                            .control = part->shift | (picture->has_own_mask ? BL_BLIT_CUT_OR : BL_BLIT_CUT),
                            .masks = part->drops_last_word ? BL_BLIT_NO_LAST_WORD : BL_BLIT_ALL_WORDS,
                            .mask = graphics + picture->mask + part->skipped,
                            .image = graphics + picture->image + part->skipped,
                            .target = playfield->drawn + part->offset,
                            .source_modulo = 2 * (bl_amiga_bob_words (picture) - part->words),
                            .target_modulo = modulo,
                            .size = size,
                        });
}

/* Of so many lines of an image or a mask. */
static inline uint32_t
image_bytes (const BlPackBob *picture, uint16_t lines)
{
  return bl_multiply (lines, bl_multiply (picture->depth, 2 * bl_amiga_bob_words (picture)));
}

static BL_NOINLINE void
draw_bob (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlWorld *world, const BlBob *bob)
{
  const BlRing *ring = &playfield->ring;
  BlFar graphics = world->pack->graphics;
  int16_t view_height = world->pack->header->view_height;
  int16_t ring_lines = ring->lines;
  int16_t first_line = bl_ring_first_line (ring);
  const BlPackBob *picture = bob->picture;
  int16_t x = bob->x + BL_TILE_SIZE + ring->phase_x;
  int16_t column = x >> BL_TILE_SHIFT;
  int16_t top = bob->y;
  int16_t bottom = top + picture->height;
  Part part = { picture, .shift = shifts[x & PIXEL_MASK],
                .words = (uint16_t) ((x & PIXEL_MASK) + picture->width + PIXEL_MASK) >> BL_TILE_SHIFT };

  part.drops_last_word = part.words > bl_amiga_bob_words (picture);
  if (column < 0)
    {
      part.skipped = (uint16_t) (-2 * column);
      part.words += column;
      column = 0;
    }
  if ((int16_t) (column + part.words) > ring->columns)
    {
      part.words = ring->columns - column;
      part.drops_last_word = true;
    }
  if (top < 0)
    {
      part.skipped += image_bytes (picture, -top);
      top = 0;
    }
  if (bottom > view_height)
    bottom = view_height;

  int16_t line = first_line + top;

  if (line >= ring_lines)
    line -= ring_lines;
  for (int16_t lines_left = bottom - top;; line = 0)
    {
      int16_t before_wrap = ring_lines - line;

      part.lines = lines_left < before_wrap ? lines_left : before_wrap;
      part.offset = ring->left + bl_multiply (line, ring->line_bytes) + (int16_t) (2 * column);
      draw_part (playfield, blitter, graphics, &part);
      lines_left -= part.lines;
      if (lines_left == 0)
        break;
      part.skipped += image_bytes (picture, part.lines);
    }
}

/* A picture, with all that amiga-plain-bobs.S would otherwise work out for each blit. That loop draws the
 * actors' Bobs for as long as they are $CA, of the screen's depth, and within the window's columns. */
typedef struct
{
  int16_t x;
  int16_t bottom;
  uint16_t x_limit; /* up to which it is in the window and can be in view; 0 if the loop cannot draw it */
  uint16_t height;
  uint16_t last_narrow_shift; /* BLTCON1: any more, and the blit is a word wider than the image */
  uint16_t wide_size;         /* BLTSIZE then */
  uint32_t image;             /* addresses */
  uint32_t mask;
} PlainBob;

_Static_assert(sizeof (PlainBob) == sizeof (BlPackBob), "so that a picture's offset finds it");

#ifdef __m68k__
static void
start_scene (BlAmigaPlayfield *playfield, const BlPack *pack, PlainBob *plain)
{
  const BlPackHeader *header = pack->header;
  const BlPackBob *picture = bl_pack_table (pack, header->bobs);
  const BlRing *ring = &playfield->ring;

  playfield->scene.line_bytes = ring->line_bytes;
  playfield->scene.height = header->view_height;
  playfield->scene.line_size = bl_blit_size (0, ring->depth);
  playfield->scene.to_plain_bobs = (uintptr_t) plain - header->bobs;
  for (PlainBob *end = plain + header->bob_count; plain != end; plain++, picture++)
    {
      int16_t room = (ring->columns - 1) * BL_TILE_SIZE - picture->width + 1;
      bool is_plain = !picture->has_own_mask && picture->depth == ring->depth;

      *plain = (PlainBob){
        .x = picture->x,
        .bottom = picture->y + picture->height,
        .x_limit = is_plain ? bl_clamp (room, 0, header->screen_width + PIXEL_MASK) : 0,
        .height = picture->height,
        .last_narrow_shift = (uint16_t) (-picture->width & PIXEL_MASK) << 12,
        .wide_size = bl_blit_size (bl_amiga_bob_words (picture) + 1, picture->height * picture->depth),
        .image = (uintptr_t) (pack->graphics + picture->image),
        .mask = (uintptr_t) (pack->graphics + picture->mask),
      };
    }
}

/* Returns the slot of the first actor that it leaves undrawn. */
static inline BlActor *const *
draw_plain_bobs (BlAmigaPlayfield *playfield, BlActor *const *slot)
{
  return BL_CALL_ASSEMBLY (bl_amiga_blit_plain_bobs, slot, &playfield->scene, 0);
}

static BL_NOINLINE void
draw_from_odd_bob (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlWorld *world,
                   BlActor *const *slot)
{
  for (BlBob bob; slot != playfield->scene.end; slot = draw_plain_bobs (playfield, slot + 1))
    if (bl_actor_find_bob (*slot, world->pack, world->camera.x.position, world->camera.y.position, &bob))
      draw_bob (playfield, blitter, world, &bob);
}

static inline void
draw_actors (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlWorld *world)
{
  const BlRing *ring = &playfield->ring;
  BlBobScene *scene = &playfield->scene;
  int16_t first_line = bl_ring_first_line (ring);
  int16_t above_wrap = ring->lines - first_line;

  scene->left = world->camera.x.position - ring->phase_x;
  scene->right = world->pack->header->screen_width + ring->phase_x;
  scene->zone_top = scene->top = world->camera.y.position;
  scene->above_wrap = above_wrap;
  scene->zone_lines = above_wrap < scene->height ? above_wrap : scene->height;
  scene->wrap_offset = ring->left + 2;
  scene->zone_offset = scene->wrap_offset + bl_multiply (first_line, ring->line_bytes);
  scene->end = world->actors.awake + world->actors.count;

  BlActor *const *slot = draw_plain_bobs (playfield, world->actors.awake);

  if (slot != scene->end)
    draw_from_odd_bob (playfield, blitter, world, slot);
}
#endif

void
bl_amiga_bobs_start (BlAmigaPlayfield *playfield, const BlPack *pack, BlArena *arena)
{
  PlainBob *plain = bl_arena_take (arena, pack->header->bob_count * sizeof *plain);

#ifdef __m68k__
  if (plain != NULL)
    start_scene (playfield, pack, plain);
#endif
}

void
bl_amiga_bobs_draw (BlAmigaPlayfield *playfield, BlBlitter *blitter, const BlWorld *world)
{
#ifdef __m68k__
  draw_actors (playfield, blitter, world);
#else
  for (const BlBob *bob = world->bobs, *end = bob + world->bob_count; bob != end; bob++)
    draw_bob (playfield, blitter, world, bob);
#endif
  if (playfield->clean == NULL || playfield->tile.close_count != 0)
    bl_amiga_playfield_cover_bobs (playfield, blitter, &world->tile_animation);
}
