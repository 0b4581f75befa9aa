/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Bobs again as the Amiga's sprite structures, in palettes of their own. */
#include "exporters/raw/extras/extras.h"

#include <glib/gi18n.h>

#define PLAIN_COLOURS 3
#define ATTACHED_COLOURS 15
#define ATTACH_BIT 0x80

typedef struct
{
  int capacity; /* one of the two numbers of colours above */
  int count;
  BlColour colours[ATTACHED_COLOURS + 1]; /* from 1; 0 is transparent */
} Palette;

/* Pictures that must have the same palette: those of a sprite, or of a tile object's animation. */
typedef struct Group
{
  struct Group *joined; /* an earlier one, which stands for both, or NULL */
  Palette colours;
  gboolean has_too_many;
  int palette;
} Group;

static int
find_colour (const Palette *palette, BlColour colour)
{
  for (int i = 1; i <= palette->count; i++)
    if (palette->colours[i] == colour)
      return i;
  return 0;
}

static gboolean
add_colour (Palette *palette, BlColour colour)
{
  if (find_colour (palette, colour) != 0)
    return TRUE;
  if (palette->count == palette->capacity)
    return FALSE;
  palette->colours[++palette->count] = colour;
  return TRUE;
}

/* Colours that the machine cannot tell apart are one. */
static BlColour
get_colour (const BlRaw *raw, BlPixel pixel)
{
  BlColour colour = raw->project->palette.colours[pixel & BL_PIXEL_INDEX];

  return bl_raw_is_aga (raw) ? colour : bl_colour_from_rgb4 (bl_raw_amiga_colour (raw, colour));
}

static void
gather_colours (const BlRaw *raw, const BlImage *image, Group *group)
{
  group->colours.capacity = ATTACHED_COLOURS;
  for (const BlPixel *pixel = image->pixels; pixel < bl_image_row (image, image->height); pixel++)
    if (!(*pixel & BL_PIXEL_TRANSPARENT))
      group->has_too_many |= !add_colour (&group->colours, get_colour (raw, *pixel));
}

/* Sprites that are on the screen together have the same registers, so each joins the first palette that has
 * room. */
static int
join_palette (GArray *palettes, Palette colours)
{
  colours.capacity = colours.count <= PLAIN_COLOURS ? PLAIN_COLOURS : ATTACHED_COLOURS;
  for (guint i = 0; i < palettes->len; i++)
    {
      Palette joined = g_array_index (palettes, Palette, i);
      gboolean fits = joined.capacity == colours.capacity;

      for (int entry = 1; fits && entry <= colours.count; entry++)
        fits = add_colour (&joined, colours.colours[entry]);
      if (fits)
        {
          g_array_index (palettes, Palette, i) = joined;
          return (int) i;
        }
    }
  g_array_append_val (palettes, colours);
  return (int) palettes->len - 1;
}

/* `shift` is 2 for the attached sprite, which has the upper two bits of each colour. */
static void
put_structure (const BlRaw *raw, BlRawFile *file, const BlImage *image, const Palette *palette, int left,
               int shift)
{
  int width = raw->layout.sprite_width;
  g_autoptr (BlImage) column = bl_image_new (width, image->height + 2);
  BlPixel *control = bl_image_row (column, 0);

  bl_pixels_fill (column->pixels, (gsize) width * column->height, 0);
  /* The control words are the first row, and the words that end the sprite the last. */
  control[15 - g_bit_nth_lsf (ATTACH_BIT, -1)] = shift;
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < MIN (width, image->width - left); x++)
      {
        BlPixel pixel = bl_image_row (image, y)[left + x];

        if (!(pixel & BL_PIXEL_TRANSPARENT))
          bl_image_row (column, 1 + y)[x] = find_colour (palette, get_colour (raw, pixel)) >> shift & 3;
      }
  bl_bitmap_append (file->bytes, &(BlBitmapFormat){ BL_PIXELS_INTERLEAVED, 2 }, column->pixels, width,
                    column->height);
}

/* `palette` is NULL for a picture that cannot be a sprite. */
static void
put_sprite (const BlRaw *raw, BlRawFile *data, BlRawFile *table, const BlPose *pose, const Palette *palette,
            int palette_number)
{
  g_autoptr (BlImage) image = bl_pose_image (pose);
  int width = raw->layout.sprite_width;
  int columns = palette == NULL ? 0 : (image->width + width - 1) / width;
  gboolean is_attached = palette != NULL && palette->capacity == ATTACHED_COLOURS;
  const guint16 words[] = { columns,        1 + is_attached, image->height,
                            palette_number, pose->bounds.x,  pose->bounds.y };

  bl_raw_file_put (table, data->bytes->len, 4);
  bl_raw_file_put_words (table, words, G_N_ELEMENTS (words));
  for (int column = 0; column < columns; column++)
    for (int half = 0; half <= is_attached; half++)
      put_structure (raw, data, image, palette, column * width, 2 * half);
}

/* Returns the first member of the group that `member` is in. */
static Group *
find_group (Group *member)
{
  while (member->joined != NULL)
    member = member->joined;
  return member;
}

static void
join_groups (Group *one, Group *other)
{
  one = find_group (one);
  other = find_group (other);
  if (one != other)
    MAX (one, other)->joined = MIN (one, other);
}

/* Returns a group for each sprite and then for each Bob. A frame that two sprites show is one Bob, so it
 * joins them. */
static Group *
group_frames (const BlRaw *raw)
{
  Group *groups = g_new0 (Group, raw->project->sprites->len + raw->bobs->len);

  for (guint i = 0; i < bl_byte_store_count (raw->bob_animations); i++)
    {
      Group *of_bobs = groups + raw->project->sprites->len;
      guint16 sprite;
      guint count;
      const BlRawStep *steps = bl_raw_animations_get (raw->bob_animations, i, &sprite, &count);

      for (guint step = 0; step < count; step++)
        join_groups (sprite == BL_RAW_NONE ? &of_bobs[steps[0].picture] : &groups[sprite],
                     &of_bobs[steps[step].picture]);
    }
  return groups;
}

static void
warn_of_colours (const BlRaw *raw, Group *groups, guint member)
{
  if (member < raw->project->sprites->len)
    bl_task_warn (raw->task, _ ("Sprite “%s” has more than 15 colours, so it is only a Bob"),
                  bl_project_get_sprite (raw->project, member)->name);
  else if (groups[member].joined == NULL)
    bl_task_warn (raw->task, "%s", _ ("A tile object has more than 15 colours, so it is only a Bob"));
}

void
bl_raw_write_hardware_sprites (BlRaw *raw)
{
  const BlRawBob *bobs = (const BlRawBob *) (gpointer) raw->bobs->data;
  guint first_bob = raw->project->sprites->len;
  g_autofree Group *groups = group_frames (raw);
  g_autoptr (GArray) palettes = g_array_new (FALSE, FALSE, sizeof (Palette));
  BlRawFile *data = bl_raw_add_chip_file (raw, g_strdup ("sprites.raw"));
  BlRawFile *table = bl_raw_add_file (raw, g_strdup ("sprites.tab"));
  BlRawFile *colours = bl_raw_add_palette_file (raw, "sprites.pal");

  /* The DMA fetches a plane's row at once, and ignores the address's lower bits. */
  data->alignment = raw->layout.sprite_width / 8;
  for (guint i = 0; i < raw->bobs->len; i++)
    {
      g_autoptr (BlImage) image = bl_pose_image (&bobs[i].pose);

      gather_colours (raw, image, find_group (&groups[first_bob + i]));
    }
  for (guint i = 0; i < first_bob + raw->bobs->len; i++)
    if (find_group (&groups[i])->has_too_many)
      warn_of_colours (raw, groups, i);
    else if (groups[i].colours.capacity != 0)
      groups[i].palette = join_palette (palettes, groups[i].colours);
  for (guint i = 0; i < raw->bobs->len; i++)
    {
      const Group *group = find_group (&groups[first_bob + i]);

      put_sprite (raw, data, table, &bobs[i].pose,
                  group->has_too_many ? NULL : &g_array_index (palettes, Palette, group->palette),
                  group->palette);
    }
  for (guint i = 0; i < palettes->len; i++)
    bl_raw_put_colours (raw, colours, g_array_index (palettes, Palette, i).colours, ATTACHED_COLOURS + 1);
  bl_constants_add (raw->constants, raw->layout.sprite_width, "SPRITES_WIDTH");
  bl_constants_add (raw->constants, palettes->len, "SPRITES_PALETTES");
}
