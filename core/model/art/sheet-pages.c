/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/sheet-pages.h"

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

/* Returns NULL if there is no room for it. */
static File *
write_file (const BlImage *sheet)
{
  static const BlSharedClass class = { sizeof (File), NULL, clear_file };
  g_autofree char *path = NULL;
  int descriptor = g_atomic_int_get (&open_files) < MOST_FILES ? g_file_open_tmp (NULL, &path, NULL) : -1;
  gssize size = (gssize) (count_pixels (sheet) * sizeof (BlPixel));

  if (descriptor < 0)
    return NULL;

  File *file = bl_shared_new (&class);

  file->descriptor = descriptor;
  g_atomic_int_inc (&open_files);
  g_unlink (path);
  if (write (descriptor, sheet->pixels, size) != size)
    g_clear_pointer (&file, bl_shared_unref);
  return file;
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

/* Maps a file that holds a sheet of that size. Returns NULL on failure. */
static BlSheetPages *
map_file (File *file, const BlImage *like)
{
  static const BlSharedClass image_class = { sizeof (MappedImage), adopt_mapped_image, clear_mapped_image };
  static const BlSharedClass class = { sizeof (BlSheetPages), NULL, clear_pages };
  GMappedFile *mapping = file == NULL ? NULL : g_mapped_file_new_from_fd (file->descriptor, TRUE, NULL);

  if (mapping == NULL)
    return NULL;

  MappedImage *mapped = bl_shared_new (&image_class);
  BlSheetPages *pages = bl_shared_new (&class);

  mapped->mapping = mapping;
  mapped->image.width = like->width;
  mapped->image.height = like->height;
  mapped->image.pixels = (gpointer) g_mapped_file_get_contents (mapping);
  pages->sheet = &mapped->image;
  pages->file = bl_shared_ref (file);
  pages->is_painted = g_malloc0 (count_pages (like));
  return pages;
}

static void
mark_page (BlSheetPages *pages, gsize page)
{
  pages->painted_count += !pages->is_painted[page];
  pages->is_painted[page] = TRUE;
}

static gboolean
describes (const BlSheetPages *pages, const BlImage *sheet)
{
  return pages != NULL && pages->sheet == sheet;
}

static BlSheetPages *
copy_sheet (const BlSheetPages *old, const BlImage *sheet)
{
  gboolean keeps_file = describes (old, sheet) && old->painted_count <= MOST_PAINTED_PAGES;
  File *file = keeps_file ? bl_shared_ref (old->file) : write_file (sheet);
  BlSheetPages *pages = map_file (file, sheet);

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

BlImage *
bl_sheet_pages_edit (BlSheetPages **pages, BlImage **sheet, BlRect box)
{
  if (count_pages (*sheet) <= SMALL_SHEET_PAGES || has_references (&(*sheet)->shared, 1))
    return bl_shared_edit (sheet);
  if (!describes (*pages, *sheet) || !has_references (&(*pages)->shared, 1)
      || !has_references (&(*sheet)->shared, 2))
    {
      BlSheetPages *copy = copy_sheet (*pages, *sheet);

      bl_shared_unref (*pages);
      *pages = copy;
      if (copy == NULL)
        return bl_shared_edit (sheet);
      bl_shared_set (sheet, copy->sheet);
    }
  for (int y = box.y; y < box.y + box.height; y++)
    for (gsize page = page_at (*sheet, box.x, y); page <= page_at (*sheet, box.x + box.width - 1, y); page++)
      mark_page (*pages, page);
  return *sheet;
}

gboolean
bl_sheet_pages_are_shared (const BlSheetPages *pages, const BlImage *sheet, const BlSheetPages *other_pages,
                           const BlImage *other_sheet, BlRect box)
{
  if (!describes (pages, sheet) || !describes (other_pages, other_sheet) || pages->file != other_pages->file)
    return sheet == other_sheet;
  for (int y = box.y; y < box.y + box.height; y++)
    for (gsize page = page_at (sheet, box.x, y); page <= page_at (sheet, box.x + box.width - 1, y); page++)
      if (pages->is_painted[page] || other_pages->is_painted[page])
        return FALSE;
  return TRUE;
}
