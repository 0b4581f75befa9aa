/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/sheet-pages.h"

#include "core/base/system.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define PAGE_PIXELS 2048

/* A sheet of no more pages is simply copied. */
#define SMALL_SHEET_PAGES 64

/* Each copy pays for the painted pages, so past this many the sheet gets a new file. */
#define MOST_PAINTED_PAGES 512

/* The history keeps files open, and must leave descriptors for saving. */
#define MOST_FILES 200

typedef struct
{
  BlShared shared;
  int descriptor;
  gsize pixel_count; /* those past the sheet that was written are transparent */
} File;

typedef struct
{
  BlImage image;
  GMappedFile *mapping; /* NULL once the pixels are on the heap */
} MappedImage;

struct BlSheetPages
{
  BlShared shared;
  BlImage *sheet; /* this reference makes any other edit copy the sheet, so that `is_painted` stays true */
  File *file;
  guint8 *is_painted; /* for each page: it may differ from the file */
  guint painted_count;
};

static int open_files;

static gsize
count_pixels (const BlImage *image)
{
  return (gsize) image->width * image->height;
}

static gsize
count_pages (const BlImage *image)
{
  return (count_pixels (image) + PAGE_PIXELS - 1) / PAGE_PIXELS;
}

static gsize
page_at (const BlImage *image, int x, int y)
{
  return ((gsize) y * image->width + x) / PAGE_PIXELS;
}

static void
clear_file (gpointer file)
{
  g_close (((File *) file)->descriptor, NULL);
  g_atomic_int_add (&open_files, -1);
}

static gboolean
append_pixels (File *file, const BlPixel *pixels, gsize count)
{
  gssize size = (gssize) (count * sizeof (BlPixel));

  if (pwrite (file->descriptor, pixels, size, (off_t) (file->pixel_count * sizeof (BlPixel))) != size)
    return FALSE;
  file->pixel_count += count;
  return TRUE;
}

/* Returns NULL if there is no room for it. The file is in memory, where a full disk cannot lose its pages. */
static File *
write_file (const BlImage *sheet)
{
  static const BlSharedClass class = { sizeof (File), NULL, clear_file };
  int descriptor = g_atomic_int_get (&open_files) < MOST_FILES ? bl_open_memory_file ("sheet") : -1;

  if (descriptor < 0)
    return NULL;

  File *file = bl_shared_new (&class);

  file->descriptor = descriptor;
  g_atomic_int_inc (&open_files);
  if (!append_pixels (file, sheet->pixels, count_pixels (sheet)))
    g_clear_pointer (&file, bl_shared_unref);
  return file;
}

/* Snapshots of several threads share the file. Those of smaller sheets never read what is added. */
static gboolean
pad_file (File *file, gsize pixel_count)
{
  static GMutex lock;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  gsize missing = pixel_count - MIN (pixel_count, file->pixel_count);
  g_autofree BlPixel *clear = g_new (BlPixel, missing);

  bl_pixels_fill (clear, missing, BL_PIXEL_TRANSPARENT);
  return missing == 0 || append_pixels (file, clear, missing);
}

static void
adopt_mapped_image (gpointer copy)
{
  MappedImage *mapped = copy;

  mapped->image.pixels = g_memdup2 (mapped->image.pixels, count_pixels (&mapped->image) * sizeof (BlPixel));
  mapped->mapping = NULL;
}

static void
clear_mapped_image (gpointer part)
{
  MappedImage *mapped = part;

  if (mapped->mapping != NULL)
    g_mapped_file_unref (mapped->mapping);
  else
    g_free (mapped->image.pixels);
}

static void
clear_pages (gpointer part)
{
  BlSheetPages *pages = part;

  bl_shared_unref (pages->sheet);
  bl_shared_unref (pages->file);
  g_free (pages->is_painted);
}

static BlSheetPages *
new_pages (const BlImage *sheet, File *file)
{
  static const BlSharedClass class = { sizeof (BlSheetPages), NULL, clear_pages };
  BlSheetPages *pages = bl_shared_new (&class);

  pages->sheet = bl_shared_ref (sheet);
  pages->file = bl_shared_ref (file);
  pages->is_painted = g_malloc0 (count_pages (sheet));
  return pages;
}

/* Maps the file as a sheet of that size. Returns NULL on failure. */
static BlSheetPages *
map_file (File *file, int width, int height)
{
  static const BlSharedClass class = { sizeof (MappedImage), adopt_mapped_image, clear_mapped_image };
  GMappedFile *mapping = file != NULL && pad_file (file, (gsize) width * height)
                             ? g_mapped_file_new_from_fd (file->descriptor, TRUE, NULL)
                             : NULL;

  if (mapping == NULL)
    return NULL;

  MappedImage *mapped = bl_shared_new (&class);
  g_autoptr (BlImage) sheet = &mapped->image;

  mapped->mapping = mapping;
  sheet->width = width;
  sheet->height = height;
  sheet->pixels = (gpointer) g_mapped_file_get_contents (mapping);
  return new_pages (sheet, file);
}

static void
mark_page (BlSheetPages *pages, gsize page)
{
  pages->painted_count += !pages->is_painted[page];
  pages->is_painted[page] = TRUE;
}

gboolean
bl_sheet_pages_describe (const BlSheetPages *pages, const BlImage *sheet)
{
  return pages != NULL && pages->sheet == sheet;
}

static gboolean
is_cheap_to_copy (const BlSheetPages *pages, const BlImage *sheet)
{
  return bl_sheet_pages_describe (pages, sheet) && pages->painted_count <= MOST_PAINTED_PAGES;
}

static gboolean
is_small (const BlImage *sheet)
{
  return count_pages (sheet) <= SMALL_SHEET_PAGES;
}

/* The copy may be higher than the sheet. */
static BlSheetPages *
copy_sheet (const BlSheetPages *old, const BlImage *sheet, int height)
{
  gboolean keeps_file = is_cheap_to_copy (old, sheet);
  File *file = keeps_file ? bl_shared_ref (old->file) : write_file (sheet);
  BlSheetPages *pages = map_file (file, sheet->width, height);

  bl_shared_unref (file);
  for (gsize page = 0; pages != NULL && keeps_file && page < count_pages (sheet); page++)
    if (old->is_painted[page])
      {
        gsize first = page * PAGE_PIXELS;

        memcpy (pages->sheet->pixels + first, sheet->pixels + first,
                MIN (PAGE_PIXELS, count_pixels (sheet) - first) * sizeof (BlPixel));
        mark_page (pages, page);
      }
  return pages;
}

static gboolean
has_references (const BlShared *part, int count)
{
  return g_atomic_ref_count_compare ((gatomicrefcount *) &part->references, count);
}

/* Returns FALSE, and leaves the sheet, on failure. */
static gboolean
replace_by_copy (BlSheetPages **pages, BlImage **sheet, int height)
{
  BlSheetPages *copy = copy_sheet (*pages, *sheet, height);

  bl_shared_unref (*pages);
  *pages = copy;
  if (copy != NULL)
    bl_shared_set (sheet, copy->sheet);
  return copy != NULL;
}

void
bl_sheet_pages_prepare (BlSheetPages **spare, const BlSheetPages *pages, const BlImage *sheet)
{
  if (is_small (sheet) || is_cheap_to_copy (pages, sheet) || bl_sheet_pages_describe (*spare, sheet))
    return;

  File *file = write_file (sheet);

  bl_shared_unref (*spare);
  *spare = file == NULL ? NULL : new_pages (sheet, file);
  bl_shared_unref (file);
}

void
bl_sheet_pages_grow (BlSheetPages **pages, BlImage **sheet, int width, int height)
{
  if (!is_small (*sheet) && width == (*sheet)->width && replace_by_copy (pages, sheet, height))
    return;

  g_autoptr (BlImage) grown = bl_image_new (width, height);

  bl_image_copy_box (grown, 0, 0, *sheet, bl_image_bounds (*sheet));
  bl_shared_set (sheet, grown);
}

BlImage *
bl_sheet_pages_edit (BlSheetPages **pages, BlImage **sheet, BlRect box)
{
  if (is_small (*sheet) || has_references (&(*sheet)->shared, 1))
    return bl_shared_edit (sheet);

  gboolean is_own = bl_sheet_pages_describe (*pages, *sheet) && has_references (&(*pages)->shared, 1)
                    && has_references (&(*sheet)->shared, 2);

  if (!is_own && !replace_by_copy (pages, sheet, (*sheet)->height))
    return bl_shared_edit (sheet);
  for (int y = box.y; y < box.y + box.height; y++)
    for (gsize page = page_at (*sheet, box.x, y); page <= page_at (*sheet, box.x + box.width - 1, y); page++)
      mark_page (*pages, page);
  return *sheet;
}

gboolean
bl_sheet_pages_are_shared (const BlSheetPages *pages, const BlImage *sheet, const BlSheetPages *other_pages,
                           const BlImage *other_sheet, BlRect box)
{
  if (!bl_sheet_pages_describe (pages, sheet) || !bl_sheet_pages_describe (other_pages, other_sheet)
      || pages->file != other_pages->file)
    return sheet == other_sheet;
  for (int y = box.y; y < box.y + box.height; y++)
    for (gsize page = page_at (sheet, box.x, y); page <= page_at (sheet, box.x + box.width - 1, y); page++)
      if (pages->is_painted[page] || other_pages->is_painted[page])
        return FALSE;
  return TRUE;
}
