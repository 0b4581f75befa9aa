/* SPDX-License-Identifier: MIT-0 */
/* A Bob is clipped to the view's lines, but across only to the ring's window, by whole words. What that
 * spoils lies in the window's outer columns, which the screen never reaches. */
#include "core/engine/amiga/bitmaps/bobs.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/camera/view.h"

#define PIXEL_MASK (BL_TILE_SIZE - 1)

/* An actor whose foot is within so many pixels of the view can be placed in 16 bits. */
#define NEAR 0x1000

/* BLTCON0 and BLTCON1 for each shift, which is the same for channels A and B. */
#define CUT(shift) ((shift) *0x10001000u | BL_BLIT_CUT)

static const uint32_t cuts[BL_TILE_SIZE] = {
  CUT (0), CUT (1), CUT (2),  CUT (3),  CUT (4),  CUT (5),  CUT (6),  CUT (7),
  CUT (8), CUT (9), CUT (10), CUT (11), CUT (12), CUT (13), CUT (14), CUT (15),
};

/* What shows of a Bob on one side of the wrap line. */
typedef struct
{
  const BlPackBob *picture;
  BlFar graphics;  /* the pack's, plus the bytes of the image and of the mask that are clipped away */
  uint32_t offset; /* in the bitmap */
  uint32_t shift;
  int16_t words;
  int16_t spare_words; /* of the image's rows: -1 if the shift adds one, and more if it is clipped */
  int16_t lines;
  bool drops_last_word;
} Part;

static inline void
set_modulos (BlBlitter *blitter, bool drops_last_word, int16_t source_modulo, int16_t target_modulo)
{
  bl_blitter_wait (blitter);
  blitter->masks = drops_last_word ? BL_BLIT_NO_LAST_WORD : BL_BLIT_ALL_WORDS;
  blitter->c_modulo = target_modulo;
  blitter->b_modulo = source_modulo;
  blitter->a_modulo = source_modulo;
  blitter->d_modulo = target_modulo;
}

/* Starts a blit through a mask, with the modulos that are set. */
static inline void
start_cut (BlBlitter *blitter, uint32_t control, const uint8_t *mask, const uint8_t *image, uint8_t *target,
           uint16_t size)
{
  bl_blitter_wait (blitter);
  blitter->control = control;
  blitter->c = target;
  blitter->b = image;
  blitter->a = mask;
  blitter->d = target;
  bl_blitter_start (blitter, size);
}

/* Only what a copy from the clean bitmap needs is filled in. */
static inline void
add_patch (BlAmigaPlayfield *playfield, uint32_t offset, uint16_t size)
{
  BlPatch *patch = playfield->bobs.end++;

  patch->size = size;
  patch->offset = offset;
}

/* This is for a Bob with fewer bitplanes than the screen. It is also for one with its own mask that has lost
 * its blank word to the window's edge, whose image's last word would be shifted into the next row. */
static BL_NOINLINE void
draw_by_planes (const BlAmigaPlayfield *playfield, Part part)
{
  const BlPackBob *picture = part.picture;
  const BlRing *ring = &playfield->ring;
  BlBlitter *blitter = playfield->source.blitter;
  int16_t row_bytes = 2 * bl_amiga_bob_words (picture);
  const uint8_t *mask = part.graphics + picture->mask;
  const uint8_t *image = part.graphics + picture->image;
  uint8_t *target = playfield->drawn + part.offset;
  uint16_t size = bl_blit_size (part.words, part.lines);

  set_modulos (blitter, part.drops_last_word, bl_multiply (row_bytes, picture->depth) - 2 * part.words,
               ring->line_bytes - 2 * part.words);
  for (uint16_t plane = 0; plane < ring->depth; plane++, target += ring->row_bytes)
    {
      bool has_plane = plane < picture->depth;

      start_cut (blitter, part.shift | (has_plane && !picture->has_own_mask ? BL_BLIT_CUT : BL_BLIT_CLEAR),
                 mask, image, target, size);
      if (has_plane && picture->has_own_mask)
        start_cut (blitter, part.shift | BL_BLIT_OR, image, image, target, size);
      if (has_plane)
        image += row_bytes;
    }
}

static inline void
draw_part (BlAmigaPlayfield *playfield, const Part *part)
{
  const BlPackBob *picture = part->picture;
  BlBlitter *blitter = playfield->source.blitter;
  uint16_t size = bl_multiply (part->lines, playfield->ring.line_rows) + part->words;

  add_patch (playfield, part->offset, size);
  if (picture->depth != playfield->ring.depth || (picture->has_own_mask && part->drops_last_word))
    {
      draw_by_planes (playfield, *part);
      return;
    }
  set_modulos (blitter, part->drops_last_word, 2 * part->spare_words,
               playfield->ring.row_bytes - 2 * part->words);
  start_cut (blitter, part->shift | (picture->has_own_mask ? BL_BLIT_CUT_OR : BL_BLIT_CUT),
             part->graphics + picture->mask, part->graphics + picture->image, playfield->drawn + part->offset,
             size);
}

/* Returns the bytes of so many lines of an image or a mask. */
static inline uint32_t
image_bytes (const BlPackBob *picture, uint16_t lines)
{
  return bl_multiply (lines, bl_multiply (picture->depth, 2 * bl_amiga_bob_words (picture)));
}

/* Draws any Bob. `x` counts from the window's left edge, and `top` from the view's top. */
static BL_FLATTEN void
clip_and_draw (BlAmigaPlayfield *playfield, const BlPack *pack, const BlPackBob *picture, int16_t x,
               int16_t top)
{
  const BlRing *ring = &playfield->ring;
  int16_t view_height = pack->header->view_height;
  int16_t column = x >> BL_TILE_SHIFT;
  int16_t lines_left = picture->height;
  Part part = { picture, pack->graphics, .shift = cuts[x & PIXEL_MASK] - BL_BLIT_CUT,
                .words = (uint16_t) ((x & PIXEL_MASK) + picture->width + PIXEL_MASK) >> BL_TILE_SHIFT };

  part.spare_words = bl_amiga_bob_words (picture) - part.words;
  part.drops_last_word = part.spare_words < 0;
  if (column < 0)
    {
      part.graphics -= (int16_t) (2 * column);
      part.words += column;
      part.spare_words -= column;
      column = 0;
    }

  int16_t past_window = column + part.words - ring->columns;

  if (past_window > 0)
    {
      part.words -= past_window;
      part.spare_words += past_window;
      part.drops_last_word = true;
    }
  if (top < 0)
    {
      part.graphics += image_bytes (picture, -top);
      lines_left += top;
      top = 0;
    }
  if (lines_left > (int16_t) (view_height - top))
    lines_left = view_height - top;

  int16_t line = bl_ring_first_line (ring) + top;

  if (line >= ring->lines)
    line -= ring->lines;
  for (;; line = 0)
    {
      int16_t before_wrap = ring->lines - line;

      part.lines = lines_left < before_wrap ? lines_left : before_wrap;
      part.offset = ring->left + bl_multiply (line, ring->line_bytes) + (int16_t) (2 * column);
      draw_part (playfield, &part);
      lines_left -= part.lines;
      if (lines_left == 0)
        break;
      part.graphics += image_bytes (picture, part.lines);
    }
}

/* Most Bobs need no clipping, and are one blit with the same modulos as the last. This holds what can be
 * worked out for that beforehand, for one picture. */
typedef struct
{
  uint32_t image;
  uint32_t mask;
  int16_t x; /* x and y have NEAR subtracted */
  int16_t y;
  uint16_t x_limit; /* below which it is in the window; 0 if it is never one plain blit */
  uint16_t height;
  uint16_t spare_pixels; /* any greater shift makes the blit a word wider than the image */
  uint16_t wide_size;    /* BLTSIZE for that wider blit */
} WholeBob;

_Static_assert(sizeof (WholeBob) == sizeof (BlPackBob), "a picture's offset in the tables finds it");

/* All that is the same for the whole Bobs of a frame. */
typedef struct
{
  const uint8_t *whole_bobs; /* biased so that adding `actor->picture` finds its WholeBob */
  BlFar graphics;
  int32_t left; /* the view's left tile border in the level, and its top, both less NEAR */
  int32_t top;
  int16_t view_height;
  int16_t above_wrap;
  uint32_t offset; /* in the bitmap, of that tile border */
  int16_t shape;   /* the words that the blitter's modulos are set for, negative if they are wide; or 0 */
} Scene;

void
bl_amiga_bobs_start (BlAmigaPlayfield *playfield, const BlPack *pack, BlArena *arena)
{
  const BlPackHeader *header = pack->header;
  const BlPackBob *picture = bl_pack_table (pack, header->bobs);
  const BlRing *ring = &playfield->ring;
  const BlPackSprites *sprites = bl_pack_sprites (pack);
  /* The records for the sprites' pictures stay 0, so none of those is a whole Bob. */
  WholeBob *whole = bl_arena_take (arena, (header->bob_count + (sprites == NULL ? 0 : sprites->picture_count))
                                              * sizeof *whole);

  playfield->whole_bobs = whole;
  for (uint16_t left = whole == NULL ? 0 : header->bob_count; left > 0; left--, picture++)
    {
      int16_t room = (ring->columns - 1) * BL_TILE_SIZE - picture->width + 1;
      bool is_plain = !picture->has_own_mask && picture->depth == ring->depth;

      *whole++ = (WholeBob){
        .image = picture->image,
        .mask = picture->mask,
        .x = picture->x - NEAR,
        .y = picture->y - NEAR,
        .x_limit = is_plain ? bl_clamp (room, 0, header->screen_width + PIXEL_MASK) : 0,
        .height = picture->height,
        .spare_pixels = -picture->width & PIXEL_MASK,
        .wide_size = picture->height * ring->line_rows + bl_amiga_bob_words (picture) + 1,
      };
    }
}

static BL_FLATTEN void
set_shape (const BlAmigaPlayfield *playfield, int32_t shape)
{
  bool is_wide = shape < 0;

  set_modulos (playfield->source.blitter, is_wide, is_wide ? -2 : 0,
               playfield->ring.row_bytes - 2 * (is_wide ? -shape : shape));
}

/* Returns false, and draws nothing, if the actor's Bob is not a whole, plain one. */
static inline bool
draw_whole (BlAmigaPlayfield *playfield, Scene *scene, const BlActor *actor)
{
  const WholeBob *bob = (const void *) (scene->whole_bobs + (int16_t) actor->picture);
  uint32_t foot_x = actor->body.x - scene->left;
  uint32_t foot_y = actor->body.y - scene->top;
  uint16_t x = foot_x + bob->x;

  if ((foot_x | foot_y) >= 2 * NEAR || x >= bob->x_limit)
    return false;

  int16_t line = foot_y + bob->y;

  if (line < 0 || (int16_t) (line + bob->height) > scene->view_height)
    return false;
  line -= scene->above_wrap;
  if (line < 0)
    {
      if ((int16_t) (line + bob->height) > 0)
        return false;
      line += playfield->ring.lines;
    }

  uint32_t offset =
      scene->offset + bl_multiply (line, playfield->ring.line_bytes) + (int16_t) (2 * (x >> BL_TILE_SHIFT));
  uint16_t size = bob->wide_size;
  int16_t shape = -(size & BL_BLIT_WORDS_MASK);

  x &= PIXEL_MASK;
  if (!BL_LIKELY (x > bob->spare_pixels))
    shape = --size & BL_BLIT_WORDS_MASK;
  if (!BL_LIKELY (shape == scene->shape))
    {
      scene->shape = shape;
      set_shape (playfield, shape);
    }
  add_patch (playfield, offset, size);
  start_cut (playfield->source.blitter, cuts[x], scene->graphics + bob->mask, scene->graphics + bob->image,
             playfield->drawn + offset, size);
  return true;
}

/* Finds the tiles under each Bob's patch, for drawing them again. */
static BL_FLATTEN void
find_covered_tiles (BlAmigaPlayfield *playfield)
{
  const BlRing *ring = &playfield->ring;

  for (BlPatch *patch = playfield->bobs.first, *end = playfield->bobs.end; patch != end; patch++)
    {
      uint32_t place = bl_divide_both (patch->offset - ring->left, ring->line_bytes);

      patch->map = ring->slots[(uint16_t) place >> BL_TILE_SHIFT].map + ring->left + (place >> 16);
      patch->skipped = bl_multiply (place & (BL_TILE_SIZE - 1), ring->depth);
    }
}

static BL_FLATTEN void
draw_actors (BlAmigaPlayfield *playfield, BlAmigaSprites *sprites, const BlWorld *world)
{
  const BlRing *ring = &playfield->ring;
  BlView view = bl_world_view (world);
  Scene scene = {
    .whole_bobs = (const uint8_t *) playfield->whole_bobs - world->pack->header->bobs,
    .graphics = world->pack->graphics,
    .left = view.x - ring->phase_x - NEAR,
    .top = view.y - NEAR,
    .view_height = view.height,
    .above_wrap = ring->lines - bl_ring_first_line (ring),
    .offset = ring->left + 2,
  };

  for (BlActor *const *slot = world->actors.awake, *const *end = slot + world->actors.count; slot != end;)
    {
      const BlActor *actor = *slot++;
      BlBob bob;

      if (actor->picture == 0 || BL_LIKELY (draw_whole (playfield, &scene, actor)))
        continue;
      if (bl_amiga_has_sprites (sprites) && actor->picture >= sprites->layout->pictures)
        {
          bl_amiga_sprites_place (sprites, slot - 1);
          continue;
        }
      if (!bl_view_find_bob (&view, actor, &bob))
        continue;
      clip_and_draw (playfield, world->pack, bob.picture, bob.x + BL_TILE_SIZE + ring->phase_x, bob.y);
      scene.shape = 0;
    }
}

void
bl_amiga_bobs_draw (BlAmigaPlayfield *playfield, BlAmigaSprites *sprites, const BlWorld *world)
{
  BlPatches *patches = &playfield->bobs;
  bool has_close_terrain = playfield->source.layout->close_count != 0;

  patches->end = patches->first;
  draw_actors (playfield, sprites, world);
  if (patches->first == patches->end)
    return;
  if (playfield->clean == NULL || has_close_terrain)
    find_covered_tiles (playfield);
  if (has_close_terrain)
    bl_blit_close_terrain (&playfield->source, playfield->drawn, patches);
}
